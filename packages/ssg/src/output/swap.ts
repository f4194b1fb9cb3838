/**
 * A build is written to `new`, and renamed to `ready` when it is complete. From then on the swap
 * can be finished from whatever point it stopped at, so recovery is the same code as the swap.
 */
import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { readdir, rmdir, unlink } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { OUTPUT_MARKER } from '../input/files.ts';
import { checkReplaceable, WORK_FOLDER } from './guard.ts';

function canBeRenamed(dir: string): boolean {
  try {
    accessSync(dirname(dir), constants.W_OK);
    if (statSync(dir).dev !== statSync(dirname(dir)).dev) return false;
    // A bind mount can be on the same device as its parent.
    const mounts = existsSync('/proc/self/mountinfo') ? readFileSync('/proc/self/mountinfo', 'utf8') : '';
    return !mounts.split('\n').some((line) => line.split(' ')[4] === dir.replaceAll(' ', '\\040'));
  } catch {
    return false;
  }
}

/** Beside the output, or inside it when it is a mount point or its parent is read-only. */
export function chooseWorkDir(outDir: string): string {
  const isInside = existsSync(outDir) && !canBeRenamed(outDir);
  return isInside ? join(outDir, WORK_FOLDER) : join(dirname(outDir), `.${basename(outDir)}${WORK_FOLDER}`);
}

function swapFolder(outDir: string, workDir: string): void {
  const [ready, old] = [join(workDir, 'ready'), join(workDir, 'old')];
  if (existsSync(ready)) {
    if (existsSync(outDir)) renameSync(outDir, existsSync(old) ? join(old, 'second') : old);
    renameSync(ready, outDir);
  }
  if (!existsSync(join(old, '.git'))) return;
  mkdirSync(outDir, { recursive: true });
  renameSync(join(old, '.git'), join(outDir, '.git'));
}

function swapContents(outDir: string, workDir: string): void {
  const [ready, old, arriving] = [join(workDir, 'ready'), join(workDir, 'old'), join(workDir, 'arriving')];
  if (existsSync(ready)) {
    mkdirSync(old, { recursive: true });
    const staying = [WORK_FOLDER, OUTPUT_MARKER, '.git', 'lost+found'];
    for (const name of readdirSync(outDir))
      if (!staying.includes(name)) renameSync(join(outDir, name), join(old, name));
    renameSync(ready, arriving);
  }
  if (!existsSync(arriving)) return;
  // The marker goes first, so that a half-filled folder is known to be ours.
  const names = readdirSync(arriving).sort((a, b) => Number(b === OUTPUT_MARKER) - Number(a === OUTPUT_MARKER));
  for (const name of names) renameSync(join(arriving, name), join(outDir, name));
}

/** Removing files mostly waits for the disk. This overlaps the waits, and takes half the time of `rm`. */
async function removeFolder(dir: string): Promise<void> {
  const entries = await readdir(dir, { withFileTypes: true });
  await Promise.all(entries.map((entry) => (entry.isDirectory() ? removeFolder : unlink)(join(dir, entry.name))));
  await rmdir(dir);
}

/** Puts a complete build in place, if there is one, and clears away the rest. */
export async function settle(outDir: string, workDir: string): Promise<void> {
  // Someone may have put their own files there since the build began, or since it was killed.
  if (existsSync(join(workDir, 'ready'))) checkReplaceable(outDir);
  (dirname(workDir) === outDir ? swapContents : swapFolder)(outDir, workDir);
  for (const name of ['new', 'old', 'arriving']) {
    if (existsSync(join(workDir, name))) await removeFolder(join(workDir, name));
  }
}
