import type { Card, Content } from '../../../shared/src/page.ts';
import { hrefOf } from '../../../shared/src/urls.ts';
import { attempt } from '../diagnostic.ts';
import { markdownCopyPath } from '../files/llms.ts';
import { findFrontMatterKey } from '../markdown/source.ts';
import { formatDay, parseDate } from '../model/dates.ts';
import { isUnlisted } from '../model/placement.ts';
import type { Doc, Placement } from '../model/types.ts';
import { pathInVersion } from '../model/versions.ts';
import { descriptionOf } from '../render/body.ts';
import { stringOf } from '../render/strings.ts';
import { linkOf, neighbours, pageView, type RouteOf, type State, type View } from './common.ts';

function breadcrumbsOf(
  { renderer }: State,
  { version }: RouteOf<'doc' | 'category'>,
  { trail, item, sidebar }: Placement,
): View['breadcrumbs'] {
  if (!version.space.breadcrumbs || !sidebar || !item || item.type === 'html') return undefined;
  const crumbs = trail.map(({ label, page }) => ({
    label,
    href: page && !isUnlisted(page) ? hrefOf(renderer.config.baseUrl, page.path) : undefined,
  }));
  return [...crumbs, { label: item.label }];
}

export function docView(state: State, route: RouteOf<'doc'>): View {
  const { config, table, history } = state.renderer;
  const { page, version } = route;
  const { prose, view } = pageView(state, page);
  const last = table.spaces.find(({ id }) => id === version.space.id)?.last ?? version;
  const latest = { ...linkOf(state, { label: last.label, path: pathInVersion(last, page.id) }), name: last.name };

  const typedDate = page.source.frontMatter.last_update?.date;
  const readUpdated = (): Date | undefined =>
    typedDate
      ? parseDate(typedDate, () => findFrontMatterKey(page.source, 'last_update'), state.findings.diagnostics)
      : history.of(page.source.file)?.updated;
  const updated = version.space.showLastUpdateTime ? attempt(state.findings.diagnostics, readUpdated) : undefined;
  const content: Content = {
    kind: 'doc',
    ...prose,
    tags: page.tags.map((tag) => linkOf(state, tag)),
    versionBadge: version.badge ? version.label : undefined,
    banner: version.banner && { type: version.banner, label: version.label, space: version.space.id, latest },
    lastUpdated: updated && formatDay(updated),
    markdownUrl: config.llms ? hrefOf(config.baseUrl, markdownCopyPath(route.path)) : undefined,
  };
  return { ...view, ...neighbours(state, page), content, breadcrumbs: breadcrumbsOf(state, route, page) };
}

export async function categoryView(state: State, route: RouteOf<'category'>): Promise<View> {
  const { title, description, item } = route.index;
  const cards = await state.renderer.sidebars.cardsOf(item?.type === 'category' ? item.items : []);
  const content: Content = { kind: 'category', title, description, cards };
  return {
    title,
    description,
    content,
    ...neighbours(state, route.index),
    breadcrumbs: breadcrumbsOf(state, route, route.index),
  };
}

export async function taggedView(state: State, { tag, docs }: RouteOf<'tagged'>): Promise<View> {
  const title = stringOf(state.renderer.config, 'doc.tagged', { label: tag.label });
  const cardOf = async (doc: Doc): Promise<Card> => ({
    ...linkOf(state, { label: doc.title, path: doc.path }),
    description: await descriptionOf(state.renderer, doc),
  });
  const { description } = tag;
  return {
    title,
    description,
    content: { kind: 'category', title, description, cards: await Promise.all(docs.map(cardOf)) },
  };
}
