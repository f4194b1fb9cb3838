import { type TocEntry, useClasses } from '@docs-space/ssg/theme';
import type { ReactNode } from 'react';

export interface Props {
  toc: TocEntry[];
  minHeadingLevel?: number;
  maxHeadingLevel?: number;
  className?: string;
  /** The hash of the section being read. */
  current?: string;
}

function List({ toc, current, className }: Props): ReactNode {
  const classes = useClasses();
  const isCurrent = ({ id }: TocEntry): boolean => current === `#${id}`;
  const sections: { heading: TocEntry; below: TocEntry[] }[] = [];
  for (const entry of toc) {
    const last = sections.at(-1);
    if (last && entry.level > last.heading.level) last.below.push(entry);
    else sections.push({ heading: entry, below: [] });
  }
  if (toc.length === 0) return null;
  return (
    <ul className={className}>
      {sections.map(({ heading, below }, index) => (
        <li key={index}>
          <a
            className={classes('', 'table-of-contents__link', isCurrent(heading) && 'table-of-contents__link--active')}
            href={`#${heading.id}`}
            aria-current={isCurrent(heading) ? 'location' : undefined}
            {...(heading.html ? { dangerouslySetInnerHTML: { __html: heading.html } } : { children: heading.value })}
          />
          {below.length > 0 && <List toc={below} current={current} />}
        </li>
      ))}
    </ul>
  );
}

/** The nested list of links in a table of contents, beside the text or inside it. */
export default function TOCItems({ toc, minHeadingLevel = 2, maxHeadingLevel = 3, ...rest }: Props): ReactNode {
  return <List {...rest} toc={toc.filter(({ level }) => level >= minHeadingLevel && level <= maxHeadingLevel)} />;
}
