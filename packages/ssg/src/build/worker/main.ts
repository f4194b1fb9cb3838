/** A thread that runs jobs, one after the other. It loads the code for a kind of job when it first gets one. */

import module from 'node:module';
import { parentPort } from 'node:worker_threads';
import { errorMessage, SiteError } from '../../diagnostic.ts';
import { locateInModules } from '../../input/module.ts';
import { guardAgainstStrays } from '../../input/strays.ts';
import { findThrow } from '../../render/islands.ts';
import type { Answer, Context, Job } from '../messages.ts';
import { offTheClock } from './clock.ts';

// The main thread's call does not reach this one.
(module as { enableCompileCache?(): void }).enableCompileCache?.();

type Runner = (job: never, context: Context) => Answer | Promise<Answer>;

const LOADERS: Record<Job['kind'], () => Promise<Runner>> = {
  compile: async () => (await import('./compile.ts')).compileArticle,
  page: async () => (await import('./page.ts')).renderOnePage,
  evaluate: async () => (await import('./page.ts')).evaluate,
  group: async () => (await import('./search.ts')).mergeGroup,
  index: async () => (await import('./search.ts')).mergeIndex,
  write: async () => (await import('./write.ts')).write,
};
const runners = new Map<Job['kind'], Runner>();

async function loadRunner(kind: Job['kind']): Promise<Runner> {
  if (!runners.has(kind)) runners.set(kind, await offTheClock(LOADERS[kind]));
  return runners.get(kind) as Runner;
}

const context: Context = {};
const guard = guardAgainstStrays(
  (thrown) => (context.islands && findThrow(thrown, context.islands.map)) ?? locateInModules(thrown),
  (stray) => parentPort?.postMessage({ stray }),
);

async function answerMessage({ job, context: news }: { job: Job | 'settle'; context: Context }): Promise<Answer> {
  Object.assign(context, news);
  if (job === 'settle') return { diagnostics: await guard.settle() };
  try {
    return await (await loadRunner(job.kind))(job as never, context);
  } catch (thrown) {
    return thrown instanceof SiteError ? { diagnostics: thrown.diagnostics } : { failure: errorMessage(thrown) };
  }
}

// Nearly every thread needs it, and the first one is started long before its first job, which reports a failure.
let queue: Promise<unknown> = loadRunner('compile').catch(() => {});
parentPort?.on('message', (message) => {
  queue = queue.then(async () => parentPort?.postMessage(await answerMessage(message)));
});
