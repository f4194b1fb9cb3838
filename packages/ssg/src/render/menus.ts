/** The navbar and the footer, from the config to final links. */
import type { Footer, Logo, MenuLink, NavItem, NavLink, Site, Time } from '../../../theme/src/types.ts';
import type { LinkConfig, LogoConfig, NavItemConfig, NavLinkConfig } from '../config/menu-schema.ts';
import { placeOf } from '../config/text.ts';
import { hrefOf, isExternal, routeOf } from '../config/url.ts';
import { attempt, choices, fail } from '../diagnostic.ts';
import { momentOf, parseDate } from '../model/dates.ts';
import { sourceDateEpoch } from '../model/history.ts';
import { isUnlisted, stopsOf } from '../model/placement.ts';
import type { DocsSpace, Route, Version } from '../model/types.ts';
import { docById, pathInVersion } from '../model/versions.ts';
import type { Findings, Resolve } from './links.ts';
import type { Project } from './project.ts';
import { stringOf } from './strings.ts';

interface State {
  project: Project;
  resolve: Resolve;
  findings: Findings;
}

/** Items are checked once, and give their part that differs from page to page as a function. */
type PerRoute<Item> = (route: Route) => Item;

/** For a URL in the config. A relative one starts at the top of the site. */
export function configuredHref(
  { project: { config }, resolve, findings }: State,
  url: string,
  kind: 'link' | 'file',
): string {
  if (url === '#') return url;
  return (
    resolve({ url, kind, ...placeOf(config.file, url) }, { path: '/', root: config.siteDir }, findings).href ??
    config.baseUrl
  );
}

function logoOf(state: State, logo: LogoConfig | undefined): Logo | undefined {
  if (!logo) return undefined;
  const pixels = (size: string | number | undefined): number | undefined =>
    size === undefined ? undefined : Number.parseInt(String(size), 10);
  return {
    alt: logo.alt,
    src: configuredHref(state, logo.src, 'file'),
    srcDark: logo.srcDark && configuredHref(state, logo.srcDark, 'file'),
    href: logo.href ? configuredHref(state, logo.href, 'link') : state.project.config.baseUrl,
    width: pixels(logo.width),
    height: pixels(logo.height),
  };
}

function menuLink(state: State, link: LinkConfig): MenuLink {
  const href = configuredHref(state, link.to ?? link.href ?? '', 'link');
  const newTab = link.target ? link.target === '_blank' : isExternal(href) && /^(https?:)?\/\//.test(href);
  return {
    label: link.label ?? '',
    href,
    html: link.html,
    newTab: newTab || undefined,
    className: link.className,
    ariaLabel: link['aria-label'],
  };
}

function spaceOf({ project: { config, table } }: State, id: string): DocsSpace {
  const ids = table.spaces.map((space) => space.id);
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

function docsLink(state: State, item: DocsItem): PerRoute<NavLink> {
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

function navLink(state: State, item: NavLinkConfig): PerRoute<NavLink> {
  if (item.type !== 'default') return docsLink(state, item);
  const { baseUrl } = state.project.config;
  const link = menuLink(state, item);
  const base = item.activeBasePath ? hrefOf(baseUrl, routeOf(item.activeBasePath)) : link.href;
  return ({ path }) => ({ ...link, active: base === baseUrl ? path === '/' : hrefOf(baseUrl, path).startsWith(base) });
}

function navItem(state: State, item: NavItemConfig): PerRoute<NavItem> {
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

function lastUpdated({ project: { config, history }, findings }: State): Time | undefined {
  const setting = config.footer.lastUpdated;
  if (!setting) return undefined;
  const { time, timeZone = 'UTC' } = setting === true ? {} : setting;
  const date = time
    ? parseDate(time, () => placeOf(config.file, time), findings.diagnostics)
    : (sourceDateEpoch() ?? history.lastCommit() ?? new Date());
  try {
    return momentOf(date, timeZone);
  } catch {
    fail(
      placeOf(config.file, timeZone),
      `There is no time zone "${timeZone}".`,
      'Give a name such as "Europe/Paris" or "UTC".',
    );
  }
}

function footerOf(state: State): Footer {
  const { links, logo, copyright } = state.project.config.footer;
  const item = (link: LinkConfig): Footer['columns'][number]['items'][number] =>
    (link.to ?? link.href) === undefined ? { html: link.html ?? '' } : menuLink(state, link);
  const loose = links.flatMap((link) => ('items' in link ? [] : item(link)));
  const columns = links.flatMap((link) => ('items' in link ? { title: link.title, items: link.items.map(item) } : []));
  return {
    logo: logoOf(state, logo),
    columns: [...columns, ...(loose.length > 0 ? [{ items: loose }] : [])],
    copyright,
    lastUpdated: attempt(state.findings.diagnostics, () => lastUpdated(state)),
  };
}

export function resolveMenus(state: State): { site: Site; navbarOf: PerRoute<NavItem[]> } {
  const { project, findings } = state;
  const { logo, items = usualItems(project) } = project.config.navbar;
  const resolved = items.flatMap((item) => attempt(findings.diagnostics, () => navItem(state, item)) ?? []);
  return {
    site: { ...project.site, navbar: { ...project.site.navbar, logo: logoOf(state, logo) }, footer: footerOf(state) },
    navbarOf: (route) => resolved.map((item) => item(route)),
  };
}
