import type { ReactNode } from 'react';
import type { TocEntry } from '../../../shared/src/page.ts';
import { TocList } from '../shell/TocList.tsx';

interface Props {
  toc?: TocEntry[];
  minHeadingLevel?: number;
  maxHeadingLevel?: number;
}

export default function TOCInline({ toc = [], minHeadingLevel = 2, maxHeadingLevel = 3 }: Props): ReactNode {
  const entries = toc.filter(({ level }) => level >= Number(minHeadingLevel) && level <= Number(maxHeadingLevel));
  return entries.length > 0 && <TocList entries={entries} />;
}
