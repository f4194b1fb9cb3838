import { availableParallelism, totalmem } from 'node:os';
import type { Worker } from 'node:worker_threads';
import type { Limits } from '../config/schema.ts';
import { type Diagnostic, error, errorMessage, type Place } from '../diagnostic.ts';
import { limitError } from '../markdown/limits.ts';
import type { Answer, ClockSignal, Context, Job } from './messages.ts';
import { takeThread } from './thread.ts';

export interface Task {
  job: Job;
  context: Context;
  /** Roughly what it costs, in characters of Markdown to compile. */
  weight: number;
  /** The page to blame. A task without one has no time limit. */
  place?: Place;
}

type Waiting = Task & { resolve(answer: Answer): void };

interface Thread {
  worker: Worker;
  /** In the order in which they will be answered. */
  tasks: Waiting[];
  context: Context;
  isClockRunning: boolean;
  watchdog?: NodeJS.Timeout;
}

export interface Pool {
  run(task: Task): Promise<Answer>;
  close(): void;
}

// A thread has to warm up its own copy of the parser, which only pays when this much work had to wait.
const WEIGHT_PER_THREAD = 600_000;
// Enough work to outlast the main thread's busy moments.
const TASKS_PER_THREAD = 24;
const MEMORY_PER_THREAD = 512 * 1024 * 1024;

const STOPPED: Answer = { diagnostics: [error({}, 'Building the page was stopped.')] };

const machineThreads = (): number => {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(availableParallelism(), 8, Math.floor(memory / MEMORY_PER_THREAD) - 1));
};

function send(thread: Thread, { job, context }: Task): void {
  const isNew = ([name, part]: [string, unknown]): boolean => part !== thread.context[name as keyof Context];
  const news: Context = Object.fromEntries(Object.entries(context).filter(isNew));
  Object.assign(thread.context, news);
  thread.worker.postMessage({ job, context: news });
}

/**
 * Runs jobs in threads, which start when there is work for them. Besides using more cores, a thread
 * can have a larger young heap, and can be stopped when a page takes too long.
 */
export function createPool(limits: Limits): Pool {
  const forced = Number(process.env.SSG_WORKERS) || undefined;
  const maxThreads = forced ?? machineThreads();
  const threads = new Set<Thread>();
  let waiting: Waiting[] = [];
  let backlog = 0;
  let isClosed = false;

  function stop(thread: Thread): void {
    clearTimeout(thread.watchdog);
    threads.delete(thread);
    thread.worker.removeAllListeners().on('error', () => {});
    void thread.worker.terminate();
  }

  function giveUp(thread: Thread, explain: (place: Place) => Diagnostic): void {
    stop(thread);
    const [running, ...others] = thread.tasks;
    running?.resolve({ diagnostics: [explain(running.place ?? {})] });
    waiting = [...others, ...waiting];
    dispatch();
  }

  function watch(thread: Thread): void {
    clearTimeout(thread.watchdog);
    const [running] = thread.tasks;
    if (!running?.place || !thread.isClockRunning) return;
    const expire = (): void => {
      if (threads.has(thread) && thread.tasks[0] === running)
        giveUp(thread, (place) => limitError(place, 'pageSeconds', limits));
    };
    // An answer may be waiting behind the timer when the main thread was busy.
    thread.watchdog = setTimeout(() => setImmediate(expire), limits.pageSeconds * 1000);
  }

  function start(): void {
    const thread: Thread = { worker: takeThread(), tasks: [], context: {}, isClockRunning: false };
    const crash = (reason: string): void =>
      giveUp(thread, (place) => error(place, `Building the page stopped: ${reason}`));
    thread.worker.on('message', (message: Answer | ClockSignal) => {
      if (typeof message === 'string') thread.isClockRunning = message === 'resume';
      else thread.tasks.shift()?.resolve(message);
      dispatch();
      watch(thread);
    });
    thread.worker.on('error', (thrown) => crash(errorMessage(thrown)));
    thread.worker.on('exit', () => crash('a plugin or a component ended the thread.'));
    threads.add(thread);
  }

  function dispatch(): void {
    const wanted = forced ?? 1 + Math.floor(backlog / WEIGHT_PER_THREAD);
    while (waiting.length > 0 && threads.size < Math.min(wanted, maxThreads)) start();
    while (waiting.length > 0) {
      const thread = [...threads].reduce((a, b) => (b.tasks.length < a.tasks.length ? b : a));
      const task = thread.tasks.length < TASKS_PER_THREAD ? waiting.shift() : undefined;
      if (!task) return;
      send(thread, task);
      if (thread.tasks.push(task) === 1) watch(thread);
    }
  }

  return {
    run: (task) =>
      new Promise((resolve) => {
        if (isClosed) return resolve(STOPPED);
        backlog = waiting.length > 0 ? backlog + task.weight : 0;
        waiting.push({ resolve, ...task });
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
