import type { ReactNode } from 'react';
import DocCardList, { type Item } from './DocCardList.tsx';

export default function DocCard({ item }: { item: Item }): ReactNode {
  return <DocCardList items={[item]} />;
}
