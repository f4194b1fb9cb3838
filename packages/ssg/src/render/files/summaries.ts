/** The files beside the pages: what each is called, and what is in it. */
import { hash } from 'node:crypto';
import { compareText } from '../../config/files.ts';
import { hrefOf } from '../../config/url.ts';
import type { Route } from '../../model/types.ts';
import type { Project } from '../project.ts';
import type { RenderedPage } from '../route.ts';
import { escapeXml, type FeedPost, feedPosts, feedsOf, renderFeed } from './feeds.ts';
import { redirectScript } from './redirects.ts';

/** What is kept of a page once it is written. */
export interface PageSummary extends Pick<RenderedPage, 'route' | 'title' | 'description' | 'noindex'> {
  /** Only for posts. */
  html?: string;
  scriptSources: string[];
}

const POLICY = '/content-security-policy.txt';

export const markdownCopyPath = (route: string): string => (route === '/' ? '/index.md' : `${route.slice(0, -1)}.md`);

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

const escapeMarkdown = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*[\]<]|(?<!\w)_/g, '\\$&');

export function markdownCopyOf({ title, body }: RenderedPage): string {
  const heading = body?.heading || body?.hasOwnH1 ? '' : `# ${escapeMarkdown(title)}\n\n`;
  return `${heading}${body?.markdown ?? ''}\n`;
}

/** What a policy has to allow for the page's scripts: a hash for each inline one, and the origins of the others. */
function scriptSourcesOf(html: string): string[] {
  return [...html.matchAll(/<script\b(?![^>]*type="application\/(?:ld\+)?json")([^>]*)>([\s\S]*?)<\/script>/g)].flatMap(
    ([, attributes = '', code = '']) => {
      const origin = / src="(?:https?:)?\/\/([\w.:-]+)/.exec(attributes)?.[1];
      if (origin || !code) return origin ? `https://${origin}` : [];
      return `'sha256-${hash('sha256', code, 'base64')}'`;
    },
  );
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

function policy(pages: PageSummary[]): string {
  const sources = [
    ...new Set([...scriptSourcesOf(redirectScript), ...pages.flatMap(({ scriptSources }) => scriptSources)]),
  ].sort();
  return `${[
    "default-src 'self'",
    ['script-src', "'self'", ...sources].join(' '),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: https:",
    "media-src 'self' https:",
    "frame-src 'self' https:",
    "object-src 'none'",
    "base-uri 'self'",
  ].join('; ')}\n`;
}

function sitemap({ config }: Project, pages: PageSummary[]): string {
  const urls = pages
    .filter(({ noindex }) => !noindex)
    .map(({ route }) => config.url + hrefOf(config.baseUrl, route.path));
  const entries = urls.sort(compareText).map((url) => `<url><loc>${escapeXml(url)}</loc></url>\n`);
  return `<?xml version="1.0" encoding="utf-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</urlset>\n`;
}

function llmsText({ config, table }: Project, pages: PageSummary[]): string {
  const sections = new Map<string, string[]>();
  const headingOf = (route: Route): string | undefined => {
    if (route.kind !== 'doc')
      return route.kind === 'api' ? 'API reference' : route.kind === 'post' ? config.blog?.blogTitle : undefined;
    const { space, label } = route.version;
    const hasVersions = table.spaces.some(({ id, versions }) => id === space.id && versions.length > 1);
    return `${space.id === 'default' ? 'Docs' : space.id}${hasVersions ? ` (${label})` : ''}`;
  };
  for (const { route, title, description } of pages) {
    const heading = headingOf(route);
    if (!heading || ('page' in route && route.page.visibility !== 'listed')) continue;
    const url =
      (config.url ?? '') + hrefOf(config.baseUrl, route.kind === 'doc' ? markdownCopyPath(route.path) : route.path);
    const lines = sections.get(heading) ?? [];
    lines.push(`- [${escapeMarkdown(title)}](${url})${description ? `: ${escapeMarkdown(description)}` : ''}`);
    sections.set(heading, lines);
  }
  const opening = [
    `# ${escapeMarkdown(config.title)}`,
    ...(config.tagline ? [`> ${escapeMarkdown(config.tagline)}`] : []),
  ];
  return `${[...opening, ...[...sections].map(([heading, lines]) => `## ${escapeMarkdown(heading)}\n\n${lines.join('\n')}`)].join('\n\n')}\n`;
}

/** The files that sum up all pages. `pages` is in the order of the route table. */
export function summaryFiles(project: Project, pages: PageSummary[]): Map<string, string> {
  const files = new Map([[POLICY, policy(pages)]]);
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
