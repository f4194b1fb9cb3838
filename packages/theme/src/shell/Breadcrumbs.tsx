import type { ReactNode } from 'react';
import type { Page } from '../../../shared/src/page.ts';
import { useStrings } from '../strings.ts';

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
