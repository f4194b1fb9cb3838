/** The last phase: what needs all pages. That is the search index, the files that list pages, and the anchors. */

import { CATALOG_PATH, type Catalog, STEMMER_PATH, searchScope } from '../../../shared/src/search/format.ts';
import type { Urls } from '../../../shared/src/urls.ts';
import type { OutputFiles } from '../bundle/assets.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { listStemmerFiles } from '../files/search/stemmer.ts';
import { writeSitemap } from '../files/sitemap.ts';
import { writeSummaries } from '../files/summaries.ts';
import { compareText } from '../input/files.ts';
import { type AnchorLink, brokenAnchors } from '../links/broken.ts';
import { groupBy } from '../model/group-by.ts';
import type { Jobs } from './jobs.ts';
import type { PageRecord } from './pages.ts';
import type { Project } from './read.ts';

/** Whether a path in the output belongs to the search index. */
export const isSearchFile = (path: string): boolean =>
  path === `/${CATALOG_PATH}` || path === `/${STEMMER_PATH}` || path.startsWith('/assets/search/');

/** Each version has an index of its own, and all other pages share one. */
async function indexPages(jobs: Jobs, urls: Urls, lang: string, pages: PageRecord[]): Promise<OutputFiles> {
  const entries = pages
    .flatMap(({ route, searchEntry }) => (searchEntry ? { route, href: urls.page(route.path), ...searchEntry } : []))
    .sort((a, b) => compareText(a.href, b.href));
  const scopes = groupBy(entries, ({ route }) =>
    route.kind === 'doc' ? searchScope(route.version.space.id, route.version.name) : searchScope(),
  );
  const indexes = await Promise.all(
    [...scopes.keys()]
      .sort()
      .map(async (scope) => ({ scope, ...(await jobs.indexScope(scope, scopes.get(scope) ?? [])) })),
  );
  const files: OutputFiles = new Map(listStemmerFiles(lang));
  for (const { summary, blobs } of indexes) {
    for (const [index, name] of summary.names.entries()) files.set(`/${summary.folder}${name}`, blobs[index] as Buffer);
  }
  const catalog: Catalog = indexes.map(({ scope, summary }) => [scope, summary.folder]);
  return files.set(`/${CATALOG_PATH}`, JSON.stringify(catalog));
}

/** `pages` is in the order of the route table. `everyPage` has those of the other locales too. */
export async function finishSite(
  jobs: Jobs,
  { config, history, targets: { urls, table } }: Pick<Project, 'config' | 'history' | 'targets'>,
  pages: PageRecord[],
  anchors: AnchorLink[],
  everyPage: PageRecord[],
): Promise<{ files: OutputFiles; diagnostics: Diagnostic[] }> {
  const indexing = config.search ? indexPages(jobs, urls, config.lang, pages) : [];
  const summaries = writeSummaries(config, urls, table, pages, everyPage);
  const idsByPath = new Map(pages.map(({ route, ids }) => [route.path, ids]));
  const diagnostics = brokenAnchors(anchors, (path) => idsByPath.get(path), config.onBrokenAnchors);
  return {
    files: new Map([...(await indexing), ...summaries, ...(await writeSitemap(config, urls, history, pages))]),
    diagnostics,
  };
}
