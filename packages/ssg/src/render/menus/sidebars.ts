/** The sidebars of docs, blog and API reference, as the theme gets them. */
import type { Card, Sidebar, SidebarItem } from '../../../../theme/src/types.ts';
import { hrefOf } from '../../config/url.ts';
import { isUnlisted } from '../../model/placement.ts';
import type { Route, SidebarNode, Version } from '../../model/types.ts';
import { descriptionOf } from '../body.ts';
import type { Findings } from '../findings.ts';
import type { Resolve } from '../links/resolve.ts';
import type { Project } from '../project.ts';
import { firstHrefIn, prepareSidebar } from './sidebar-cut.ts';

export interface Sidebars {
  of(route: Route): Sidebar | undefined;
  /** For `<DocCardList />` and generated indexes. */
  cardsOf(nodes: SidebarNode[]): Promise<Card[]>;
}

function blogItems({ config, table }: Project): SidebarItem[] {
  const count = config.blog?.blogSidebarCount;
  const years = new Map<string, SidebarItem[]>();
  for (const { date, title, path } of table.blog?.posts.slice(0, count === 'ALL' ? undefined : count) ?? []) {
    const year = String(date.getUTCFullYear());
    years
      .set(year, years.get(year) ?? [])
      .get(year)
      ?.push({ type: 'link', label: title, href: hrefOf(config.baseUrl, path) });
  }
  return [...years].map(([label, items]) => ({
    type: 'category',
    label,
    collapsible: false,
    collapsed: false,
    firstHref: firstHrefIn(items),
    items,
  }));
}

export function resolveSidebars(project: Project, resolve: Resolve, findings: Findings): Sidebars {
  const { config, table } = project;
  const itemByNode = new Map<SidebarNode, SidebarItem>();

  function itemOf(node: SidebarNode, version: Version): SidebarItem | undefined {
    if (node.type === 'html') return node;
    const { label, className } = node;
    if (node.type === 'link') {
      const { href = '#' } = resolve(
        { url: node.url, kind: 'link', ...node.place },
        { path: '/', root: version.dir, version },
        findings,
      );
      return { type: 'link', label, className, href };
    }
    const href = node.page && !isUnlisted(node.page) ? hrefOf(config.baseUrl, node.page.path) : undefined;
    const items = node.type === 'category' ? itemsOf(node.items, version) : [];
    if (node.type !== 'category' || items.length === 0)
      return href ? { type: 'link', label, className, href } : undefined;
    const { collapsible, collapsed } = node;
    return {
      type: 'category',
      label,
      className,
      href,
      firstHref: href ? undefined : firstHrefIn(items),
      collapsible,
      collapsed,
      items,
    };
  }

  function itemsOf(nodes: SidebarNode[], version: Version): SidebarItem[] {
    return nodes.flatMap((node) => {
      const item = itemOf(node, version);
      if (item) itemByNode.set(node, item);
      return item ?? [];
    });
  }

  const prepared = new Map<string, (href: string) => Sidebar>();
  const add = (sidebar: Sidebar): void => {
    if (sidebar.items.length > 0 && !prepared.has(sidebar.id))
      prepared.set(sidebar.id, prepareSidebar(sidebar, config.baseUrl, findings.files));
  };
  const docsId = (version: Version, name: string | undefined): string =>
    `docs/${version.space.id}/${version.name}/${name ?? ''}`;
  for (const version of table.spaces.flatMap(({ versions }) => versions)) {
    for (const [name, nodes] of Object.entries(version.sidebars))
      add({ id: docsId(version, name), items: itemsOf(nodes, version) });
  }
  add({ id: 'blog', title: config.blog?.blogSidebarTitle, items: blogItems(project) });
  for (const route of table.routes.values())
    if (route.kind === 'api') add({ id: `api${route.root}`, items: route.api.sidebar });

  function idOf(route: Route): string {
    if (route.kind === 'doc') return docsId(route.version, route.page.sidebar);
    if (route.kind === 'category') return docsId(route.version, route.index.sidebar);
    if (route.kind === 'api') return `api${route.root}`;
    const isInBlog =
      ['post', 'posts', 'archive'].includes(route.kind) ||
      (route.kind === 'terms' && route.place.file === config.blog?.path);
    return isInBlog ? 'blog' : '';
  }

  async function cardOf(node: SidebarNode): Promise<Card[]> {
    const item = itemByNode.get(node);
    if (!item || item.type === 'html' || item.type === 'more' || node.type === 'html') return [];
    const href = item.href ?? firstHrefIn([item]) ?? '#';
    if (node.type === 'link') return [{ label: item.label, href, description: node.description }];
    if (node.type === 'category')
      return [
        {
          label: item.label,
          href,
          description: node.description,
          count: item.type === 'category' ? item.items?.length : undefined,
        },
      ];
    return [
      {
        label: item.label,
        href,
        description: await descriptionOf(project, node.page),
      },
    ];
  }

  return {
    of: (route) => prepared.get(idOf(route))?.(hrefOf(config.baseUrl, route.path)),
    cardsOf: async (nodes) => (await Promise.all(nodes.map(cardOf))).flat(),
  };
}
