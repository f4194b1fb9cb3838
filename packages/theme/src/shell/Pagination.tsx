import type { ReactNode } from 'react';
import type { Page } from '../../../shared/src/page.ts';
import { useStrings } from '../strings.ts';

export function Pagination({ previous, next }: Pick<Page, 'previous' | 'next'>): ReactNode {
  const text = useStrings();
  if (!previous && !next) return null;
  return (
    <nav className="ssg-pagination" aria-label={text('pagination.label')}>
      {previous && (
        <a rel="prev" href={previous.href}>
          <small>{text('pagination.previous')}</small> <span>{previous.label}</span>
        </a>
      )}
      {next && (
        <a rel="next" href={next.href}>
          <small>{text('pagination.next')}</small> <span>{next.label}</span>
        </a>
      )}
    </nav>
  );
}
