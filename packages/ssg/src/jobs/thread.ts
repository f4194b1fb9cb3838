import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { distDir } from '../generator.ts';
import { createTurns, type Turns } from './turns.ts';

export interface StartedThread {
  worker: Worker;
  turns: Turns;
}

export interface ThreadData {
  turns: Turns;
  /** Whether the thread has started before there is work for it. */
  isEarly: boolean;
}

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
