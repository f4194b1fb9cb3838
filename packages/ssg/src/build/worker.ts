/** A thread that runs jobs, one after the other. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import type { Theme } from '../../../shared/src/theme.ts';
import { type BlobRef, readBlob } from '../cache/blob.ts';
import { type Packed, pack } from '../cache/packet.ts';
import { error, errorMessage, SiteError } from '../diagnostic.ts';
import { type Group, indexGroup } from '../files/search/group.ts';
import { indexScope } from '../files/search/scope.ts';
import { distDir } from '../generator.ts';
import { locateInModules } from '../input/module.ts';
import { guardAgainstStrays } from '../input/strays.ts';
import { createCompile } from '../markdown/compile.ts';
import { pluginsBySection } from '../markdown/plugins.ts';
import type { Plugins } from '../markdown/unit.ts';
import { writeBatch } from '../output/write.ts';
import { findThrow, type IslandRunner, openIslands } from '../render/islands.ts';
import type { PageJob } from '../render/job.ts';
import { renderPage } from '../render/page.ts';
import { runScript } from '../script.ts';
import type { Answer, ClockSignal, Context, Job } from './messages.ts';
import { recordReads } from './reads.ts';

type JobOfKind<Kind> = Extract<Job, { kind: Kind }>;

const NO_PLUGINS: Plugins = { remarkPlugins: [], rehypePlugins: [] };

const readText = (blob: BlobRef): string => readBlob(blob).toString();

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
  const run = async (): Promise<Packed> => {
    const { article, text } = await compile(request, own ?? NO_PLUGINS);
    return pack(key, article, [JSON.stringify(text)], context.appender);
  };
  if (!own) return { packed: await run() };
  const { value: packed, reads, isVolatile } = await recordReads(run);
  return { packed, observed: { reads: { ...configReads, ...reads }, isVolatile } };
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
  const texts = articles.map(({ file, text }) => ({ file, text: JSON.parse(readText(text)) }));
  let islands: IslandRunner | undefined;
  const run = (): Packed => {
    provideData(siteData);
    islands = script && loadIslands(script);
    const tools = {
      frame: loadFrame(shared),
      theme: islands?.loadTheme() ?? stockTheme,
      siteDir: shared.siteDir,
      islands,
    };
    const page = renderPage(job, texts, tools);
    return pack(key, page.facts, [page.searchEntry, page.markdownCopy, page.feedHtml, page.html], context.appender);
  };
  try {
    if (!script) return { packed: run() };
    const { value: packed, ...observed } = await recordReads(run);
    return { packed, observed };
  } catch (thrown) {
    const place = islands?.findThrow(thrown) ?? { file: shared.configFile };
    const hint = job.hasOwnTheme ? 'Look at the parts of the theme that the site replaces.' : undefined;
    return { diagnostics: [error(place, `The theme threw while it rendered a page: ${errorMessage(thrown)}`, hint)] };
  }
}

function evaluate({ key, code }: JobOfKind<'evaluate'>): Answer {
  try {
    return { packed: pack(key, (runScript(code, 'ssg-parts.js') as { default: unknown }).default) };
  } catch (thrown) {
    return { diagnostics: [error({}, `A part of the theme threw while it was loaded: ${errorMessage(thrown)}`)] };
  }
}

function mergeGroup({ key, entries }: JobOfKind<'group'>, { appender }: Context): Answer {
  const { group, fragments } = indexGroup(entries.map(readText));
  return { packed: pack(key, {}, [JSON.stringify(group), ...fragments], appender) };
}

function mergeIndex({ key, groups }: JobOfKind<'index'>, { appender }: Context): Answer {
  function* readGroups(): Iterable<Group> {
    for (const group of groups) yield JSON.parse(readText(group));
  }
  const files = indexScope(readGroups());
  return { packed: pack(key, [...files.keys()], [...files.values()], appender) };
}

function write({ batch }: JobOfKind<'write'>): Answer {
  writeBatch(batch);
  return {};
}

async function runJob(job: Job, context: Context): Promise<Answer> {
  try {
    if (job.kind === 'evaluate') return evaluate(job);
    if (job.kind === 'group') return mergeGroup(job, context);
    if (job.kind === 'index') return mergeIndex(job, context);
    if (job.kind === 'write') return write(job);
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
    parentPort?.postMessage(await answerMessage(message));
  });
});
signal('resume');
