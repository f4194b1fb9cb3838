/**
 * Which thread gets which job. V8 compiles and optimises code for each thread apart, so half of the threads compile
 * articles and the others render pages. That saves a seventh of a cold build's processor time.
 */
import type { Job } from './messages.ts';

const SPECIALITIES: Job['kind'][] = ['compile', 'page'];

export interface Specialist {
  speciality: Job['kind'];
  /** For how many more ticks of the pool's clock the thread stays idle before it helps with the other speciality. */
  patience: number;
  tasks: unknown[];
}

/** A thread holds enough tasks to outlast the main thread's busy moments. */
const TASKS_PER_THREAD = 24;
/** A thread that helps out leaves room for tasks of its own kind. */
const TASKS_WHILE_HELPING = 8;

/** What the next thread starts with. It takes the speciality that fewer of the others have. */
export function specialise(others: Specialist[]): Omit<Specialist, 'tasks'> {
  const compiling = others.filter(({ speciality }) => speciality === 'compile').length;
  return { speciality: compiling * 2 > others.length ? 'page' : 'compile', patience: 2 };
}

/** The index of the waiting task that `thread`, one of `threads`, should get next, or -1. */
export function chooseTask(waiting: { job: Job }[], thread: Specialist, threads: Specialist[]): number {
  if (thread.tasks.length >= TASKS_PER_THREAD || waiting.length === 0) return -1;
  const leftToOthers = SPECIALITIES.filter(
    (kind) => kind !== thread.speciality && threads.some(({ speciality }) => speciality === kind),
  );
  const index = waiting.findIndex(({ job }) => !leftToOthers.includes(job.kind));
  return index < 0 && thread.patience === 0 && thread.tasks.length < TASKS_WHILE_HELPING ? 0 : index;
}
