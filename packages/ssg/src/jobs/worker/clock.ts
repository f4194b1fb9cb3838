import { workerData } from 'node:worker_threads';
import { setTimed } from '../turns.ts';

/** The time that `setUp` takes does not count towards the limit of the page that waits for it. */
export async function offTheClock<Result>(setUp: () => Promise<Result>): Promise<Result> {
  setTimed(workerData.turns, false);
  try {
    return await setUp();
  } finally {
    setTimed(workerData.turns, true);
  }
}
