import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { watch } from 'chokidar';
import { type Diagnostic, errorMessage, warning } from '../diagnostic.ts';
import { isIgnoredName, OUTPUT_MARKER } from '../input/files.ts';

export interface Watcher {
  /** Paths inside a folder that is already watched cost nothing. */
  add(paths: Iterable<string>): void;
  /** Setting up the watches takes a while, so until this call paths are only noted. */
  start(): void;
}

interface Listeners {
  /** At once, for every sign of a change. */
  onTouch(): void;
  /** When things have gone quiet. */
  onSettled(files: string[]): void;
  onProblem(problem: Diagnostic): void;
}

const QUIET_MS = 4;
/** An editor may empty or remove a file before it writes it. */
const HALF_SAVED_MS = 120;

export function createWatcher(usePolling: boolean, { onTouch, onSettled, onProblem }: Listeners): Watcher {
  const roots: string[] = [];
  let isStarted = false;
  const isIgnored = (path: string): boolean => !roots.includes(path) && isIgnoredName(basename(path));
  const watcher = watch([], {
    usePolling,
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored: (path, stats) => isIgnored(path) || Boolean(stats?.isDirectory() && existsSync(join(path, OUTPUT_MARKER))),
  });

  const touched = new Set<string>();
  let timer: NodeJS.Timeout | undefined;
  function settle(isPatient: boolean): void {
    if (
      isPatient &&
      [...touched].some((path) => !existsSync(path) || statSync(path, { throwIfNoEntry: false })?.size === 0)
    ) {
      timer = setTimeout(settle, HALF_SAVED_MS, false);
      return;
    }
    const files = [...touched];
    touched.clear();
    onSettled(files);
  }
  function touch(path?: string): void {
    if (path && isIgnored(path)) return;
    if (path) touched.add(path);
    onTouch();
    clearTimeout(timer);
    timer = setTimeout(settle, QUIET_MS, true);
  }

  watcher.on('all', (_event, path) => touch(path));
  // chokidar drops a change that follows another within 50 ms; its raw events have them all.
  watcher.on('raw', (_event, name) => name && !isIgnoredName(basename(name)) && touch());
  // What changed while the watches were being set up went unseen.
  watcher.on('ready', () => touch());
  let hasWarned = false;
  watcher.on('error', (thrown) => {
    if (!hasWarned)
      onProblem(warning({}, `Some files cannot be watched: ${errorMessage(thrown)}`, 'Start again with --poll.'));
    hasWarned = true;
  });

  return {
    add(paths) {
      for (const path of paths) {
        if (roots.some((root) => path === root || path.startsWith(root + sep)) || !existsSync(dirname(path))) continue;
        roots.push(path);
        if (isStarted) watcher.add(path);
      }
    },
    start() {
      isStarted = true;
      watcher.add([...roots]);
    },
  };
}
