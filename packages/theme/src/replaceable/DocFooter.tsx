import type { ReactNode } from 'react';
import type { Prose } from '../../../shared/src/page.ts';
import { useClasses } from '../infima.tsx';
import { LastUpdated } from '../shell/LastUpdated.tsx';
import { useStrings } from '../strings.ts';

/** The end of a doc, post or Markdown page. It is rendered on the server only. */
export default function DocFooter({
  editUrl,
  lastUpdated,
  lastUpdatedBy: name,
}: Pick<Prose, 'editUrl' | 'lastUpdated' | 'lastUpdatedBy'>): ReactNode {
  const text = useStrings();
  const classes = useClasses();
  if (!editUrl && !lastUpdated && !name) return null;
  return (
    <footer className={classes('ssg-doc-footer', 'theme-doc-footer')} data-no-search="">
      {editUrl && (
        <a className={classes('', 'theme-edit-this-page')} href={editUrl} target="_blank" rel="noopener noreferrer">
          {text('doc.edit')}
        </a>
      )}
      {(lastUpdated || name) && (
        <span>
          {lastUpdated ? <LastUpdated time={lastUpdated} /> : text('lastUpdated')}
          {name && ` ${text('lastUpdated.by', { name })}`}
        </span>
      )}
    </footer>
  );
}
