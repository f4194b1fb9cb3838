import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { distDir } from '../generator.ts';
import { createTurns, isTimed, type Turns } from './turns.ts';

export interface StartedThread {
  worker: Worker;
  turns: Turns;
}

export interface ThreadData {
  turns: Turns;
  /** Whether the thread has started before there is work for it. */
  isEarly: boolean;
}

const SET_UP_PATIENCE_MS = 5000;
const POLL_MS = 10;

let spare: StartedThread | undefined;

function start(isEarly: boolean): StartedThread {
  const resourceLimits = { maxYoungGenerationSizeMb: 24, stackSizeMb: 8 };
  const turns = createTurns();
  const workerData: ThreadData = { turns, isEarly };
  return { worker: new Worker(join(distDir, 'worker.js'), { resourceLimits, execArgv: [], workerData }), turns };
}

/** Lets the first thread load its code while this one loads its own. Unused, it keeps nothing alive. */
export function startThreadEarly(): void {
  spare = start(true);
  spare.worker.unref();
}

export function takeThread(): StartedThread {
  const thread = spare ?? start(false);
  spare = undefined;
  thread.worker.ref();
  return thread;
}

/**
 * Node aborts the whole process when a thread is stopped in a `require` of an ES module. A config may have one, so a
 * thread that is still loading the config gets some time to finish.
 */
export async function stopThread({ worker, turns }: StartedThread): Promise<unknown> {
  for (let waited = 0; !isTimed(turns) && waited < SET_UP_PATIENCE_MS; waited += POLL_MS) await sleep(POLL_MS);
  return worker.terminate();
}
