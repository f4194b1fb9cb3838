import type { ReactNode } from 'react';
import { type ApiContent, CONSOLE_LABELS } from '../../../../shared/src/api.ts';
import { type BuildStringKey, buildStrings } from '../../../../shared/src/strings.ts';
import { useStrings } from '../../strings.ts';
import { useBuildStrings } from '../strings.ts';
import { Overview } from './Overview.tsx';
import { Section } from './Section.tsx';

/** The console gets its words from the page, so that no script holds them. */
function useConsoleStrings({ sections }: ApiContent): string | undefined {
  const [text, common] = [useBuildStrings(), useStrings()];
  if (!sections.some(({ entries }) => entries.some((entry) => 'call' in entry && entry.call))) return undefined;
  const own = (Object.keys(buildStrings) as BuildStringKey[]).filter((key) => key.startsWith('api.console.'));
  return JSON.stringify({
    ...Object.fromEntries(own.map((key) => [key.slice('api.console.'.length), text(key)])),
    ...Object.fromEntries(CONSOLE_LABELS.map((label) => [label, text(`api.${label}`)])),
    close: common('close'),
    copy: common('code.copy'),
    loadFailed: common('loadFailed'),
  });
}

export function ApiView({ content }: { content: ApiContent }): ReactNode {
  const { title, overview, sections, moved, aliases } = content;
  return (
    <div
      className="ssg-api"
      data-moved={JSON.stringify(moved)}
      data-aliases={JSON.stringify(aliases)}
      data-strings={useConsoleStrings(content)}
    >
      {overview && <Overview title={title} overview={overview} />}
      {sections.map((section) => (
        <Section
          key={section.anchor}
          section={section}
          level={overview ? 2 : 1}
          above={
            section.parents?.map((parent) => parent.title).join(' › ') ??
            section.group ??
            (overview ? undefined : title)
          }
        />
      ))}
    </div>
  );
}
