import type { NavItem, NavLink } from '../../../../shared/src/page.ts';
import { hrefOf, joinRoute } from '../../../../shared/src/urls.ts';
import type { NavItemConfig, NavLinkConfig } from '../../config/menu-schema.ts';
import { attempt } from '../../diagnostic.ts';
import type { Project } from '../../render/project.ts';
import { stringOf } from '../../render/strings.ts';
import { type MenuState, menuLink } from './links.ts';
import { docsLink, type PerRoute, versionSwitcher } from './navbar-docs.ts';

function navLink(state: MenuState, item: NavLinkConfig): PerRoute<NavLink> | undefined {
  if (item.type !== 'default') return docsLink(state, item);
  const { baseUrl } = state.project.config;
  const link = menuLink(state, item);
  const base = item.activeBasePath ? hrefOf(baseUrl, joinRoute(item.activeBasePath)) : link.href;
  return ({ path }) => ({ ...link, active: base === baseUrl ? path === '/' : hrefOf(baseUrl, path).startsWith(base) });
}

function navItem(state: MenuState, item: NavItemConfig): PerRoute<NavItem> | undefined {
  const { position } = item;
  if (item.type === 'search') return () => ({ type: 'search', position });
  if (item.type === 'html') return () => ({ type: 'html', position, html: item.value });
  if (item.type === 'dropdown') {
    const links = item.items.flatMap((inner) => attempt(state.findings.diagnostics, () => navLink(state, inner)) ?? []);
    return (route) => ({
      type: 'dropdown',
      position,
      label: item.label,
      className: item.className,
      items: links.map((link) => link(route)),
    });
  }
  if (item.type === 'docsVersionDropdown') return versionSwitcher(state, item);
  const link = navLink(state, item);
  return link && ((route) => ({ type: 'link', position, ...link(route) }));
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
