import type { NavItem, NavLink } from '../../../../theme/src/types.ts';
import type { NavItemConfig, NavLinkConfig } from '../../config/menu-schema.ts';
import { placeOf } from '../../config/text.ts';
import { hrefOf, routeOf } from '../../config/url.ts';
import { attempt, choices, fail, hasErrors, SiteError } from '../../diagnostic.ts';
import { isUnlisted, stopsOf } from '../../model/placement.ts';
import type { DocsSpace, Route, Version } from '../../model/types.ts';
import { docById, pathInVersion } from '../../model/versions.ts';
import type { Project } from '../project.ts';
import { stringOf } from '../strings.ts';
import { type MenuState, menuLink } from './links.ts';

/** Items are checked once, and give their part that differs from page to page as a function. */
type PerRoute<Item> = (route: Route) => Item;

function spaceOf({ project: { config, table, diagnostics } }: MenuState, id: string): DocsSpace {
  const ids = table.spaces.map((space) => space.id);
  // A space that could not be read has its own error.
  if (!ids.includes(id) && hasErrors(diagnostics)) throw new SiteError([]);
  return (
    table.spaces.find((space) => space.id === id) ??
    fail(
      placeOf(config.file, 'navbar', id),
      `The navbar names the docs space "${id}", which has no docs.`,
      choices(id, 'docs spaces', ids),
    )
  );
}

const versionOn = (route: Route, space: DocsSpace): Version | undefined =>
  'version' in route && route.version.space.id === space.id ? route.version : undefined;
const sidebarOn = (route: Route): string | undefined =>
  route.kind === 'doc' ? route.page.sidebar : route.kind === 'category' ? route.index.sidebar : undefined;

type DocsItem = Exclude<NavLinkConfig, { type: 'default' }>;

function targetIn(version: Version, item: DocsItem): { path: string; label: string; sidebar?: string } | undefined {
  if (item.type === 'docsVersion') return { path: pathInVersion(version), label: version.label };
  if (item.type === 'doc') {
    const doc = docById(version, item.docId);
    return doc && { path: doc.path, label: doc.title, sidebar: doc.sidebar };
  }
  const items = Object.hasOwn(version.sidebars, item.sidebarId) ? version.sidebars[item.sidebarId] : undefined;
  const first = stopsOf(items ?? []).find(({ page }) => !isUnlisted(page));
  return first && { path: first.page.path, label: first.item.label, sidebar: item.sidebarId };
}

function docsLink(state: MenuState, item: DocsItem): PerRoute<NavLink> {
  const { baseUrl, file } = state.project.config;
  const space = spaceOf(state, item.docsPluginId);
  const targets = new Map(space.versions.map((version) => [version, targetIn(version, item)]));
  const fallback = targets.get(space.last) ?? [...targets.values()].find(Boolean);
  if (!fallback) {
    const [what, id, ids] =
      item.type === 'docSidebar'
        ? ['sidebar', item.sidebarId, Object.keys(space.last.sidebars)]
        : ['doc', 'docId' in item ? item.docId : '', space.last.docs.map((doc) => doc.id)];
    fail(
      placeOf(file, 'navbar', id),
      `The navbar configuration is wrong: there is no ${what} "${id}", in ${JSON.stringify(item)}.`,
      choices(id, `${what} ids`, ids),
    );
  }
  const hrefs = Object.fromEntries(
    [...targets].map(([{ name }, target]) => [name, hrefOf(baseUrl, (target ?? fallback).path)]),
  );

  return (route) => {
    const version = versionOn(route, space);
    const target = (version && targets.get(version)) ?? fallback;
    const active =
      version !== undefined &&
      (target.path === route.path ||
        item.type === 'docsVersion' ||
        (target.sidebar !== undefined && target.sidebar === sidebarOn(route)));
    const byVersion = version || space.versions.length === 1 ? undefined : { space: space.id, hrefs };
    return {
      label: item.label ?? target.label,
      href: hrefOf(baseUrl, target.path),
      className: item.className,
      active,
      byVersion,
    };
  };
}

function navLink(state: MenuState, item: NavLinkConfig): PerRoute<NavLink> {
  if (item.type !== 'default') return docsLink(state, item);
  const { baseUrl } = state.project.config;
  const link = menuLink(state, item);
  const base = item.activeBasePath ? hrefOf(baseUrl, routeOf(item.activeBasePath)) : link.href;
  return ({ path }) => ({ ...link, active: base === baseUrl ? path === '/' : hrefOf(baseUrl, path).startsWith(base) });
}

function navItem(state: MenuState, item: NavItemConfig): PerRoute<NavItem> {
  const { position } = item;
  if (item.type === 'search') return () => ({ type: 'search', position });
  if (item.type === 'html') return () => ({ type: 'html', position, html: item.value });
  if (item.type === 'dropdown') {
    const links = item.items.map((inner) => navLink(state, inner));
    return (route) => ({
      type: 'dropdown',
      position,
      label: item.label,
      className: item.className,
      items: links.map((link) => link(route)),
    });
  }
  if (item.type === 'docsVersionDropdown') {
    const space = spaceOf(state, item.docsPluginId);
    return (route) => {
      const id = route.kind === 'doc' && versionOn(route, space) ? route.page.id : undefined;
      const options = space.versions.map((version) => ({
        name: version.name,
        label: version.label,
        href: hrefOf(state.project.config.baseUrl, pathInVersion(version, id)),
      }));
      return { type: 'versions', position, space: space.id, options };
    };
  }
  const link = navLink(state, item);
  return (route) => ({ type: 'link', position, ...link(route) });
}

function usualItems({ config, table }: Project): NavItemConfig[] {
  const link = (label: string, path: string): NavItemConfig => ({
    type: 'default',
    position: 'left',
    label,
    to: hrefOf('/', path),
  });
  const apis = [...table.routes.values()].flatMap((route) =>
    route.kind === 'api' && route.path === route.root ? route : [],
  );
  return [
    ...table.spaces.map(
      ({ id }): NavItemConfig => ({
        type: 'docsVersion',
        position: 'left',
        docsPluginId: id,
        label: id === 'default' ? stringOf(config, 'navbar.docs') : id,
      }),
    ),
    ...apis.map(({ api, path }) => link(apis.length > 1 ? api.title : stringOf(config, 'navbar.api'), path)),
    ...(table.blog && config.blog ? [link(config.blog.blogTitle, table.blog.path)] : []),
    ...table.spaces
      .filter(({ versions }) => versions.length > 1)
      .map(({ id }): NavItemConfig => ({ type: 'docsVersionDropdown', position: 'right', docsPluginId: id })),
  ];
}

export function resolveNavbar(state: MenuState): PerRoute<NavItem[]> {
  const items = state.project.config.navbar.items ?? usualItems(state.project);
  const resolved = items.flatMap((item) => attempt(state.findings.diagnostics, () => navItem(state, item)) ?? []);
  return (route) => resolved.map((item) => item(route));
}
