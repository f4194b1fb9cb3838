import type { ComponentProps, ReactNode } from 'react';
import type { Marked } from './excerpt.ts';
import type { Result } from './search.ts';

function MarkedText({ pieces }: { pieces: Marked }): ReactNode {
  return pieces.map((piece, index) => (index % 2 ? <mark key={index}>{piece}</mark> : piece));
}

/** A real link, so that it can be opened in a new tab. Focus stays in the field. */
export function ResultOption({ result, ...rest }: { result: Result } & ComponentProps<'a'>): ReactNode {
  return (
    <a role="option" href={result.href} tabIndex={-1} {...rest}>
      <span className="ssg-search-title" dir="auto">
        <MarkedText pieces={result.title} />
        {result.heading && (
          <span className="ssg-search-heading">
            {' › '}
            <MarkedText pieces={result.heading} />
          </span>
        )}
      </span>{' '}
      <span className="ssg-search-context">{result.context}</span>{' '}
      <span className="ssg-search-excerpt" dir="auto">
        <MarkedText pieces={result.excerpt} />
      </span>
    </a>
  );
}
