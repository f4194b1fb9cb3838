/** A thread that runs jobs, one after the other. */

import { parentPort, workerData } from 'node:worker_threads';
import { errorMessage, type Place, SiteError } from '../../diagnostic.ts';
import { locateInModules } from '../../input/source-map.ts';
import { guardAgainstStrays } from '../../input/strays.ts';
import { loadNativeParser } from '../../markdown/parse/native/parse.ts';
import { writeBatch } from '../../output/write.ts';
import { findThrow } from '../../render/islands.ts';
import type { Answer, Context, Job, Message } from '../messages.ts';
import type { ThreadData } from '../thread.ts';
import { setTimed, takeTurn } from '../turns.ts';
import { compileInThread } from './compile.ts';
import { renderOnePage } from './page.ts';
import { adoptProcess } from './process.ts';
import { mergeGroup, mergeIndex } from './search.ts';

const { turns, isEarly }: ThreadData = workerData;
const context: Context = {};
const locate = (thrown: unknown): Place | undefined =>
  (context.islands && findThrow(thrown, context.islands.map)) ?? locateInModules(thrown);
const guard = guardAgainstStrays(locate, (stray) => parentPort?.postMessage({ stray }));

async function runJob(job: Job): Promise<Answer> {
  if (job.kind === 'compile') return compileInThread(job, context);
  if (job.kind === 'page') return renderOnePage(job, context);
  if (job.kind === 'group') return mergeGroup(job, context);
  if (job.kind === 'index') return mergeIndex(job, context);
  if (job.kind === 'drain') return { diagnostics: await guard.drain() };
  if (job.kind === 'image') return (await import('./pictures.ts')).resizeInThread(job, context);
  if (job.kind === 'card') return (await import('./pictures.ts')).drawInThread(job, context);
  if (job.kind !== 'write') return (await import('./api.ts')).runApiJob(job, context);
  writeBatch(job.batch);
  return {};
}

async function answerMessage({ job, turn, context: news }: Message): Promise<void> {
  Object.assign(context, news);
  if (news.owner) adoptProcess(news.owner);
  if (!takeTurn(turns, turn)) return;
  const answer = await runJob(job).catch((thrown) =>
    thrown instanceof SiteError ? { diagnostics: thrown.diagnostics } : { failure: errorMessage(thrown) },
  );
  parentPort?.postMessage(answer);
}

// An early thread gets here while the site is still being read.
if (isEarly) void loadNativeParser();
let queue = Promise.resolve();
parentPort?.on('message', (message: Message) => {
  queue = queue.then(() => answerMessage(message));
});
setTimed(turns, true);
