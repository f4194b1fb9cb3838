import type { Card, Content, VersionBanner } from '../../../shared/src/page.ts';
import { attempt, collect } from '../diagnostic.ts';
import { findFrontMatterKey } from '../markdown/source.ts';
import { formatDay, parseDate } from '../model/dates.ts';
import { isUnlisted } from '../model/placement.ts';
import { findTwin } from '../model/twins.ts';
import type { Placement } from '../model/types.ts';
import { neighbours, pageView, type RouteOf, type State, type View, viewLink } from './common.ts';

function viewBreadcrumbs(
  { urls }: State,
  { version }: RouteOf<'doc' | 'category'>,
  { trail, item, sidebar }: Placement,
): View['breadcrumbs'] {
  if (!version.space.breadcrumbs || !sidebar || !item || item.type === 'html') return undefined;
  const crumbs = trail.map(({ label, page }) => ({
    label,
    href: page && !isUnlisted(page) ? urls.page(page.path) : undefined,
  }));
  return [...crumbs, { label: item.label }];
}

function viewBanner(state: State, route: RouteOf<'doc' | 'category' | 'tagged'>): VersionBanner | undefined {
  const { banner, label, space } = route.version;
  if (!banner) return undefined;
  const last = state.table.spaces.find(({ id }) => id === space.id)?.last ?? route.version;
  const latest = viewLink(state, { label: last.label, path: findTwin(state.table, route, last) });
  return { type: banner, label, space: space.id, latest: { ...latest, name: last.name } };
}

export function docView(state: State, route: RouteOf<'doc'>): View {
  const { config, history, urls, linker } = state;
  const { page, version } = route;
  const { prose, view } = pageView(state, page);

  const typedDate = page.source.frontMatter.last_update?.date;
  const readUpdated = (): Date | undefined =>
    typedDate
      ? collect(linker.findings.diagnostics, parseDate(typedDate, findFrontMatterKey(page.source, 'last_update')))
      : history.of(page.source.file)?.updated;
  const updated = version.space.showLastUpdateTime ? attempt(linker.findings.diagnostics, readUpdated) : undefined;
  const content: Content = {
    kind: 'doc',
    ...prose,
    tags: page.tags.map((tag) => viewLink(state, tag)),
    versionBadge: version.badge ? version.label : undefined,
    banner: viewBanner(state, route),
    lastUpdated: updated && formatDay(updated),
    markdownUrl: config.llms ? urls.file(urls.markdownFile(route.path)) : undefined,
  };
  return { ...view, ...neighbours(state, page), content, breadcrumbs: viewBreadcrumbs(state, route, page) };
}

export function categoryView(state: State, route: RouteOf<'category'>, cards: Card[]): View {
  const { title, description } = route.index;
  const content: Content = { kind: 'category', title, description, cards, banner: viewBanner(state, route) };
  return {
    title,
    description,
    content,
    ...neighbours(state, route.index),
    breadcrumbs: viewBreadcrumbs(state, route, route.index),
  };
}

export function taggedView(state: State, route: RouteOf<'tagged'>, cards: Card[]): View {
  const { label, description } = route.tag;
  const title = state.text('doc.tagged', { label });
  return {
    title,
    description,
    content: { kind: 'category', title, description, cards, banner: viewBanner(state, route) },
  };
}
