/** The second phase: the sources that a route shows, compiled and with their links resolved. */
import type { Modules } from '../bundle/islands.ts';
import { hasErrors, SiteError, unwrapDiagnostics } from '../diagnostic.ts';
import { digest } from '../hash.ts';
import { type LinkedArticle, linkArticle } from '../links/article.ts';
import type { Findings } from '../links/linker.ts';
import { findOrigin, type Targets } from '../links/targets.ts';
import { type Article, type ArticleText, emptyArticle, emptyText } from '../markdown/article.ts';
import { readSource } from '../markdown/source.ts';
import type { MarkdownPage, Post, Route } from '../model/types.ts';
import type { CompiledArticle, Jobs } from './jobs.ts';
import type { Project } from './read.ts';

/** An article, as it stands on one page. */
export interface Shown extends LinkedArticle {
  compiled: CompiledArticle;
  /** The route of the page that it was written for. */
  path: string;
  /** The name of its bundle, if it has modules. */
  bundleName: string;
}

export interface Draft {
  route: Route;
  /** The route's own article, or those of the posts that it lists. */
  articles: Shown[];
}

export const hasCode = ({ articles }: Draft): boolean => articles.some(({ modules }) => modules.length > 0);

function standIn(file: string, summary: Article, text: ArticleText): CompiledArticle {
  return { file, summary, blobs: [Buffer.from(JSON.stringify(text))], seal: '' };
}

/** A page that could not be compiled is an empty one with an error. */
function compilePage(jobs: Jobs, page: MarkdownPage | Post): Promise<CompiledArticle> {
  const { source, section } = page;
  return jobs
    .compile({ source, section, postTitle: 'date' in page ? page.title : undefined })
    .catch((thrown) => standIn(source.file, { ...emptyArticle, diagnostics: unwrapDiagnostics(thrown) }, emptyText));
}

export const findDescription = async (jobs: Jobs, page: MarkdownPage): Promise<string | undefined> =>
  page.source.frontMatter.description ?? (await compilePage(jobs, page)).summary.description;

/** A React page is one island. */
function wrapReactPage({ file, props = {}, modules = {} }: Extract<Route, { kind: 'react' }>): CompiledArticle {
  const imports = Object.values(modules).map(
    (path, index) => `import * as module${index} from ${JSON.stringify(path)};`,
  );
  const given = Object.keys(modules).map(
    (name, index) => `${JSON.stringify(name)}: module${index}.default ?? module${index}`,
  );
  const hasProps = Object.keys({ ...props, ...modules }).length > 0;
  const withProps = `import { createElement } from 'react';${imports.join('')}
    const props = { ...${JSON.stringify(props)}, ${given} };
    export default [() => createElement(page.default, props)];`;
  const code = `import * as page from ${JSON.stringify(file)};
    if (!page.default) throw new Error('it has no default export. If the file is not a page, start its name with "_".');
    ${hasProps ? withProps : 'export default [page.default];'}`;
  const whole = { ...emptyText.whole, parts: [{ island: 0 }] };
  return standIn(file, { ...emptyArticle, modules: [{ code: [code] }] }, { ...emptyText, whole });
}

export async function compileRoute(jobs: Jobs, targets: Targets, route: Route): Promise<Draft> {
  const origin = findOrigin(route, targets.config.siteDir);
  const show = (compiled: CompiledArticle, { path, root } = origin): Shown => ({
    compiled,
    path,
    bundleName: compiled.summary.modules.length > 0 ? `page${digest(path, 8)}` : '',
    ...linkArticle(targets, compiled.summary, compiled.file, { path, root, version: origin.version }),
  });
  if (route.kind === 'react') return { route, articles: [show(wrapReactPage(route))] };
  const pages = route.kind === 'posts' ? route.posts : 'page' in route ? [route.page] : [];
  return { route, articles: await Promise.all(pages.map(async (page) => show(await compilePage(jobs, page), page))) };
}

/** For a Markdown file that a component imports. It has no page, so its anchors are not checked. */
export async function compileAsModules(
  jobs: Jobs,
  { config, targets }: Pick<Project, 'config' | 'targets'>,
  file: string,
): Promise<{ modules: Modules; findings: Partial<Findings> }> {
  const { value: source, diagnostics: warnings } = readSource(file, {
    format: config.markdown.format,
    limits: config.limits,
  });
  const { summary } = await jobs.compile({ source, section: 'pages', asModule: true });
  const { modules, findings } = linkArticle(targets, summary, file, { path: '/', root: config.siteDir });
  if (hasErrors(findings.diagnostics)) throw new SiteError(findings.diagnostics);
  return { modules, findings: { diagnostics: [...warnings, ...findings.diagnostics], files: findings.files } };
}
