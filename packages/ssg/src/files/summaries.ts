/** The files that sum up all pages: the policy, the sitemap, `llms.txt` and the feeds. */

import { hrefOf } from '../../../shared/src/urls.ts';
import { compareText } from '../input/files.ts';
import type { Project } from '../render/project.ts';
import type { RenderedPage } from '../render/route.ts';
import { escapeXml, type FeedPost, feedPosts, feedsOf, renderFeed } from './feeds.ts';
import { llmsText, markdownCopyPath } from './llms.ts';
import { policyText, scriptSourcesOf } from './policy.ts';

/** What is kept of a page once it is written. */
export interface PageSummary extends Pick<RenderedPage, 'route' | 'title' | 'description' | 'noindex'> {
  /** Only for posts. */
  html?: string;
  scriptSources: string[];
}

const POLICY = '/content-security-policy.txt';

/** The paths that links may lead to. */
export function siteFilePaths(project: Project): string[] {
  const { url, llms } = project.config;
  const docs = llms ? [...project.table.routes.values()].filter(({ kind }) => kind === 'doc') : [];
  const copies = docs.map(({ path }) => markdownCopyPath(path));
  return [
    '/404.html',
    POLICY,
    ...(url ? ['/sitemap.xml'] : []),
    ...(llms ? ['/llms.txt'] : []),
    ...feedsOf(project).map(({ path }) => path),
    ...copies,
  ];
}

export function summaryOf({ route, title, description, noindex, body, html }: RenderedPage): PageSummary {
  return {
    route,
    title,
    description,
    noindex,
    html: route.kind === 'post' ? body?.html : undefined,
    scriptSources: scriptSourcesOf(html),
  };
}

function sitemap({ config }: Project, pages: PageSummary[]): string {
  const urls = pages
    .filter(({ noindex }) => !noindex)
    .map(({ route }) => config.url + hrefOf(config.baseUrl, route.path));
  const entries = urls.sort(compareText).map((url) => `<url><loc>${escapeXml(url)}</loc></url>\n`);
  return `<?xml version="1.0" encoding="utf-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</urlset>\n`;
}

/** `pages` is in the order of the route table. */
export function summaryFiles(project: Project, pages: PageSummary[]): Map<string, string> {
  const files = new Map([[POLICY, policyText(pages.flatMap(({ scriptSources }) => scriptSources))]]);
  if (project.config.url) files.set('/sitemap.xml', sitemap(project, pages));
  if (project.config.llms) files.set('/llms.txt', llmsText(project, pages));

  const byPath = new Map(pages.map((page) => [page.route.path, page]));
  const posts = feedPosts(project).map(
    (post): FeedPost => ({
      post,
      html: byPath.get(post.path)?.html ?? '',
      description: byPath.get(post.path)?.description,
    }),
  );
  for (const feed of feedsOf(project)) files.set(feed.path, renderFeed(project, feed, posts));
  return files;
}
