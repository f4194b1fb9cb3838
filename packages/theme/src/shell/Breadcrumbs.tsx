import type { ReactNode } from 'react';
import { useStrings } from '../strings.ts';
import type { Page } from '../types.ts';

export function Breadcrumbs({ trail }: { trail: NonNullable<Page['breadcrumbs']> }): ReactNode {
  const text = useStrings();
  return (
    <nav className="ssg-breadcrumbs" aria-label={text('breadcrumbs.label')}>
      <ol>
        {trail.map(({ label, href }, index) => {
          const isLast = index === trail.length - 1;
          return (
            <li key={index} aria-current={isLast ? 'page' : undefined}>
              {href && !isLast ? <a href={href}>{label}</a> : label}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
