/** All pages of a site, and all the files beside them. */

import { hrefOf } from '../../../shared/src/urls.ts';
import type { OutputFile } from '../bundle/assets.ts';
import { type Diagnostic, type Place, unwrapDiagnostics } from '../diagnostic.ts';
import { markdownCopyOf, markdownCopyPath } from '../files/llms.ts';
import { createOutputPaths, type OutputPaths } from '../files/paths.ts';
import { REDIRECT_RULES, redirectFiles } from '../files/redirects.ts';
import { createSearchIndex, type SearchIndex, searchScope } from '../files/search/index.ts';
import { type PageSummary, summaryFiles, summaryOf } from '../files/summaries.ts';
import { brokenAnchors } from '../links/broken.ts';
import { isListed } from '../model/placement.ts';
import type { Route } from '../model/types.ts';
import { type Body, loadBodies } from './body.ts';
import type { Findings } from './findings.ts';
import { islandsOf } from './islands.ts';
import type { Renderer } from './renderer.ts';
import { idsOf, NOT_FOUND, type RenderedPage, renderRoute } from './route.ts';

interface Sink {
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
  const report = (thrown: unknown): undefined => void findings.diagnostics.push(...unwrapDiagnostics(thrown));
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

function writeRedirectsAndStaticFiles(renderer: Renderer, paths: OutputPaths, sink: Sink, findings: Findings): void {
  const redirects = redirectFiles(renderer, findings);
  for (const [path, text] of redirects) {
    const place = renderer.table.redirects.get(path.replace(/index\.html$/, ''))?.place ?? {};
    if (paths.claimPage(path, place)) sink.write(path, text);
  }
  for (const [path, file] of renderer.files) {
    // The owner's rules have been added to the generated ones.
    if (path === REDIRECT_RULES && redirects.has(path)) continue;
    if (paths.claimStatic(path, typeof file === 'object' ? file.copyOf : undefined)) sink.write(path, file);
  }
}

/** Gives what is wrong. */
export async function renderSite(renderer: Renderer, sink: Sink): Promise<Diagnostic[]> {
  const { config, table } = renderer;
  const { diagnostics, anchors, files } = renderer.findings;
  const findings: Findings = { diagnostics: [...diagnostics], anchors: [...anchors], files: new Map(files) };
  const paths = createOutputPaths(findings.diagnostics);
  const writeGenerated = (path: string, file: OutputFile, place?: Place): void => {
    if (paths.claimGenerated(path, place)) sink.write(path, file);
  };

  const pages = [...table.routes.values()].filter(({ path, place }) => paths.claimPage(`${path}index.html`, place));
  const routes = [...pages, NOT_FOUND];
  writeRedirectsAndStaticFiles(renderer, paths, sink, findings);

  const search = config.search ? createSearchIndex() : undefined;
  const finished = new Map<string, { summary: PageSummary; ids: Set<string> }>();
  await renderPages(renderer, routes, findings, (page) => {
    const { route } = page;
    if (route === NOT_FOUND) writeGenerated(route.path, page.html);
    else sink.write(`${route.path}index.html`, page.html);
    if (route.kind === 'doc' && config.llms)
      writeGenerated(markdownCopyPath(route.path), markdownCopyOf(page), route.place);
    if (search) addToSearch(renderer, search, page);
    finished.set(route.path, { summary: summaryOf(page), ids: idsOf(page) });
    sink.onPage?.(finished.size, routes.length);
  });
  sink.onStage?.('pages');

  for (const [path, text] of search?.files() ?? []) writeGenerated(`/${path}`, text);
  sink.onStage?.('search');

  const summaries = routes.flatMap(({ path }) => finished.get(path)?.summary ?? []);
  for (const [path, file] of [...summaryFiles(renderer, summaries), ...renderer.browser.files, ...findings.files]) {
    writeGenerated(path, file);
  }
  const broken = brokenAnchors(findings.anchors, (path) => finished.get(path)?.ids, config);
  sink.onStage?.('files');
  return [...findings.diagnostics, ...broken];
}
