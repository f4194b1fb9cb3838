import { availableParallelism, totalmem } from 'node:os';
import type { Config } from '../config/types.ts';
import { type Diagnostic, error, errorMessage, type Place } from '../diagnostic.ts';
import type { Answer, Context, Job, Message, Stray } from './messages.ts';
import { explainOverrun, GIVEN_UP, type Listeners, OVERRUNS_ALLOWED, secondsBetweenNotices } from './overrun.ts';
import { chooseTask, type Specialist, specialise } from './speciality.ts';
import { type StartedThread, stopThread, takeThread } from './thread.ts';
import { cancelTurns, hasStarted, isTimed } from './turns.ts';

export interface Task {
  job: Job;
  context: Context;
  /** Roughly what the job costs, in characters of Markdown to compile. */
  weight: number;
  /** The page to blame. A task without one has no time limit. */
  place?: Place;
}

type Waiting = Task & { resolve(answer: Answer): void };

interface Thread extends StartedThread, Specialist {
  /** The thread's tasks, in the order in which it will answer them. */
  tasks: (Waiting & { turn: number })[];
  sent: number;
  /** By field of the context, the id of what the thread was last sent. */
  fieldIds: Map<string, string>;
  /** Time on the first task. It is counted in ticks, so that none passes while the process is suspended. */
  ticks: number;
}

export interface Pool {
  run(task: Task): Promise<Answer>;
  /** After the last job: waits for what the owner's code has left running, and tells of it. */
  drain(): Promise<Diagnostic[]>;
  /** Resolves when no thread runs any more. */
  close(): Promise<unknown>;
}

// A thread has to warm up its own copy of the code, which only pays when this much work had to wait.
// The second is the exception: it gets the core that the main thread leaves idle.
const WEIGHT_FOR_SECOND_THREAD = 100_000;
const WEIGHT_PER_THREAD = 600_000;
const MEMORY_PER_THREAD = 512 * 1024 * 1024;

const TICKS_PER_SECOND = 10;
// In `ssg dev`, pages that never end must leave threads for the others.
const SPARE_THREADS_OF_SERVER = 4;

const STOPPED_MESSAGE = 'Building the page was stopped.';
const STOPPED: Answer = { diagnostics: [error({}, STOPPED_MESSAGE)] };

/** Whether a job failed only because its pool was closed. */
export const isStopped = ({ message }: Diagnostic): boolean => message === STOPPED_MESSAGE;

const machineThreads = (): number => {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(availableParallelism(), 8, Math.floor(memory / MEMORY_PER_THREAD) - 1));
};

const isSlow = ({ ticks }: Thread): boolean => ticks >= TICKS_PER_SECOND;

function send(thread: Thread, task: Waiting): void {
  const news = Object.entries(task.context).filter(([name, field]) => field && field.id !== thread.fieldIds.get(name));
  for (const [name, { id }] of news) thread.fieldIds.set(name, id);
  const turn = thread.sent++;
  thread.tasks.push({ ...task, turn });
  thread.worker.postMessage({ job: task.job, turn, context: Object.fromEntries(news) } satisfies Message);
}

/**
 * Runs jobs in threads, which start when there is work for them. Besides using more cores, a thread
 * can have a larger young heap, and can be stopped when a page takes too long.
 */
export function createPool(config: Config, isServer: boolean, { onStray, onSlow }: Listeners): Pool {
  const { limits } = config;
  const forced = Number(process.env.SSG_WORKERS) || undefined;
  const maxThreads = forced ?? machineThreads();
  const threads = new Set<Thread>();
  const ending: Promise<unknown>[] = [];
  let waiting: Waiting[] = [];
  let backlog = 0;
  let isClosed = false;
  let overruns = 0;
  // An answer may be waiting behind the timer when the main thread was busy.
  const watchdog = setInterval(() => setImmediate(watch), 1000 / TICKS_PER_SECOND).unref();

  function detach(thread: Thread): void {
    threads.delete(thread);
    cancelTurns(thread.turns, thread.sent);
    thread.worker.removeAllListeners().on('error', () => {});
  }

  /** Fails the thread's first task, and gives the others to other threads. */
  function giveUp(thread: Thread, explain: (place: Place) => Diagnostic | Promise<Diagnostic>): void {
    detach(thread);
    const [running, ...others] = thread.tasks;
    const end = async (): Promise<unknown> => {
      running?.resolve({ diagnostics: [await explain(running.place ?? {})] });
      return thread.worker.terminate();
    };
    ending.push(end());
    waiting = [...others, ...waiting];
    dispatch();
  }

  function takeBackWaiting(thread: Thread): void {
    const firstCancelled = cancelTurns(thread.turns, thread.sent);
    waiting = [...thread.tasks.filter(({ turn }) => turn >= firstCancelled), ...waiting];
    thread.tasks = thread.tasks.filter(({ turn }) => turn < firstCancelled);
    dispatch();
  }

  function watch(): void {
    for (const thread of [...threads]) {
      const [first] = thread.tasks;
      const isPassedOver = !first && waiting.length > 0 && isTimed(thread.turns);
      if (isPassedOver && thread.patience > 0 && --thread.patience === 0) dispatch();
      if (!first?.place || !isTimed(thread.turns)) continue;
      const seconds = ++thread.ticks / TICKS_PER_SECOND;
      if (seconds > limits.pageSeconds) {
        if (!isServer) overruns++;
        giveUp(thread, (place) => explainOverrun(place, thread.worker.threadId, first.context, config));
        continue;
      }
      if (isSlow(thread) && hasStarted(thread.turns, first.turn)) takeBackWaiting(thread);
      if (seconds % secondsBetweenNotices(limits) === 0 && seconds < limits.pageSeconds) onSlow?.(first.place, seconds);
    }
  }

  function start(): Thread {
    const thread: Thread = {
      ...takeThread(),
      ...specialise([...threads]),
      tasks: [],
      sent: 0,
      fieldIds: new Map(),
      ticks: 0,
    };
    const crash = (reason: string): void =>
      giveUp(thread, (place) => error(place, `Building the page stopped: ${reason}`));
    thread.worker.on('message', (message: Answer | Stray) => {
      if ('stray' in message) onStray(message.stray);
      else if (message.failure !== undefined) crash(message.failure);
      else {
        thread.ticks = 0;
        const task = thread.tasks.shift();
        const diagnostics = message.diagnostics?.map((found) => ({ ...found, file: found.file ?? task?.place?.file }));
        task?.resolve({ ...message, diagnostics });
      }
      dispatch();
    });
    thread.worker.on('error', (thrown) => crash(errorMessage(thrown)));
    thread.worker.on('exit', () => crash('a plugin or a component ended the thread.'));
    threads.add(thread);
    return thread;
  }

  function dispatch(): void {
    if (overruns >= OVERRUNS_ALLOWED) for (const task of waiting.splice(0)) task.resolve(GIVEN_UP);
    if (waiting.length === 0) return;
    const wanted = forced ?? (backlog < WEIGHT_FOR_SECOND_THREAD ? 1 : 2) + Math.floor(backlog / WEIGHT_PER_THREAD);
    const allowed = maxThreads + (isServer ? SPARE_THREADS_OF_SERVER : 0);
    const moving = [...threads].filter((thread) => !isSlow(thread));
    while (moving.length < Math.min(wanted, maxThreads) && threads.size < allowed) moving.push(start());
    const taking = [...moving];
    while (taking.length > 0) {
      const thread = taking.reduce((a, b) => (b.tasks.length < a.tasks.length ? b : a));
      const index = chooseTask(waiting, thread, moving);
      if (index < 0) taking.splice(taking.indexOf(thread), 1);
      else send(thread, waiting.splice(index, 1)[0] as Waiting);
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
    async drain() {
      const ask = (thread: Thread): Promise<Answer> =>
        new Promise((resolve) => send(thread, { job: { kind: 'drain' }, context: {}, weight: 0, place: {}, resolve }));
      return (await Promise.all([...threads].map(ask))).flatMap(({ diagnostics = [] }) => diagnostics);
    },
    close() {
      clearInterval(watchdog);
      isClosed = true;
      const abandoned = [...waiting, ...[...threads].flatMap(({ tasks }) => tasks)];
      waiting = [];
      for (const thread of threads) {
        detach(thread);
        ending.push(stopThread(thread));
      }
      for (const task of abandoned) task.resolve(STOPPED);
      return Promise.all(ending);
    },
  };
}
