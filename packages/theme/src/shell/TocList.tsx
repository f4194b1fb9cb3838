import type { ReactNode } from 'react';
import type { TocEntry } from '../../../shared/src/page.ts';

export function TocList({ entries, current }: { entries: TocEntry[]; current?: string }): ReactNode {
  const sections: { heading: TocEntry; below: TocEntry[] }[] = [];
  for (const entry of entries) {
    const last = sections.at(-1);
    if (last && entry.level > last.heading.level) last.below.push(entry);
    else sections.push({ heading: entry, below: [] });
  }
  return (
    <ul>
      {sections.map(({ heading, below }, index) => (
        <li key={index}>
          <a href={`#${heading.id}`} aria-current={current === `#${heading.id}` ? 'location' : undefined}>
            {heading.value}
          </a>
          {below.length > 0 && <TocList entries={below} current={current} />}
        </li>
      ))}
    </ul>
  );
}
