import type { ReactNode } from 'react';
import type { ApiContent } from '../../../../shared/src/api.ts';
import { Overview } from './Overview.tsx';
import { Section } from './Section.tsx';

export function ApiView({ content }: { content: ApiContent }): ReactNode {
  const { title, overview, sections, moved } = content;
  return (
    <div className="ssg-api" data-moved={moved && JSON.stringify(moved)}>
      {overview && <Overview title={title} overview={overview} />}
      {sections.map((section) => (
        <Section
          key={section.anchor}
          section={section}
          level={overview ? 2 : 1}
          above={section.group ?? (overview ? undefined : title)}
        />
      ))}
    </div>
  );
}
