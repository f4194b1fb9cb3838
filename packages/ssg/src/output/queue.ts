/** Shares the writing out between the main thread and the others. */
import { type Batch, type Writing, writeBatch } from './write.ts';

export interface WriteQueue {
  add(writing: Writing): void;
  /** Has another thread make the folder of a file that will be added at the end, while this one is busy. */
  makeRoom(path: string): void;
  /** Waits until all is on the disk, and throws the first failure. */
  flush(): Promise<void>;
  /** Drops what has not begun, and waits for what has. */
  stop(): Promise<void>;
}

/** The main thread mostly waits while pages are built, so it writes the first files. */
const FILES_ON_MAIN_THREAD = 1000;
const FILES_PER_BATCH = 50;
/** A small site's folders are not worth a job. */
const PATHS_PER_ROOM_BATCH = 250;

export function createWriteQueue(
  folders: Omit<Batch, 'writings'>,
  writeInThread: (batch: Batch) => Promise<void>,
): WriteQueue {
  const waiting: Writing[] = [];
  const withoutRoom: Writing[] = [];
  const running: Promise<unknown>[] = [];
  const failures: unknown[] = [];
  let count = 0;
  let isStopped = false;

  function start(writings: Writing[], isForThread: boolean): void {
    if (isStopped || failures.length > 0 || writings.length === 0) return;
    const write = async (batch: Batch): Promise<void> => (isForThread ? writeInThread(batch) : writeBatch(batch));
    running.push(write({ ...folders, writings }).catch((thrown) => failures.push(thrown)));
  }

  function startWaiting(): void {
    count += waiting.length;
    start(waiting.splice(0), count > FILES_ON_MAIN_THREAD);
  }

  return {
    add(writing) {
      if (waiting.push(writing) >= FILES_PER_BATCH) startWaiting();
    },
    makeRoom(path) {
      if (withoutRoom.push({ path }) >= PATHS_PER_ROOM_BATCH) start(withoutRoom.splice(0), true);
    },
    async flush() {
      startWaiting();
      await Promise.all(running);
      if (failures.length > 0) throw failures[0];
    },
    async stop() {
      isStopped = true;
      await Promise.all(running);
    },
  };
}
