/** A route, to its finished page. Build, check and dev all come through here. */

import { unescapeHtml } from '../../../shared/src/html.ts';
import type { HeadRequest, Page } from '../../../shared/src/page.ts';
import { hrefOf } from '../../../shared/src/urls.ts';
import type { Islands } from '../bundle/islands.ts';
import { errorMessage, fail } from '../diagnostic.ts';
import { RUNNING_SCRIPT } from '../files/policy.ts';
import { resolveApiLinks } from '../links/api.ts';
import type { Route, SidebarNode } from '../model/types.ts';
import { viewOf } from '../view/index.ts';
import type { Body } from './body.ts';
import type { Findings } from './findings.ts';
import { headOf } from './head.ts';
import { fillIslands } from './islands.ts';
import type { Renderer } from './renderer.ts';

export interface RenderedPage {
  route: Route;
  html: string;
  /** The inside of `<article>`. */
  contentHtml: string;
  /** A doc's or a post's own text, without the theme around it. */
  body?: Body;
  title: string;
  description?: string;
  /** The labels of the categories around it. */
  trail: string[];
  noindex: boolean;
}

export const NOT_FOUND: Route = { kind: 'notFound', path: '/404.html', place: {} };

const CARDS = '<div data-cards=""></div>';
const OWN_NOINDEX = /<meta(?=[^>]* name="robots")[^>]*\bnoindex\b/i;

/** A category's own page lists its items; any other doc lists its siblings. */
function nodesAround(route: Route): SidebarNode[] {
  if (route.kind !== 'doc') return [];
  const { item, trail, sidebar = '' } = route.page;
  const nodes = item?.type === 'category' ? item.items : (trail.at(-1)?.items ?? route.version.sidebars[sidebar] ?? []);
  return nodes.filter((node) => node !== item);
}

export function idsOf({ html }: RenderedPage): Set<string> {
  const ids = Array.from(html.matchAll(/ id="([^"]*)"|<a [^>]*?\bname="([^"]*)"/g), ([, id, name]) => id ?? name);
  // Copied through a buffer, as a slice would keep the whole page in memory.
  const copy = Buffer.from(ids.join('\n')).toString();
  return new Set(unescapeHtml(copy).normalize().split('\n'));
}

export async function renderRoute(
  renderer: Renderer,
  route: Route,
  loaded: Body[],
  islands: Islands | undefined,
  findings: Findings,
): Promise<RenderedPage> {
  const { config, table, ui, site, browser, sidebars } = renderer;
  const path = hrefOf(config.baseUrl, route.path);
  const isList = route.kind === 'posts';
  const filled = loaded.map((body) =>
    fillIslands(renderer, body, isList ? (body.excerpt?.html ?? '') : body.html, path, islands, findings),
  );
  const cards = filled.some(({ html }) => html.includes(CARDS))
    ? ui.renderCards(await sidebars.cardsOf(nodesAround(route)), site)
    : '';
  const bodies = loaded.map((body, index) => ({
    ...body,
    html: filled[index]?.html.replaceAll(CARDS, () => `<div data-cards="">${cards}</div>`) ?? '',
  }));
  const request: HeadRequest = (!isList && filled[0]?.head) || { tags: '' };

  const view = await viewOf({ renderer, bodies, findings }, route);
  const { content, breadcrumbs, toc, previous, next } = view;
  const current = 'version' in route ? route.version : undefined;
  const page: Page = {
    kind: content.kind,
    path,
    site,
    navbar: renderer.navbarOf(route),
    spaces: table.spaces.map(({ id, versions, last }) => ({
      id,
      versions: versions.map(({ name }) => name),
      last: last.name,
      current: current?.space.id === id ? current.name : undefined,
    })),
    sidebar: sidebars.of(route),
    breadcrumbs,
    toc,
    previous,
    next,
    hasOwnMain: bodies.some(({ html }) => /<main[\s>]/.test(html)) || undefined,
    needsFullLoad: bodies.some(({ html }) => RUNNING_SCRIPT.test(html)) || undefined,
  };
  const head = headOf(renderer, route, view, request, findings);
  const pageStyles = [
    ...new Set([...(route.kind === 'api' ? browser.apiStyles : []), ...filled.flatMap(({ styles }) => styles)]),
  ];

  try {
    const rendered = ui.renderContent(content, page);
    const contentHtml = route.kind === 'api' ? resolveApiLinks(renderer, route, rendered, findings) : rendered;
    const html = ui.renderDocument(page, contentHtml, head, { ...browser.assets, pageStyles });
    const trail = breadcrumbs?.slice(0, -1).map(({ label }) => label) ?? [];
    const title = request.title ?? view.title ?? config.title;
    return {
      route,
      html,
      contentHtml,
      body: isList ? undefined : bodies[0],
      title,
      description: request.description ?? view.description,
      trail,
      noindex: head.noindex || OWN_NOINDEX.test(request.tags),
    };
  } catch (thrown) {
    const hint =
      Object.keys(config.components).length > 0 ? 'Look at the components that the config replaces.' : undefined;
    fail({ file: config.file }, `The theme threw while it rendered a page: ${errorMessage(thrown)}`, hint);
  }
}
