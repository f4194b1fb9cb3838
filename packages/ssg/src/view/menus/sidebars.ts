/** The sidebars of docs, blog and API reference, as the theme gets them. */
import type { Card, Sidebar, SidebarItem } from '../../../../shared/src/page.ts';
import { hrefOf } from '../../../../shared/src/urls.ts';
import type { Resolve } from '../../links/resolve.ts';
import { isInBlog, postsByYear } from '../../model/blog.ts';
import { isUnlisted, sidebarOn } from '../../model/placement.ts';
import type { Route, SidebarNode, Version } from '../../model/types.ts';
import { descriptionOf } from '../../render/body.ts';
import type { Findings } from '../../render/findings.ts';
import type { Project } from '../../render/project.ts';
import { firstHrefIn, prepareSidebar } from './sidebar-cut.ts';

export interface Sidebars {
  of(route: Route): Sidebar | undefined;
  /** For `<DocCardList />` and generated indexes. */
  cardsOf(nodes: SidebarNode[]): Promise<Card[]>;
}

interface State {
  project: Project;
  resolve: Resolve;
  findings: Findings;
  /** A node that readers do not see has no item. */
  itemByNode: Map<SidebarNode, SidebarItem>;
}

function blogItems({ config, table }: Project): SidebarItem[] {
  const count = config.blog?.blogSidebarCount;
  const posts = table.blog?.posts.slice(0, count === 'ALL' ? undefined : count) ?? [];
  return Array.from(postsByYear(posts), ([year, ofYear]) => {
    const items = ofYear.map(
      ({ title, path, source }): SidebarItem => ({
        type: 'link',
        label: source.frontMatter.sidebar_label || title,
        href: hrefOf(config.baseUrl, path),
      }),
    );
    return {
      type: 'category',
      label: year,
      collapsible: false,
      collapsed: false,
      firstHref: firstHrefIn(items),
      items,
    };
  });
}

function itemOf(state: State, node: SidebarNode, version: Version): SidebarItem | undefined {
  if (node.type === 'html') return node;
  const { label, className } = node;
  if (node.type === 'link') {
    if (node.isAsTyped || node.url === '#') return { type: 'link', label, className, href: node.url };
    const origin = { path: '/', root: version.dir, version };
    const { href = '#' } = state.resolve({ url: node.url, kind: 'link', ...node.place }, origin, state.findings);
    return { type: 'link', label, className, href };
  }

  const href = node.page && !isUnlisted(node.page) ? hrefOf(state.project.config.baseUrl, node.page.path) : undefined;
  const items = node.type === 'category' ? itemsOf(state, node.items, version) : [];
  if (node.type !== 'category' || items.length === 0) {
    return href ? { type: 'link', label, className, href } : undefined;
  }
  const { collapsible, collapsed } = node;
  const firstHref = href ? undefined : firstHrefIn(items);
  return { type: 'category', label, className, href, firstHref, collapsible, collapsed, items };
}

function itemsOf(state: State, nodes: SidebarNode[], version: Version): SidebarItem[] {
  return nodes.flatMap((node) => {
    const item = itemOf(state, node, version);
    if (item) state.itemByNode.set(node, item);
    return item ?? [];
  });
}

async function cardOf({ project, itemByNode }: State, node: SidebarNode): Promise<Card | undefined> {
  const item = itemByNode.get(node);
  if (node.type === 'html' || (item?.type !== 'link' && item?.type !== 'category')) return undefined;
  return {
    label: item.label,
    href: item.href ?? firstHrefIn([item]) ?? '#',
    description:
      node.type === 'link' || node.type === 'category' ? node.description : await descriptionOf(project, node.page),
    count: item.type === 'category' ? item.items?.length : undefined,
  };
}

const docsId = (version: Version, name = ''): string => `docs/${version.space.id}/${version.name}/${name}`;

function sidebarIdOf(route: Route): string {
  if (route.kind === 'doc' || route.kind === 'category') return docsId(route.version, sidebarOn(route));
  if (route.kind === 'api') return `api${route.root}`;
  return isInBlog(route) ? 'blog' : '';
}

export function resolveSidebars(project: Project, resolve: Resolve, findings: Findings): Sidebars {
  const { config, table } = project;
  const state: State = { project, resolve, findings, itemByNode: new Map() };
  const prepared = new Map<string, (href: string) => Sidebar>();
  const add = (sidebar: Sidebar): void => {
    if (sidebar.items.length === 0 || prepared.has(sidebar.id)) return;
    prepared.set(sidebar.id, prepareSidebar(sidebar, config.baseUrl, findings.files));
  };

  for (const version of table.spaces.flatMap(({ versions }) => versions)) {
    for (const [name, nodes] of Object.entries(version.sidebars)) {
      add({ id: docsId(version, name), items: itemsOf(state, nodes, version) });
    }
  }
  add({ id: 'blog', title: config.blog?.blogSidebarTitle, items: blogItems(project) });
  for (const route of table.routes.values()) {
    if (route.kind === 'api') add({ id: sidebarIdOf(route), items: route.api.sidebar });
  }

  return {
    of: (route) => prepared.get(sidebarIdOf(route))?.(hrefOf(config.baseUrl, route.path)),
    async cardsOf(nodes) {
      const cards = await Promise.all(nodes.map((node) => cardOf(state, node)));
      return cards.filter((card) => card !== undefined);
    },
  };
}
