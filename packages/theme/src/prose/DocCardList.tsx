import { type ReactNode, useState } from 'react';
import { useBaseUrlUtils } from '../base-url.ts';
import { useSurroundings } from '../context.ts';
import { Cards } from '../views/Cards.tsx';

export interface Item {
  label: string;
  href?: string;
  description?: string;
  items?: Item[];
}

function firstHref(item: Item): string | undefined {
  return item.href ?? item.items?.map(firstHref).find(Boolean);
}

export default function DocCardList({ items }: { items?: Item[] }): ReactNode {
  // One object for all renders: in the browser, React then never touches what the server put inside.
  const [markup] = useState({ __html: useSurroundings().cards ?? '' });
  const { withBaseUrl } = useBaseUrlUtils();
  if (!items) return <div data-cards="" dangerouslySetInnerHTML={markup} suppressHydrationWarning />;
  const cards = items.flatMap((item) => {
    const written = firstHref(item);
    const href = written?.startsWith('/') ? withBaseUrl(written) : written;
    return href ? { label: item.label, href, description: item.description, count: item.items?.length } : [];
  });
  return <Cards cards={cards} />;
}
