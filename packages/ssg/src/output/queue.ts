/** Shares the writing out: the first files to the main thread, which mostly waits, and the rest to the others. */
import { type Batch, type Writing, writeBatch } from './write.ts';

export interface WriteQueue {
  add(writing: Writing): void;
  /** Waits until all is on the disk, and throws the first failure. */
  flush(): Promise<void>;
  /** Drops what has not begun, and waits for what has. */
  stop(): Promise<void>;
}

const FILES_ON_MAIN_THREAD = 1000;
const FILES_PER_BATCH = 50;

export function createWriteQueue(
  folders: Omit<Batch, 'writings'>,
  writeInThread: (batch: Batch) => Promise<void>,
): WriteQueue {
  const waiting: Writing[] = [];
  const running: Promise<unknown>[] = [];
  const failures: unknown[] = [];
  let count = 0;
  let isStopped = false;

  function start(): void {
    const batch = { ...folders, writings: waiting.splice(0) };
    if (isStopped || failures.length > 0 || batch.writings.length === 0) return;
    count += batch.writings.length;
    const write = async (): Promise<void> => (count > FILES_ON_MAIN_THREAD ? writeInThread(batch) : writeBatch(batch));
    running.push(write().catch((thrown) => failures.push(thrown)));
  }

  return {
    add(writing) {
      if (waiting.push(writing) >= FILES_PER_BATCH) start();
    },
    async flush() {
      start();
      await Promise.all(running);
      if (failures.length > 0) throw failures[0];
    },
    async stop() {
      isStopped = true;
      await Promise.all(running);
    },
  };
}
