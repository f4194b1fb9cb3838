import type { ReactNode } from 'react';
import type { TocEntry } from '../../../shared/src/page.ts';
import { useClasses } from '../infima.tsx';

interface Props {
  entries: TocEntry[];
  current?: string;
  className?: string;
}

export function TocList({ entries, current, className }: Props): ReactNode {
  const classes = useClasses();
  const isCurrent = ({ id }: TocEntry): boolean => current === `#${id}`;
  const sections: { heading: TocEntry; below: TocEntry[] }[] = [];
  for (const entry of entries) {
    const last = sections.at(-1);
    if (last && entry.level > last.heading.level) last.below.push(entry);
    else sections.push({ heading: entry, below: [] });
  }
  return (
    <ul className={className}>
      {sections.map(({ heading, below }, index) => (
        <li key={index}>
          <a
            className={classes('', 'table-of-contents__link', isCurrent(heading) && 'table-of-contents__link--active')}
            href={`#${heading.id}`}
            aria-current={isCurrent(heading) ? 'location' : undefined}
          >
            {heading.value}
          </a>
          {below.length > 0 && <TocList entries={below} current={current} />}
        </li>
      ))}
    </ul>
  );
}
