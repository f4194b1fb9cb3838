import { chmodSync, copyFileSync, existsSync, linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isCopy, type OutputFile } from '../bundle/assets.ts';
import type { Config } from '../config/types.ts';
import { type Diagnostic, describeFileError, fail, SiteError } from '../diagnostic.ts';
import { isInside, OUTPUT_MARKER } from '../input/files.ts';
import { createBacklog } from './backlog.ts';
import { isLocked, lock } from './lock.ts';
import { move } from './move.ts';
import { chooseWorkDir, settle } from './swap.ts';

/** What `ssg serve` needs to know of a build. */
type Addressing = Pick<Config, 'baseUrl' | 'trailingSlash'>;

/** A build that is being written. Until `commit`, the output folder is not touched. */
export interface Stage {
  /** The file is on the disk after `flush`. */
  write(path: string, file: OutputFile): void;
  flush(): void;
  /** Where the files are until `commit`. */
  dir: string;
  /** Gives a warning for what is left of the old output. */
  commit(site: Addressing): Promise<Diagnostic[]>;
  close(): Promise<void>;
}

const HINTS: Record<string, string> = {
  ENOSPC: 'Free some disk space.',
  ENAMETOOLONG: 'Give the page a shorter name or slug.',
  EEXIST: 'A file and a folder have the same path. Rename one of them.',
  EISDIR: 'A file and a folder have the same path. Rename one of them.',
  ENOTDIR: 'A file and a folder have the same path. Rename one of them.',
};

function failWriting(outDir: string, what: string, thrown: unknown): never {
  if (thrown instanceof SiteError) throw thrown;
  const hint = HINTS[(thrown as NodeJS.ErrnoException).code ?? ''] ?? 'Check the permissions and the free space.';
  fail({ file: outDir }, `Writing ${what} failed: ${describeFileError(thrown)}.`, hint);
}

/** Mends what a killed build left, before anything else can fail. A build that is still running is left alone. */
export async function recover(outDir: string): Promise<void> {
  const workDir = chooseWorkDir(outDir);
  if (existsSync(workDir) && !isLocked(workDir)) await (await openStage(outDir, () => {})).close();
}

/** Large files, which no plugin edits in one locale's folder alone. */
const MEDIA = /\.(png|jpe?g|gif|webp|avif|mp[34]|webm|mov|pdf|zip|woff2?|ttf)$/i;

/** Not every file system has hard links. */
function tryLink(existing: string, target: string): boolean {
  try {
    linkSync(existing, target);
    return true;
  } catch {
    return false;
  }
}

/** Each locale has the static files. `copies` holds where each was first put. */
function writeFile(target: string, file: OutputFile, copies: Map<string, string>): void {
  if (!isCopy(file)) {
    writeFileSync(target, file);
    return;
  }
  const first = copies.get(file.copyOf);
  if (first && tryLink(first, target)) return;
  if (MEDIA.test(target)) copies.set(file.copyOf, target);
  copyFileSync(file.copyOf, target);
  // A copy keeps the mode of its source, which may shut out the web server.
  chmodSync(target, 0o644);
}

export async function openStage(outDir: string, onWait: () => void): Promise<Stage> {
  const workDir = chooseWorkDir(outDir);
  const stageDir = join(workDir, 'new');
  const folders = new Set<string>();
  const copies = new Map<string, string>();
  let isClosed = false;
  const failed = (thrown: unknown): never => failWriting(outDir, 'the output', thrown);
  const unlock = await lock(workDir, onWait).catch(failed);

  const backlog = createBacklog();
  const writeLater: Stage['write'] = (path, file) =>
    backlog.add(() => write(path, file), isCopy(file) ? 0 : file.length);

  function write(path: string, file: OutputFile): void {
    // Pages that were under way when the build failed still arrive.
    if (isClosed) return;
    const target = join(stageDir, path);
    if (!isInside(target, stageDir)) fail({ file: outDir }, `The path ${path} leads out of the output folder.`);
    try {
      if (!folders.has(dirname(target))) mkdirSync(dirname(target), { recursive: true });
      folders.add(dirname(target));
      writeFile(target, file, copies);
    } catch (thrown) {
      failWriting(outDir, path, thrown);
    }
  }

  async function commit({ baseUrl, trailingSlash }: Addressing): Promise<Diagnostic[]> {
    backlog.flush();
    const slash = trailingSlash === true ? '' : `trailingSlash: ${trailingSlash}\n`;
    write(
      `/${OUTPUT_MARKER}`,
      `ssg wrote this folder, and replaces it with each build.\nbaseUrl: ${baseUrl}\n${slash}`,
    );
    try {
      move(stageDir, join(workDir, 'ready'));
      return await settle(outDir, workDir);
    } catch (thrown) {
      return failed(thrown);
    }
  }

  /** Whatever cannot be cleared now is cleared by the next build. The folder stays while another one waits in it. */
  async function close(): Promise<void> {
    isClosed = true;
    await settle(outDir, workDir).catch(() => {});
    unlock();
    await rmdir(workDir).catch(() => {});
  }

  await settle(outDir, workDir).catch((thrown) => close().then(() => failed(thrown)));
  return { dir: stageDir, write: writeLater, flush: backlog.flush, commit, close };
}
