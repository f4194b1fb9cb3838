import type { ReactNode } from 'react';
import { useSite } from '../context.ts';
import { useStrings } from '../strings.ts';

/** The body of `404.html`. It is rendered on the server only. */
export default function NotFound(): ReactNode {
  const site = useSite();
  const text = useStrings();
  return (
    <div className="ssg-message ssg-not-found">
      <h1>{text('notFound.title')}</h1>
      <p>{text('notFound.text')}</p>
      <div>
        <a className="ssg-button primary" href={site.baseUrl}>
          {text('notFound.home')}
        </a>
        {site.search && (
          <button type="button" className="ssg-button" data-action="search">
            {text('notFound.search')}
          </button>
        )}
      </div>
    </div>
  );
}
