import { availableParallelism, totalmem } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { Limits } from '../config/schema.ts';
import { type Diagnostic, error, errorMessage } from '../diagnostic.ts';
import type { Job } from '../markdown/compile.ts';
import { limitError } from '../markdown/limits.ts';
import { takeThread } from './thread.ts';
import type { Setup } from './worker.ts';

/** An article as JSON, or why the thread could not make one. */
type Outcome = string | Diagnostic[];

interface Task {
  job: Job;
  resolve(outcome: Outcome): void;
}

interface Thread {
  worker: Worker;
  /** In the order in which they will be answered. */
  tasks: Task[];
  isReady: boolean;
  watchdog?: NodeJS.Timeout;
}

interface Pool {
  run(job: Job): Promise<Outcome>;
  close(): void;
}

// A thread has to warm up its own copy of the parser, which only pays when this much text had to wait.
const CHARACTERS_PER_THREAD = 600_000;
// Enough work to outlast the main thread's busy moments.
const TASKS_PER_THREAD = 24;
const MEMORY_PER_THREAD = 512 * 1024 * 1024;

const STOPPED = [error({}, 'Compiling the page was stopped.')];

const machineThreads = (): number => {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(availableParallelism(), 8, Math.floor(memory / MEMORY_PER_THREAD) - 1));
};

/**
 * Compiles in threads, which start when there is work for them. Besides using more cores, a thread
 * can have a larger young heap, and can be stopped when a page takes too long.
 */
export function createPool(setup: Promise<Setup>, limits: Limits): Pool {
  const forced = Number(process.env.SSG_WORKERS) || undefined;
  const maxThreads = forced ?? machineThreads();
  const threads = new Set<Thread>();
  let waiting: Task[] = [];
  let backlog = 0;
  let isClosed = false;

  function stop(thread: Thread): void {
    clearTimeout(thread.watchdog);
    threads.delete(thread);
    thread.worker.removeAllListeners().on('error', () => {});
    void thread.worker.terminate();
  }

  function giveUp(thread: Thread, diagnostics: Diagnostic[]): void {
    stop(thread);
    const [running, ...others] = thread.tasks;
    running?.resolve(diagnostics);
    waiting = [...others, ...waiting];
    dispatch();
  }

  function watch(thread: Thread): void {
    clearTimeout(thread.watchdog);
    const [running] = thread.tasks;
    if (!running || !thread.isReady) return;
    const expire = (): void => {
      if (threads.has(thread) && thread.tasks[0] === running) {
        giveUp(thread, [limitError({ line: 1 }, 'pageSeconds', limits)]);
      }
    };
    // An answer may be waiting behind the timer when the main thread was busy.
    thread.watchdog = setTimeout(() => setImmediate(expire), limits.pageSeconds * 1000);
  }

  function start(): void {
    const thread: Thread = { worker: takeThread(), tasks: [], isReady: false };
    const crash = (reason: string): void =>
      giveUp(thread, [error({ line: 1 }, `Compiling the page stopped: ${reason}`)]);
    thread.worker.on('message', (json: string | null) => {
      if (json === null) thread.isReady = true;
      else thread.tasks.shift()?.resolve(json);
      dispatch();
      watch(thread);
    });
    thread.worker.on('error', (thrown) => crash(errorMessage(thrown)));
    thread.worker.on('exit', () => crash('a plugin ended the thread.'));
    setup.then(
      (message) => thread.worker.postMessage({ setup: message }),
      () => {},
    );
    threads.add(thread);
  }

  function dispatch(): void {
    const wanted = forced ?? 1 + Math.floor(backlog / CHARACTERS_PER_THREAD);
    while (waiting.length > 0 && threads.size < Math.min(wanted, maxThreads)) start();
    while (waiting.length > 0) {
      const thread = [...threads].reduce((a, b) => (b.tasks.length < a.tasks.length ? b : a));
      const task = thread.tasks.length < TASKS_PER_THREAD ? waiting.shift() : undefined;
      if (!task) return;
      thread.worker.postMessage({ job: task.job });
      if (thread.tasks.push(task) === 1) watch(thread);
    }
  }

  return {
    run: (job) =>
      new Promise((resolve) => {
        if (isClosed) return resolve(STOPPED);
        backlog = waiting.length > 0 ? backlog + job.source.body.length : 0;
        waiting.push({ job, resolve });
        dispatch();
      }),
    close() {
      isClosed = true;
      const abandoned = [...waiting, ...[...threads].flatMap(({ tasks }) => tasks)];
      waiting = [];
      for (const thread of threads) stop(thread);
      for (const task of abandoned) task.resolve(STOPPED);
    },
  };
}
