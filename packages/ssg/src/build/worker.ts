/** A thread that compiles pages, one after the other. */
import { parentPort } from 'node:worker_threads';
import type { Site, Theme } from '../../../shared/src/page.ts';
import type { ConfigRequest } from '../config/load.ts';
import { createCompile, type Job } from '../markdown/compile.ts';
import { pluginsBySection } from '../markdown/plugins.ts';
import type { CompileSettings, Plugins } from '../markdown/unit.ts';
import { runScript } from '../script.ts';

export interface Setup {
  settings: CompileSettings;
  site: Site;
  themeCode: string;
  /** Set when there are plugins. Functions cannot be sent to a thread, so it loads the config itself. */
  configRequest?: ConfigRequest;
}

const NO_PLUGINS: Plugins = { remarkPlugins: [], rehypePlugins: [] };

async function prepare({ settings, site, themeCode, configRequest }: Setup): Promise<(job: Job) => Promise<void>> {
  const plugins =
    configRequest && pluginsBySection(await (await import('../config/load.ts')).loadConfig(configRequest));
  const compile = createCompile({ settings, site, theme: runScript(themeCode, 'theme') as Theme });
  return async (job) => {
    const article = await compile(job, plugins?.get(job.section) ?? NO_PLUGINS);
    // The cache wants JSON anyway, and one string crosses threads faster than many objects.
    parentPort?.postMessage(JSON.stringify(article));
  };
}

const prepared = new Promise<Setup>((resolve) => {
  parentPort?.on('message', (message: { setup: Setup } | { job: Job }) => {
    if ('setup' in message) resolve(message.setup);
    else queue = queue.then(async () => (await prepared)(message.job));
  });
}).then(prepare);

// An empty answer says that the thread is ready.
let queue: Promise<unknown> = prepared.then(() => parentPort?.postMessage(null));
