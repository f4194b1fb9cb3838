import { type ReactNode, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { TocEntry } from '../../../shared/src/page.ts';
import { useClasses } from '../infima.tsx';
import { useStrings } from '../strings.ts';
import { TocList } from './TocList.tsx';
import { useCurrentLinkInView, useHashBeingRead } from './use-reading-position.ts';

/** Beside the text on wide screens, and folded above it on narrow ones. */
export function Toc({ entries }: { entries: TocEntry[] }): ReactNode {
  const title = useStrings()('toc.title');
  const classes = useClasses();
  const [isUnfolded, setUnfolded] = useState(false);
  const ref = useRef<HTMLElement>(null);
  const current = useHashBeingRead(useMemo(() => entries.map(({ id }) => `#${id}`), [entries]));
  useCurrentLinkInView(ref, current);
  // At once, because Back presses the button and then measures the page.
  const toggle = (): void => flushSync(() => setUnfolded(!isUnfolded));
  return (
    <nav ref={ref} className={classes('ssg-toc', 'theme-doc-toc-desktop')} aria-label={title}>
      <p>{title}</p>
      <button type="button" aria-expanded={isUnfolded} onClick={toggle}>
        {title}
      </button>
      <TocList
        className={classes('', 'table-of-contents table-of-contents__left-border')}
        entries={entries}
        current={current}
      />
    </nav>
  );
}
