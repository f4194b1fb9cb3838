/** All pages of a site, and all the files beside them. */
import type { OutputFile, OutputFiles } from '../bundle/assets.ts';
import { hrefOf } from '../config/url.ts';
import { type Diagnostic, diagnosticsOf } from '../diagnostic.ts';
import type { Route } from '../model/types.ts';
import { createSearchIndex, type SearchIndex, searchScope } from '../search/index.ts';
import { type Body, loadBodies } from './body.ts';
import { redirectFiles } from './files/redirects.ts';
import { markdownCopyOf, markdownCopyPath, type PageSummary, summaryFiles, summaryOf } from './files/summaries.ts';
import type { Findings } from './findings.ts';
import { isListed } from './head.ts';
import { islandsOf } from './islands.ts';
import { brokenAnchors } from './links/broken.ts';
import type { Renderer } from './renderer.ts';
import { idsOf, NOT_FOUND, type RenderedPage, renderRoute } from './route.ts';

export interface Sink {
  /** `path` starts with a slash. */
  write(path: string, file: OutputFile): void;
  onPage?(done: number, total: number): void;
  onStage?(name: string): void;
}

/** How many pages are on their way at once: enough to keep the threads busy, and a bound on memory. */
const LANES = 256;

const sizeOf = (route: Route): number => ('page' in route ? route.page.source.body.length : 0);

function addToSearch(
  { config }: Renderer,
  index: SearchIndex,
  { route, title, trail, contentHtml }: RenderedPage,
): void {
  if (!isListed(route) || !['doc', 'post', 'markdown', 'api'].includes(route.kind)) return;
  const scope = route.kind === 'doc' ? searchScope(route.version.space.id, route.version.name) : searchScope();
  const context =
    route.kind === 'post' ? (config.blog?.blogTitle ?? '') : route.kind === 'api' ? 'API' : trail.join(' › ');
  const frontMatter = 'page' in route ? route.page.source.frontMatter : undefined;
  const about = [frontMatter?.description ?? '', ...(frontMatter?.keywords ?? [])].join(' ');
  index.add({ scope, href: hrefOf(config.baseUrl, route.path), title, context, about, html: contentHtml });
}

/** Pages without code are finished as soon as they are compiled; the others wait for their shared bundle. */
async function renderPages(
  renderer: Renderer,
  routes: Route[],
  findings: Findings,
  onPage: (page: RenderedPage) => void,
): Promise<void> {
  const report = (thrown: unknown): undefined => void findings.diagnostics.push(...diagnosticsOf(thrown));
  const withCode: { route: Route; bodies: Body[] }[] = [];
  // Long pages go first, which also puts the identical copies of a page side by side, to be compiled once.
  const queue = routes.toSorted((a, b) => sizeOf(b) - sizeOf(a)).values();
  const lane = async (): Promise<void> => {
    for (const route of queue) {
      const bodies = await loadBodies(renderer, route, findings);
      if (bodies.some(({ modules }) => modules.length > 0)) withCode.push({ route, bodies });
      else await renderRoute(renderer, route, bodies, undefined, findings).then(onPage, report);
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));

  const islands = await islandsOf(
    renderer,
    withCode.flatMap(({ bodies }) => bodies),
    findings,
  ).catch(report);
  for (const [path, file] of islands?.files ?? []) findings.files.set(path, file);
  for (const { route, bodies } of withCode)
    await renderRoute(renderer, route, bodies, islands, findings).then(onPage, report);
}

/** Gives what is wrong. A static file yields to a page with its path, and wins over any other generated file. */
export async function renderSite(renderer: Renderer, sink: Sink): Promise<Diagnostic[]> {
  const { config, table } = renderer;
  const { diagnostics, anchors, files } = renderer.findings;
  const findings: Findings = { diagnostics: [...diagnostics], anchors: [...anchors], files: new Map(files) };
  const routes = [...table.routes.values(), NOT_FOUND];
  const search = config.search ? createSearchIndex() : undefined;
  const finished = new Map<string, { summary: PageSummary; ids: Set<string> }>();
  const given: OutputFiles = new Map(renderer.files);

  const writePage = (path: string, html: string): void => {
    const hidden = given.get(path);
    if (typeof hidden === 'object') {
      findings.diagnostics.push({
        severity: 'warning',
        file: hidden.copyOf,
        message: `The static file is left out: a page has the path ${path}.`,
        hint: 'Remove one of them.',
      });
    }
    given.delete(path);
    sink.write(path, html);
  };
  const writeUnlessGiven = (path: string, file: OutputFile): void => void (given.has(path) || sink.write(path, file));

  await renderPages(renderer, routes, findings, (page) => {
    const { route } = page;
    if (route === NOT_FOUND) writeUnlessGiven(route.path, page.html);
    else writePage(`${route.path}index.html`, page.html);
    if (route.kind === 'doc' && config.llms) writeUnlessGiven(markdownCopyPath(route.path), markdownCopyOf(page));
    if (search) addToSearch(renderer, search, page);
    finished.set(route.path, { summary: summaryOf(page), ids: idsOf(page) });
    sink.onPage?.(finished.size, routes.length);
  });
  sink.onStage?.('pages');

  for (const [path, text] of search?.files() ?? []) writeUnlessGiven(`/${path}`, text);
  sink.onStage?.('search');

  given.delete(table.redirects.size > 0 ? '/_redirects' : '');
  for (const [path, text] of redirectFiles(renderer, findings)) writePage(path, text);
  const summaries = routes.flatMap(({ path }) => finished.get(path)?.summary ?? []);
  for (const [path, file] of new Map([
    ...summaryFiles(renderer, summaries),
    ...renderer.browser.files,
    ...findings.files,
    ...given,
  ]))
    sink.write(path, file);
  findings.diagnostics.push(...brokenAnchors(findings.anchors, (path) => finished.get(path)?.ids, config));
  sink.onStage?.('files');
  return findings.diagnostics;
}
