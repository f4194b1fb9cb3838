import type { ReactNode } from 'react';
import { TocList } from '../shell/TocList.tsx';
import type { TocEntry } from '../types.ts';

interface Props {
  toc?: TocEntry[];
  minHeadingLevel?: number;
  maxHeadingLevel?: number;
}

export default function TOCInline({ toc = [], minHeadingLevel = 2, maxHeadingLevel = 3 }: Props): ReactNode {
  const entries = toc.filter(({ level }) => level >= Number(minHeadingLevel) && level <= Number(maxHeadingLevel));
  return entries.length > 0 && <TocList entries={entries} />;
}
