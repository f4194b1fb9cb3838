import type { ReactNode } from 'react';
import type { Site } from '../../../shared/src/page.ts';
import { useSite } from '../context.ts';
import { useClasses } from '../infima.tsx';
import { writePreference } from '../preferences.ts';
import { useStrings } from '../strings.ts';

/** Always rendered: a flag on `<html>` hides it, since only that can be set before the first paint. */
export default function AnnouncementBar({ bar }: { bar: NonNullable<Site['announcementBar']> }): ReactNode {
  const site = useSite();
  const text = useStrings();
  const classes = useClasses();

  function dismiss(): void {
    document.documentElement.dataset.announcementDismissed = '';
    writePreference(site, 'announcement', bar.id);
  }

  return (
    <aside
      className={classes('ssg-announcement', 'theme-announcement-bar')}
      aria-label={text('announcement')}
      style={{ background: bar.backgroundColor, color: bar.textColor }}
    >
      <div dangerouslySetInnerHTML={{ __html: bar.content }} />
      {bar.isCloseable && (
        <button type="button" className="ssg-icon-button ssg-close" aria-label={text('close')} onClick={dismiss} />
      )}
    </aside>
  );
}
