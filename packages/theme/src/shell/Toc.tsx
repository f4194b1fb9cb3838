import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { TocEntry } from '../../../shared/src/page.ts';
import { useStrings } from '../strings.ts';
import { TocList } from './TocList.tsx';
import { useCurrentLinkInView, useHashBeingRead } from './use-reading-position.ts';

/** Beside the text on wide screens, and folded above it on narrow ones. */
export function Toc({ entries }: { entries: TocEntry[] }): ReactNode {
  const title = useStrings()('toc.title');
  const [isUnfolded, setUnfolded] = useState(false);
  const ref = useRef<HTMLElement>(null);
  const current = useHashBeingRead(useMemo(() => entries.map(({ id }) => `#${id}`), [entries]));
  useCurrentLinkInView(ref, current);
  return (
    <nav ref={ref} className="ssg-toc" aria-label={title}>
      <p>{title}</p>
      <button type="button" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        {title}
      </button>
      <TocList entries={entries} current={current} />
    </nav>
  );
}
