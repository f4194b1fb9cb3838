/** The cards of a generated index, of a tag's page, and of `<DocCardList />`. */
import type { Card } from '../../../shared/src/page.ts';
import type { Urls } from '../../../shared/src/urls.ts';
import type { Doc, Route, SidebarNode } from '../model/types.ts';
import { findFirstHref } from './menus/sidebar-cut.ts';
import type { Sidebars } from './menus/sidebars.ts';

/** A doc's description may be its first paragraph, which is only known once it is compiled. */
export type CardDraft = Card & { doc?: Doc };

/** A category's own page lists its items; any other doc lists its siblings. */
function listNodes(route: Route): SidebarNode[] {
  if (route.kind === 'category') return route.index.item?.type === 'category' ? route.index.item.items : [];
  if (route.kind !== 'doc') return [];
  const { item, trail, sidebar = '' } = route.page;
  const nodes = item?.type === 'category' ? item.items : (trail.at(-1)?.items ?? route.version.sidebars[sidebar] ?? []);
  return nodes.filter((node) => node !== item);
}

export function draftCards(route: Route, { itemByNode }: Sidebars, urls: Urls): CardDraft[] {
  if (route.kind === 'tagged') return route.docs.map((doc) => ({ label: doc.title, href: urls.page(doc.path), doc }));
  return listNodes(route).flatMap((node) => {
    const item = itemByNode.get(node);
    if (node.type === 'html' || (item?.type !== 'link' && item?.type !== 'category')) return [];
    return {
      label: item.label,
      href: item.href ?? findFirstHref([item]) ?? '#',
      count: item.type === 'category' ? item.items?.length : undefined,
      ...(node.type === 'link' || node.type === 'category' ? { description: node.description } : { doc: node.page }),
    };
  });
}
