/** The files that sum up all pages: the policy, the sitemap, `llms.txt` and the feeds. */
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

function writeSitemap(urls: Urls, pages: PageSummary[]): string {
  const listed = pages.filter(({ noindex }) => !noindex).map(({ route }) => urls.absolute(urls.page(route.path)));
  const entries = listed.sort(compareText).map((url) => `<url><loc>${escapeXml(url)}</loc></url>\n`);
  return `<?xml version="1.0" encoding="utf-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</urlset>\n`;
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
  if (config.url) files.set('/sitemap.xml', writeSitemap(urls, pages));
  if (config.llms) files.set('/llms.txt', writeLlmsText(config, urls, spaces, pages));

  const byPath = new Map(pages.map((page) => [page.route.path, page]));
  const posts = (blog?.posts ?? []).slice(0, config.blog?.feedOptions.limit || undefined).map((post): FeedPost => {
    const page = byPath.get(post.path);
    return { post, html: page?.feedHtml ?? '', description: page?.description };
  });
  for (const feed of listFeeds(config, blog)) files.set(feed.path, writeFeed(config, urls, feed, posts));
  return files;
}
