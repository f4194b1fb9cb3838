import type { NavItem, NavLink } from '../../../../shared/src/page.ts';
import { buildStrings, createTranslator } from '../../../../shared/src/strings.ts';
import { encodePath, joinRoute } from '../../../../shared/src/urls.ts';
import type { NavItemConfig, NavLinkConfig } from '../../config/menu-schema.ts';
import { attempt } from '../../diagnostic.ts';
import { type MenuState, menuLink } from './links.ts';
import { docsLink, type PerRoute, versionSwitcher } from './navbar-docs.ts';

function navLink(state: MenuState, item: NavLinkConfig): PerRoute<NavLink> | undefined {
  if (item.type !== 'default') return docsLink(state, item);
  const { urls } = state;
  const link = menuLink(state, item);
  const base = item.activeBasePath ? urls.page(joinRoute(item.activeBasePath)) : link.href;
  return ({ path }) => ({ ...link, active: base === urls.page('/') ? path === '/' : urls.page(path).startsWith(base) });
}

function navItem(state: MenuState, item: NavItemConfig): PerRoute<NavItem> | undefined {
  const { position } = item;
  if (item.type === 'search') return () => ({ type: 'search', position });
  if (item.type === 'html') return () => ({ type: 'html', position, html: item.value });
  if (item.type === 'dropdown') {
    const links = item.items.flatMap((inner): PerRoute<NavLink | { html: string }> | [] =>
      inner.type === 'html'
        ? () => ({ html: inner.value })
        : (attempt(state.linker.findings.diagnostics, () => navLink(state, inner)) ?? []),
    );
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

function usualItems({ config, table }: MenuState): NavItemConfig[] {
  const text = createTranslator(buildStrings, config.strings);
  const link = (label: string, path: string): NavItemConfig => ({
    type: 'default',
    position: 'left',
    label,
    to: encodePath(path),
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
        label: id === 'default' ? text('navbar.docs') : id,
      }),
    ),
    ...apis.map(({ api, path }) => link(apis.length > 1 ? api.title : text('navbar.api'), path)),
    ...(table.blog && config.blog ? [link(config.blog.blogTitle, table.blog.path)] : []),
    ...table.spaces
      .filter(({ versions }) => versions.length > 1)
      .map(({ id }): NavItemConfig => ({ type: 'docsVersionDropdown', position: 'right', docsPluginId: id })),
  ];
}

export function resolveNavbar(state: MenuState): PerRoute<NavItem[]> {
  const items = state.config.navbar.items ?? usualItems(state);
  const resolved = items.flatMap(
    (item) => attempt(state.linker.findings.diagnostics, () => navItem(state, item)) ?? [],
  );
  return (route) => resolved.map((item) => item(route));
}
