/** A thread that runs jobs, one after the other. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import type { Theme } from '../../../shared/src/theme.ts';
import { error, errorMessage, SiteError } from '../diagnostic.ts';
import { indexScope } from '../files/search/scope.ts';
import { distDir } from '../generator.ts';
import { digest } from '../hash.ts';
import { createCompile } from '../markdown/compile.ts';
import { pluginsBySection } from '../markdown/plugins.ts';
import type { Plugins } from '../markdown/unit.ts';
import { openIslands } from '../render/islands.ts';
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
const loadTheme = latest((custom?: { code: string }) =>
  custom ? (runScript(custom.code, 'theme') as Theme) : stockTheme,
);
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

let islandsInUse: { script: object; theme: Theme; runner: ReturnType<typeof openIslands> } | undefined;

async function renderOnePage({ key, json, articles }: JobOfKind<'page'>, context: Context): Promise<Answer> {
  const shared = context.frame as NonNullable<Context['frame']>;
  const job: Parameters<typeof renderPage>[0] = JSON.parse(json);
  const script = job.bodies.some(({ bundle }) => bundle) ? context.islands : undefined;
  const isCustom = shared.customTheme !== undefined;
  const run = (): Buffer => {
    const theme = loadTheme(shared.customTheme);
    if (script && (islandsInUse?.script !== script || islandsInUse.theme !== theme)) {
      islandsInUse = { script, theme, runner: openIslands(script, theme, shared.siteDir) };
    }
    const texts = articles.map(({ file, text }) => ({ file, text: JSON.parse(asBuffer(text).toString()) }));
    const page = renderPage(job, texts, { frame: loadFrame(shared), theme, isCustom, islands: islandsInUse?.runner });
    const { pieces, names } = cutAtLateMarks(page.html);
    const summary: PageSummary = { late: names, searchDigest: digest(page.searchEntry, 32), ...page.facts };
    return pack(key, summary, [page.searchEntry, page.markdownCopy, page.feedHtml, ...pieces]);
  };
  try {
    if (!script && !isCustom) return { packet: run() };
    const { value: packet, ...observed } = await recordReads(run);
    return { packet, observed };
  } catch (thrown) {
    const hint = isCustom ? 'Look at the components that the config replaces.' : undefined;
    const message = `The theme threw while it rendered a page: ${errorMessage(thrown)}`;
    return { diagnostics: [error({ file: shared.configFile }, message, hint)] };
  }
}

function mergeIndex({ key, entries }: JobOfKind<'index'>): Answer {
  const { folder, files } = indexScope(entries.map((entry) => asBuffer(entry).toString()));
  const summary: IndexSummary = { folder, names: [...files.keys()] };
  return { packet: pack(key, summary, [...files.values()]) };
}

async function runJob(job: Job, context: Context): Promise<Answer> {
  try {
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
parentPort?.on('message', (message: { job: Job; context: Context }) => {
  queue = queue.then(async () => {
    const answer = await runJob(message.job, Object.assign(context, message.context));
    parentPort?.postMessage(answer, answer.packet && [answer.packet.buffer as ArrayBuffer]);
  });
});
signal('resume');
