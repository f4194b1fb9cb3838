import type { ReactNode } from 'react';
import type { Page } from '../../../shared/src/page.ts';
import { useClasses } from '../infima.tsx';
import { useStrings } from '../strings.ts';

export function Breadcrumbs({ trail }: { trail: NonNullable<Page['breadcrumbs']> }): ReactNode {
  const text = useStrings();
  const classes = useClasses();
  const link = classes('', 'breadcrumbs__link');
  return (
    <nav className={classes('ssg-breadcrumbs', 'theme-doc-breadcrumbs')} aria-label={text('breadcrumbs.label')}>
      <ol className={classes('', 'breadcrumbs')}>
        {trail.map(({ label, href }, index) => {
          const isLast = index === trail.length - 1;
          return (
            <li
              key={index}
              className={classes('', 'breadcrumbs__item', isLast && 'breadcrumbs__item--active')}
              aria-current={isLast ? 'page' : undefined}
            >
              {href && !isLast ? (
                <a className={link} href={href}>
                  {label}
                </a>
              ) : link ? (
                <span className={link}>{label}</span>
              ) : (
                label
              )}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
