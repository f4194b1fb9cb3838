import type { ReactNode } from 'react';
import { Cards } from '../views/Cards.tsx';

interface Item {
  label: string;
  href?: string;
  description?: string;
  items?: Item[];
}

// One object for all renders: React then never touches what the generator put inside.
const filledByGenerator = { __html: '' };

function firstHref(item: Item): string | undefined {
  return item.href ?? item.items?.map(firstHref).find(Boolean);
}

export default function DocCardList({ items }: { items?: Item[] }): ReactNode {
  if (!items) return <div data-cards="" dangerouslySetInnerHTML={filledByGenerator} suppressHydrationWarning />;
  const cards = items.flatMap((item) => {
    const href = firstHref(item);
    return href ? { label: item.label, href, description: item.description, count: item.items?.length } : [];
  });
  return <Cards cards={cards} />;
}
