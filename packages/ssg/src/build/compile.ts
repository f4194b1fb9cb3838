/** The second phase: the sources that a route shows, compiled and with their links resolved. */

import { dirname } from 'node:path';
import type { Modules } from '../bundle/islands.ts';
import { holdBlob } from '../cache/blob.ts';
import type { Config } from '../config/types.ts';
import { unwrapDiagnostics } from '../diagnostic.ts';
import { digest } from '../hash.ts';
import { findLayered, type Layer } from '../input/layers.ts';
import { isFile } from '../input/paths.ts';
import { readText } from '../input/text.ts';
import { mayReadFiles } from '../jobs/article-key.ts';
import type { CompiledArticle, Jobs } from '../jobs/jobs.ts';
import { findOrigin } from '../links/targets.ts';
import { type Article, type ArticleText, emptyArticle, emptyText } from '../markdown/article.ts';
import { pluginsBySection } from '../markdown/plugins.ts';
import { findCounterpart, isTranslation } from '../model/editions.ts';
import { listMarkdownPages } from '../model/route-facts.ts';
import type { MarkdownPage, Post, Route } from '../model/types.ts';
import { inLanes } from './lanes.ts';
import type { Project } from './read.ts';
import { type ResolvedArticle, resolveArticle } from './resolve.ts';

/** An article, as it stands on one page. */
export interface PlacedArticle extends ResolvedArticle {
  compiled: CompiledArticle;
  /** The route of the page that the article was written for. */
  path: string;
  /** The name of the article's entry in the bundle. Empty if it has no modules. */
  bundleName: string;
  isExcerpt: boolean;
}

export interface CompiledRoute {
  route: Route;
  /** The route's own article, or those of the posts that it lists. */
  articles: PlacedArticle[];
  originalIds?: Record<string, string>;
}

export const hasCode = ({ articles }: CompiledRoute): boolean => articles.some(({ modules }) => modules.length > 0);

function standIn(file: string, summary: Article, text: ArticleText): CompiledArticle {
  return { file, summary, blobs: [holdBlob(new TextEncoder().encode(JSON.stringify(text)))], seal: '' };
}

/** A page that could not be compiled is an empty one with an error. */
function compileWith(
  jobs: Jobs,
  config: Config,
  page: MarkdownPage | Post,
  layers?: Layer[],
): Promise<CompiledArticle> {
  const { source, section } = page;
  const summary = source.frontMatter.description === undefined ? config.keptTheme?.summarize(source.body) : undefined;
  return jobs
    .compile({ source, section, postTitle: 'date' in page ? page.title : undefined, summary, layers }, config)
    .catch((thrown) => standIn(source.file, { ...emptyArticle, diagnostics: unwrapDiagnostics(thrown) }, emptyText));
}

/** An untranslated page is compiled without the locale's layers, to be shared, unless it imports a translated file. */
async function compilePage(jobs: Jobs, config: Config, page: MarkdownPage): Promise<CompiledArticle> {
  const { layers } = config;
  const shared = isTranslation(page) ? undefined : await compileWith(jobs, config, page);
  const imported = layers.length > 0 ? Object.keys(shared?.summary.dependencies ?? {}) : [];
  return shared && imported.every((file) => findLayered(layers, file) === file)
    ? shared
    : compileWith(jobs, config, page, layers);
}

export const findDescription = async (jobs: Jobs, config: Config, page: MarkdownPage): Promise<string | undefined> =>
  page.source.frontMatter.description ?? (await compilePage(jobs, config, page)).summary.description;

/** Maps the id of each translated heading to the original's, if the two pages have the same outline. */
async function pairHeadings(
  jobs: Jobs,
  { config, editions }: Project,
  route: Route,
  { toc }: Article,
): Promise<CompiledRoute['originalIds']> {
  if (!('page' in route) || !isTranslation(route.page) || config.locale.isDefault) return undefined;
  const edition = editions.find(({ locale }) => locale.isDefault);
  const counterpart = edition && findCounterpart(edition, route);
  if (!counterpart || !('page' in counterpart) || isTranslation(counterpart.page)) return undefined;
  const originals = (await compileWith(jobs, edition.config, counterpart.page)).summary.toc;
  if (originals.length !== toc.length || toc.some(({ level }, index) => level !== originals[index]?.level))
    return undefined;
  return Object.fromEntries(toc.map(({ id }, index) => [id, originals[index]?.id ?? id]));
}

/** Docusaurus gives a page the site's config as a prop. Only a page that takes it is sent that data. */
const TAKES_CONFIG = /\(\s*\{[^(){}]*\bconfig\b|\bprops\.config\b|\bconfig\b[^=;]*\}\s*=\s*(this\.)?props\b/;

/** A React page is one island, or in a site whose articles are data, one hole. */
function wrapReactPage({ file, props = {}, modules = {} }: Extract<Route, { kind: 'react' }>): CompiledArticle {
  const imports = Object.values(modules).map(
    (path, index) => `import * as module${index} from ${JSON.stringify(path)};`,
  );
  const given = Object.keys(modules).map(
    (name, index) => `${JSON.stringify(name)}: module${index}.default ?? module${index}`,
  );
  const takesConfig = isFile(file) && TAKES_CONFIG.test(readText(file));
  if (takesConfig) imports.push("import useSiteContext from '@docusaurus/useDocusaurusContext';");
  const code = `import { createElement } from 'react';
    import * as page from ${JSON.stringify(file)};${imports.join('')}
    if (!page.default) throw new Error('it has no default export. If the file is not a page, start its name with "_".');
    const props = { ...${JSON.stringify(props)}, ${given} };
    export default [() => createElement(page.default, ${takesConfig ? '{ config: useSiteContext().siteConfig, ...props }' : 'props'})];`;
  const whole = { ...emptyText.whole, pieces: [{ island: 0 }] };
  return standIn(file, { ...emptyArticle, modules: [{ code: [code] }] }, { ...emptyText, whole });
}

const listPages = (route: Route): MarkdownPage[] =>
  route.kind === 'posts' ? route.posts : 'page' in route ? [route.page] : [];

/** Runs the owner's plugins on a route's pages. The jobs keep the articles, so `compileRoute` does not run them again. */
export async function runMarkdownPlugins(jobs: Jobs, config: Config, route: Route): Promise<void> {
  await Promise.all(listPages(route).map((page) => compilePage(jobs, config, page)));
}

/**
 * Compiles a project's pages for later, until `signal` says that their turn has come. It takes only those that follow
 * from their source alone, since the plugins of a locale that is yet to be read may write files.
 */
export async function compileAhead(jobs: Jobs, { config, targets }: Project, signal: AbortSignal): Promise<void> {
  const plugins = pluginsBySection(config);
  await inLanes(listMarkdownPages(targets.table.routes.values()), async (page) => {
    if (!signal.aborted && !plugins.has(page.section) && !mayReadFiles(page.source))
      await compilePage(jobs, config, page);
  });
}

/** Pages that import the same components have the same module, wherever they lie. */
function nameByCode(modules: Modules): string {
  const inputs = modules.map(({ code, file }) => [code, /['"`!]\.\.?[/'"]/.test(code) && dirname(file)]);
  return `page${digest(JSON.stringify(inputs), 10)}`;
}

export async function compileRoute(jobs: Jobs, project: Project, route: Route): Promise<CompiledRoute> {
  const { config, plan } = project;
  const origin = findOrigin(route, config.siteDir);
  async function show(compiled: CompiledArticle, isExcerpt: boolean, { path, root } = origin): Promise<PlacedArticle> {
    const linked = await resolveArticle(jobs, project, compiled, { path, root, version: origin.version });
    const name = (): string => (plan ? nameByCode(linked.modules) : `page${digest(path, 8)}`);
    return { compiled, path, isExcerpt, bundleName: linked.modules.length > 0 ? name() : '', ...linked };
  }
  if (route.kind === 'react' && !plan) return { route, articles: [await show(wrapReactPage(route), false)] };
  const texts =
    plan?.texts.get(route.path) ?? listPages(route).map((page) => ({ page, isExcerpt: route.kind === 'posts' }));
  const articles = await Promise.all(
    texts.map(async ({ page, isExcerpt }) => show(await compilePage(jobs, config, page), isExcerpt, page)),
  );
  const own = articles[0]?.compiled.summary;
  return { route, articles, originalIds: own && (await pairHeadings(jobs, project, route, own)) };
}
