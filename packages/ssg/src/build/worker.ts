/** A thread that runs jobs, one after the other. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import type { Theme } from '../../../shared/src/theme.ts';
import { error, errorMessage, SiteError } from '../diagnostic.ts';
import { indexScope } from '../files/search/scope.ts';
import { distDir } from '../generator.ts';
import { digest } from '../hash.ts';
import { locateInModules } from '../input/module.ts';
import { guardAgainstStrays } from '../input/strays.ts';
import { createCompile } from '../markdown/compile.ts';
import { pluginsBySection } from '../markdown/plugins.ts';
import type { Plugins } from '../markdown/unit.ts';
import { findThrow, type IslandRunner, openIslands } from '../render/islands.ts';
import type { PageJob } from '../render/job.ts';
import { renderPage } from '../render/page.ts';
import { runScript } from '../script.ts';
import { cutAtLateMarks } from '../view/late.ts';
import type { Answer, ClockSignal, Context, IndexSummary, Job, PageSummary } from './messages.ts';
import { asBuffer, pack } from './packet.ts';
import { recordReads } from './reads.ts';

type JobOfKind<Kind> = Extract<Job, { kind: Kind }>;

const NO_PLUGINS: Plugins = { remarkPlugins: [], rehypePlugins: [] };

const signal = (clock: ClockSignal): void => parentPort?.postMessage(clock);

/** Does the work again only for another object than the last. */
function latest<Source, Result>(make: (source: Source) => Result): (source: Source) => Result {
  let known: { source: Source; result: Result } | undefined;
  return (source) => {
    if (!known || known.source !== source) known = { source, result: make(source) };
    return known.result;
  };
}

const stockTheme = runScript(readFileSync(join(distDir, 'theme.cjs'), 'utf8'), 'theme') as Theme;
const loadFrame = latest(({ json }: { json: string }) => JSON.parse(json));

const loadCompiler = latest(async ({ settings, config: request }: NonNullable<Context['compiler']>) => {
  const compile = createCompile(settings, stockTheme);
  if (!request) return { compile };
  signal('pause');
  const { loadConfig } = await import('./config.ts');
  const { value: loaded, reads } = await recordReads(() => loadConfig(request));
  signal('resume');
  return { compile, plugins: pluginsBySection(loaded.value), configReads: reads };
});

async function compileArticle({ key, request }: JobOfKind<'compile'>, context: Context): Promise<Answer> {
  const { compile, plugins, configReads } = await loadCompiler(context.compiler as NonNullable<Context['compiler']>);
  const own = plugins?.get(request.section);
  const run = async (): Promise<Buffer> => {
    const { article, text } = await compile(request, own ?? NO_PLUGINS);
    return pack(key, article, [JSON.stringify(text)]);
  };
  if (!own) return { packet: await run() };
  const { value: packet, reads, isVolatile } = await recordReads(run);
  return { packet, observed: { reads: { ...configReads, ...reads }, isVolatile } };
}

const loadIslands = latest((script: NonNullable<Context['islands']>) => openIslands(script, stockTheme));

const parsedData = new Map<string, (json: string) => unknown>();

/** In the browser, a page's data files set this global. */
function provideData(siteData: Record<string, string>): void {
  const values = Object.entries(siteData).map(([name, json]) => {
    if (!parsedData.has(name)) parsedData.set(name, latest(JSON.parse));
    return [name, parsedData.get(name)?.(json)];
  });
  Object.assign(globalThis, { ssgData: Object.fromEntries(values) });
}

async function renderOnePage({ key, json, articles, siteData }: JobOfKind<'page'>, context: Context): Promise<Answer> {
  const shared = context.frame as NonNullable<Context['frame']>;
  const job: PageJob = JSON.parse(json);
  const script = job.hasOwnTheme || job.bodies.some(({ bundle }) => bundle) ? context.islands : undefined;
  let islands: IslandRunner | undefined;
  const run = (): Buffer => {
    provideData(siteData);
    islands = script && loadIslands(script);
    const texts = articles.map(({ file, text }) => ({ file, text: JSON.parse(asBuffer(text).toString()) }));
    const tools = {
      frame: loadFrame(shared),
      theme: islands?.loadTheme() ?? stockTheme,
      siteDir: shared.siteDir,
      islands,
    };
    const page = renderPage(job, texts, tools);
    const { pieces, names } = cutAtLateMarks(page.html);
    const summary: PageSummary = { late: names, searchDigest: digest(page.searchEntry, 32), ...page.facts };
    return pack(key, summary, [page.searchEntry, page.markdownCopy, page.feedHtml, ...pieces]);
  };
  try {
    if (!script) return { packet: run() };
    const { value: packet, ...observed } = await recordReads(run);
    return { packet, observed };
  } catch (thrown) {
    const place = islands?.findThrow(thrown) ?? { file: shared.configFile };
    const hint = job.hasOwnTheme ? 'Look at the parts of the theme that the site replaces.' : undefined;
    return { diagnostics: [error(place, `The theme threw while it rendered a page: ${errorMessage(thrown)}`, hint)] };
  }
}

function evaluate({ key, code }: JobOfKind<'evaluate'>): Answer {
  try {
    return { packet: pack(key, (runScript(code, 'ssg-parts.js') as { default: unknown }).default, []) };
  } catch (thrown) {
    return { diagnostics: [error({}, `A part of the theme threw while it was loaded: ${errorMessage(thrown)}`)] };
  }
}

function mergeIndex({ key, entries }: JobOfKind<'index'>): Answer {
  const { folder, files } = indexScope(entries.map((entry) => asBuffer(entry).toString()));
  const summary: IndexSummary = { folder, names: [...files.keys()] };
  return { packet: pack(key, summary, [...files.values()]) };
}

async function runJob(job: Job, context: Context): Promise<Answer> {
  try {
    if (job.kind === 'evaluate') return evaluate(job);
    if (job.kind === 'index') return mergeIndex(job);
    return await (job.kind === 'compile' ? compileArticle(job, context) : renderOnePage(job, context));
  } catch (thrown) {
    if (!(thrown instanceof SiteError)) throw thrown;
    signal('resume');
    return { diagnostics: thrown.diagnostics };
  }
}

const context: Context = {};
let queue = Promise.resolve();
const guard = guardAgainstStrays(
  (thrown) => (context.islands && findThrow(thrown, context.islands.map)) ?? locateInModules(thrown),
  (stray) => parentPort?.postMessage({ stray }),
);

async function answerMessage({ job, context: news }: { job: Job | 'settle'; context: Context }): Promise<Answer> {
  Object.assign(context, news);
  if (job === 'settle') return { diagnostics: await guard.settle() };
  return runJob(job, context).catch((thrown) => ({ failure: errorMessage(thrown) }));
}

parentPort?.on('message', (message) => {
  queue = queue.then(async () => {
    const answer = await answerMessage(message);
    parentPort?.postMessage(answer, answer.packet && [answer.packet.buffer as ArrayBuffer]);
  });
});
signal('resume');
