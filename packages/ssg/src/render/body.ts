/** Fills in the placeholders of a compiled article, for one page. */

import { escapeHtml } from '../../../shared/src/html.ts';
import { decodeUrl, hrefOf } from '../../../shared/src/urls.ts';
import type { Modules } from '../bundle/islands.ts';
import { hasErrors, SiteError } from '../diagnostic.ts';
import { digest } from '../hash.ts';
import type { Resolved } from '../links/resolve.ts';
import { type Origin, originOf } from '../links/targets.ts';
import { type Article, emptyArticle, islandPlaceholder, LINK_PLACEHOLDERS } from '../markdown/article.ts';
import { readSource } from '../markdown/source.ts';
import type { MarkdownPage, Post, Route } from '../model/types.ts';
import { type Findings, noFindings } from './findings.ts';
import type { Renderer } from './renderer.ts';

/** An article with its URLs in place. Its islands are still placeholders. */
export interface Body extends Omit<Article, 'links' | 'modules' | 'diagnostics'> {
  file: string;
  path: string;
  modules: Modules;
  /** The name of its bundle, if it has modules. */
  bundleName: string;
  /** Every href that came from a placeholder, and so has been checked. */
  hrefs: Set<string | undefined>;
}

/** For the tag around `offset`. With its size known, an image does not push the text about when it loads. */
function sizeAttributes(size: Resolved['size'], html: string, offset: number): string {
  if (!size?.width || !size.height) return '';
  const tag = html.slice(html.lastIndexOf('<', offset), html.indexOf('>', offset));
  const isUnsizedImage = tag.startsWith('<img') && !/ (width|height)=|[";]height:/.test(tag);
  return isUnsizedImage ? ` width="${size.width}" height="${size.height}"` : '';
}

function fillHtml(html: string, hrefOfLink: (index: number) => Resolved): string {
  return html.replace(
    LINK_PLACEHOLDERS,
    (_, attribute: string | undefined, inAttribute: string, alone: string, offset: number) => {
      const { href, size } = hrefOfLink(Number(inAttribute ?? alone));
      if (!attribute) return escapeHtml(href ?? '');
      if (href === undefined) return '';
      return ` ${attribute}="${escapeHtml(href)}"${sizeAttributes(size, html, offset)}`;
    },
  );
}

function fillText(text: string, hrefOfLink: (index: number) => string): string {
  return text.replace(LINK_PLACEHOLDERS, (_, attribute: string | undefined, inAttribute: string, alone: string) => {
    const href = hrefOfLink(Number(inAttribute ?? alone));
    return attribute ? ` ${attribute}="${href}"` : href;
  });
}

function fill({ resolve, config }: Renderer, article: Article, file: string, origin: Origin, findings: Findings): Body {
  const { links, modules, diagnostics, ...rest } = article;
  findings.diagnostics.push(...diagnostics.map((diagnostic) => ({ ...diagnostic, file: diagnostic.file ?? file })));
  const resolved = links.map((link) => resolve({ file, ...link }, origin, findings));

  const anywhere = (index: number): Resolved => resolved[index] ?? {};
  const ownHref = hrefOf(config.baseUrl, origin.path);
  const onThePage = (index: number): Resolved => {
    const { href } = anywhere(index);
    return links[index]?.url.startsWith('#') && href?.startsWith(ownHref)
      ? { href: href.slice(ownHref.length) || '#' }
      : anywhere(index);
  };
  const absolute = (index: number): string => {
    const { href = decodeUrl(links[index]?.url ?? '') } = anywhere(index);
    return href.startsWith('/') ? (config.url ?? '') + href : href;
  };
  return {
    file,
    path: origin.path,
    ...rest,
    html: fillHtml(article.html, onThePage),
    excerpt: article.excerpt && { ...article.excerpt, html: fillHtml(article.excerpt.html, anywhere) },
    markdown: fillText(article.markdown, absolute),
    modules: modules.map((module) => ({
      file: module.file ?? file,
      code: fillText(module.code, (index) => anywhere(index).href ?? '#'),
    })),
    bundleName: `page${digest(origin.path, 8)}`,
    hrefs: new Set(resolved.map(({ href }) => href)),
  };
}

function compilePage({ compiler }: Pick<Renderer, 'compiler'>, page: MarkdownPage | Post): Promise<Article> {
  return compiler.compile({
    source: page.source,
    section: page.section,
    postTitle: 'date' in page ? page.title : undefined,
  });
}

export async function descriptionOf(
  renderer: Pick<Renderer, 'compiler'>,
  page: MarkdownPage,
): Promise<string | undefined> {
  return page.source.frontMatter.description ?? (await compilePage(renderer, page)).description;
}

/** A React page is one island. */
function reactArticle(file: string): Article {
  const code = `import * as page from ${JSON.stringify(file)};
    if (!page.default) throw new Error('it has no default export. If the file is not a page, start its name with "_".');
    export default [page.default];`;
  return { ...emptyArticle, html: islandPlaceholder(0), islands: [1], modules: [{ code }] };
}

/** The bodies that a route shows: its own, or those of the posts that it lists. */
export async function loadBodies(renderer: Renderer, route: Route, findings: Findings): Promise<Body[]> {
  const origin = originOf(route, renderer.config.siteDir);
  if (route.kind === 'react') return [fill(renderer, reactArticle(route.file), route.file, origin, findings)];
  const pages = route.kind === 'posts' ? route.posts : 'page' in route ? [route.page] : [];
  return Promise.all(
    pages.map(async (page) => {
      const article = await compilePage(renderer, page);
      return fill(renderer, article, page.source.file, { ...origin, path: page.path, root: page.root }, findings);
    }),
  );
}

/** For a Markdown file that a component imports. */
export async function loadAsModules(renderer: Renderer, file: string, findings: Findings): Promise<Modules> {
  const { config, compiler } = renderer;
  const source = readSource(file, { format: config.markdown.format, limits: config.limits }, findings.diagnostics);
  const article = await compiler.compile({ source, section: 'pages', asModule: true });
  const own = { ...noFindings(), files: findings.files };
  const { modules } = fill(renderer, article, file, { path: '/', root: config.siteDir }, own);
  if (hasErrors(own.diagnostics)) throw new SiteError(own.diagnostics);
  findings.diagnostics.push(...own.diagnostics);
  return modules;
}
