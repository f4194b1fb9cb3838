/** Puts writing off until the main thread has nothing else to do, as while a thread merges the search index. */

export interface Backlog {
  /** `bytes` is the memory that the task holds. It throws what an earlier task has thrown. */
  add(task: () => void, bytes: number): void;
  /** Runs all that is left. */
  flush(): void;
}

const MAX_BYTES = 48 * 1024 * 1024;
// Few enough that a thread which waits for its next job gets it soon.
const TASKS_PER_TURN = 16;

export function createBacklog(): Backlog {
  const waiting = new Set<{ task: () => void; bytes: number }>();
  let held = 0;
  let isScheduled = false;
  let failure: { thrown: unknown } | undefined;

  function runWhile(shouldGoOn: () => boolean): void {
    if (failure) throw failure.thrown;
    for (const entry of waiting) {
      if (!shouldGoOn()) return;
      waiting.delete(entry);
      held -= entry.bytes;
      entry.task();
    }
  }

  function takeTurn(): void {
    let left = TASKS_PER_TURN;
    try {
      runWhile(() => left-- > 0);
      isScheduled = waiting.size > 0;
      if (isScheduled) setImmediate(takeTurn);
    } catch (thrown) {
      failure = { thrown };
    }
  }

  return {
    add(task, bytes) {
      waiting.add({ task, bytes });
      held += bytes;
      runWhile(() => held > MAX_BYTES);
      if (!isScheduled) setImmediate(takeTurn);
      isScheduled = true;
    },
    flush: () => runWhile(() => true),
  };
}
