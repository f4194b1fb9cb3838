/** A `PageJob`, to its `PageResult`. It runs in a thread, and knows nothing of any other page. */
import { escapeHtml } from '../../../shared/src/html.ts';
import type { HeadRequest, PageScope, Site } from '../../../shared/src/page.ts';
import type { PageRequest, ProseRenderer, RenderedPage, Theme } from '../../../shared/src/theme.ts';
import { createUrls } from '../../../shared/src/urls.ts';
import { SiteError } from '../diagnostic.ts';
import type { ArticleText } from '../markdown/article.ts';
import { highlightBlock } from '../markdown/code/code.ts';
import { readExportedToc } from '../markdown/steps/toc-entry.ts';
import type { Frame } from '../view/frame.ts';
import { type Body, mergeRequests, renderBody } from './body.ts';
import { findShownDescription } from './description.ts';
import { composeHead } from './head.ts';
import type { IslandRunner } from './islands.ts';
import type { PageJob, PageResult } from './job.ts';
import { readMarkup } from './read-markup.ts';
import { type ApiTools, deriveResult } from './result.ts';
import { placeTexts, type TextSource, toTree } from './texts.ts';

export interface PageTools {
  frame: Frame;
  theme: Theme;
  stock: ProseRenderer;
  islands?: IslandRunner;
  /** For a page of an API reference. */
  api?: ApiTools;
}

/** MDX or a component may render such a tag outside `<Head>`, and it counts only in the page's head. */
const findRobotsTags = (html: string): string => html.match(/<meta [^>]*(?<= )name="robots"[^>]*>/gi)?.join('') ?? '';

const BLOCK_MARKUP =
  /ssg-(?:(?<=class="ssg-)(?:steps|tiles?|files|badge|notes)[ "]|line(?<=<(?:ins|del) class="ssg-line)|focused[ "])/;

/** What a page's articles hold is known only once they are rendered, and most have no block. */
function linkBlockStyles(texts: string[], { blockStyles }: Frame): string {
  const hrefs = texts.some((html) => BLOCK_MARKUP.test(html)) ? blockStyles : [];
  return hrefs.map((href) => `<link rel="stylesheet" href="${escapeHtml(href)}">`).join('');
}

/** A description that was taken from the text holds only if the page's components show that text. */
function describeShown({ about, bodies, wholePages }: PageJob, html: string | undefined): PageJob['about'] {
  if (html === undefined || !(bodies[0]?.bundle || wholePages) || !about.description || about.hasOwnDescription)
    return about;
  return { ...about, description: findShownDescription(html, about.description) };
}

/** Renders a page whose articles are data. A throw is blamed on an article if the page renders without it. */
async function renderTrees(
  theme: Theme,
  request: PageRequest,
  sources: TextSource[],
  runner: IslandRunner,
): Promise<RenderedPage> {
  const render = async (shown: TextSource[]): Promise<RenderedPage> => {
    const trees = sources.map((source, index) =>
      shown.includes(source) ? toTree(source, index) : { root: '', index },
    );
    const texts = trees.map((tree) => ({ html: '', tree }));
    return theme.renderPage({ ...request, trees, content: placeTexts(request.content, texts) });
  };
  try {
    return await render(sources);
  } catch (thrown) {
    await render([]);
    for (const source of sources) {
      await render([source]).catch(() => {
        throw new SiteError([runner.explain(thrown, { file: source.file, line: 1 })]);
      });
    }
    throw thrown;
  }
}

/** The table of contents that a page's module exports. If that throws, rendering the page says so. */
function computeToc({ bodies: [own], tocLevels, page }: PageJob, runner?: IslandRunner): PageScope['toc'] {
  try {
    const toc = tocLevels && own?.bundle && readExportedToc(runner?.load(own.bundle.name)?.toc);
    return toc ? toc.filter(({ level }) => tocLevels.includes(level)) : page.toc;
  } catch {
    return page.toc;
  }
}

/** Throws what the theme throws. `articles` has one item for each of the job's bodies. */
export async function renderPage(
  job: PageJob,
  articles: { file: string; text: ArticleText }[],
  { frame, theme, stock, islands, api }: PageTools,
): Promise<PageResult> {
  const { lastUpdated, wholePages } = job;
  const dated = lastUpdated ? { ...frame.site, footer: { ...frame.site.footer, lastUpdated } } : frame.site;
  const site: Site = islands ? { ...dated, bareFiles: frame.bareFiles } : dated;
  const isList = job.page.kind === 'posts';
  const sources = articles.map((article, index) => ({ ...article, ...job.bodies[index] }) as TextSource);
  const page: PageScope = {
    ...job.page,
    site,
    toc: computeToc(job, islands),
    highlight: (code, language, meta) =>
      highlightBlock(code, language ?? frame.defaultLanguage, meta, frame.magicComments),
  };

  const { createElement } = stock.shared.react;
  const renderCards = (): string => stock.renderMarkup(createElement(stock.prose.DocCardList as never), page).html;
  const filled = wholePages ? [] : sources.map((source) => renderBody(source, page, renderCards, islands));
  const ownRequests = isList ? [] : filled.map(({ head }) => head);
  let asked: HeadRequest = { tags: '' };
  let { about } = job;
  const showsApi = page.kind === 'api' || sources.some(({ apiParts }) => apiParts);
  const request: PageRequest = {
    page: { ...page, wrapperClassName: ownRequests[0]?.wrapperClassName ?? page.wrapperClassName },
    content: placeTexts(
      job.content,
      filled.map(({ html }) => ({ html })),
    ),
    assets: {
      pageStyles: [
        ...new Set([...(showsApi ? frame.apiStyles : []), ...sources.flatMap(({ bundle }) => bundle?.styles ?? [])]),
      ],
      data: page.dataFiles,
      ...frame.assets,
    },
    wholePages,
    shared: frame.shared,
    reference:
      frame.shared && job.content.kind === 'api'
        ? stock.renderMarkup(createElement(stock.ApiView, { content: job.content }), page).html
        : undefined,
    findModule: (url) => islands?.load(/(\w+)-[^/]+$/.exec(url)?.[1] ?? ''),
    composeHead(ofTheme, texts) {
      const own = isList ? undefined : texts[0];
      asked = mergeRequests([ofTheme, ...ownRequests, { tags: findRobotsTags(own ?? '') }]);
      about = describeShown(job, own);
      const head = composeHead({ ...job, about }, asked, frame, createUrls(site));
      return { ...head, extra: linkBlockStyles(texts, frame) + head.extra };
    },
  };
  const rendered = await (wholePages && islands
    ? renderTrees(theme, request, sources, islands)
    : theme.renderPage(request));
  // A kept theme tells of its ids and links itself, so only search needs a text read.
  const isRead = !frame.shared || job.search;
  const readBody = (html: string): Body => ({ ...readMarkup(isRead ? html : ''), html, head: asked, diagnostics: [] });
  const bodies = wholePages ? rendered.texts.map(readBody) : filled;
  const shown = {
    title: asked.title ?? about.title ?? site.title,
    description: asked.description ?? about.description,
  };
  return deriveResult(job, { ...rendered, ...shown, bodies }, frame, api);
}
