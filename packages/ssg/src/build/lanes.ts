import { setImmediate } from 'node:timers/promises';

/** How many pages are on their way at once: enough to keep the threads busy, and a bound on memory. */
const LANES = 256;

/**
 * Does the work for each item, many at a time. Work that the cache answers never leaves this thread, so all lanes pause
 * now and then, and the other threads get their next jobs.
 */
export async function inLanes<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.entries();
  let pause: Promise<void> | undefined;
  const lane = async (): Promise<void> => {
    for (const [index, item] of queue) {
      if (index >= LANES && index % LANES === 0) pause = setImmediate();
      await pause;
      await work(item);
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}
