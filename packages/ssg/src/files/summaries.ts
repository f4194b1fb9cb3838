/** The files that sum up all pages: the policy, the sitemap, `llms.txt` and the feeds. */
import chunk from 'lodash-es/chunk.js';
import type { Urls } from '../../../shared/src/urls.ts';
import type { Config } from '../config/load.ts';
import { compareText } from '../input/files.ts';
import type { Route, RouteTable } from '../model/types.ts';
import { escapeXml, type FeedPost, listFeeds, writeFeed } from './feeds.ts';
import { writeLlmsText } from './llms.ts';
import { allowScript, writePolicy } from './policy.ts';
import { FORWARD } from './redirects.ts';

export interface PageSummary {
  route: Route;
  title: string;
  description?: string;
  noindex: boolean;
  scriptSources: string[];
  /** Only for posts. */
  feedHtml: string;
}

const POLICY = '/content-security-policy.txt';

/** The paths that links may lead to. */
export function listGeneratedFiles(config: Config, urls: Urls, { routes, blog }: RouteTable): string[] {
  const docs = config.llms ? [...routes.values()].filter(({ kind }) => kind === 'doc') : [];
  return [
    '/404.html',
    POLICY,
    ...(config.url ? ['/sitemap.xml'] : []),
    ...(config.llms ? ['/llms.txt'] : []),
    ...listFeeds(config, blog).map(({ path }) => path),
    ...docs.map(({ path }) => urls.markdownFile(path)),
  ];
}

/** The most that the protocol allows in one file. */
const SITEMAP_SIZE = 50_000;

function printSitemap(root: string, item: string, addresses: string[]): string {
  const entries = addresses.map((url) => `<${item}><loc>${escapeXml(url)}</loc></${item}>\n`);
  return `<?xml version="1.0" encoding="utf-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</${root}>\n`;
}

/** For a large site, `/sitemap.xml` is an index of the others. */
export function writeSitemaps(urls: Urls, routes: string[]): [string, string][] {
  const addresses = routes.map((route) => urls.absolute(urls.page(route))).sort(compareText);
  if (addresses.length <= SITEMAP_SIZE) return [['/sitemap.xml', printSitemap('urlset', 'url', addresses)]];
  const parts = chunk(addresses, SITEMAP_SIZE).map((part, index): [string, string] => [
    `/sitemap-${index + 1}.xml`,
    printSitemap('urlset', 'url', part),
  ]);
  const index = parts.map(([path]) => urls.absolute(urls.file(path)));
  return [['/sitemap.xml', printSitemap('sitemapindex', 'sitemap', index)], ...parts];
}

/** `pages` is in the order of the route table. */
export function writeSummaries(
  config: Config,
  urls: Urls,
  { spaces, blog }: RouteTable,
  pages: PageSummary[],
): Map<string, string> {
  const scriptSources = [...allowScript({ code: FORWARD }), ...pages.flatMap((page) => page.scriptSources)];
  const files = new Map([[POLICY, writePolicy(scriptSources)]]);
  const listed = pages.filter(({ noindex }) => !noindex).map(({ route }) => route.path);
  for (const [path, text] of config.url && !config.noIndex ? writeSitemaps(urls, listed) : []) files.set(path, text);
  if (config.llms) files.set('/llms.txt', writeLlmsText(config, urls, spaces, pages));

  const byPath = new Map(pages.map((page) => [page.route.path, page]));
  const posts = (blog?.posts ?? []).slice(0, config.blog?.feedOptions.limit || undefined).map((post): FeedPost => {
    const page = byPath.get(post.path);
    return { post, html: page?.feedHtml ?? '', description: page?.description };
  });
  for (const feed of listFeeds(config, blog)) files.set(feed.path, writeFeed(config, urls, feed, posts));
  return files;
}
