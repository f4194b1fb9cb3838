/**
 * A build is written to `new`, and renamed to `ready` when it is complete. From then on the swap
 * can be finished from whatever point it stopped at, so recovery is the same code as the swap.
 */
import { randomUUID } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Diagnostic, describeFileError, warning } from '../diagnostic.ts';
import { OUTPUT_MARKER } from '../input/file-kinds.ts';
import { findBuildingSite, isDocusaurusBuild, keepDocusaurusBuild } from './docusaurus-build.ts';
import { checkReplaceable, WORK_FOLDER } from './guard.ts';
import { move } from './move.ts';
import { removeFolder } from './remove.ts';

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

/** The work folder lies beside the output, or inside it when it is a mount point or its parent is read-only. */
export function chooseWorkDir(outDir: string): string {
  const isInside = existsSync(outDir) && !canBeRenamed(outDir);
  return isInside ? join(outDir, WORK_FOLDER) : join(dirname(outDir), `.${basename(outDir)}${WORK_FOLDER}`);
}

function swapFolder(outDir: string, workDir: string): void {
  const [ready, old] = [join(workDir, 'ready'), join(workDir, 'old')];
  if (existsSync(ready)) {
    if (existsSync(outDir)) move(outDir, existsSync(old) ? join(old, 'second') : old);
    move(ready, outDir);
  }
  if (!existsSync(join(old, '.git'))) return;
  mkdirSync(outDir, { recursive: true });
  move(join(old, '.git'), join(outDir, '.git'));
}

function swapContents(outDir: string, workDir: string): void {
  const [ready, old, arriving] = [join(workDir, 'ready'), join(workDir, 'old'), join(workDir, 'arriving')];
  if (existsSync(ready)) {
    mkdirSync(old, { recursive: true });
    const staying = [WORK_FOLDER, OUTPUT_MARKER, '.git', 'lost+found'];
    for (const name of readdirSync(outDir)) if (!staying.includes(name)) move(join(outDir, name), join(old, name));
    move(ready, arriving);
  }
  if (!existsSync(arriving)) return;
  // The marker goes first, so that a half-filled folder is known to be ours.
  const names = readdirSync(arriving).sort((a, b) => Number(b === OUTPUT_MARKER) - Number(a === OUTPUT_MARKER));
  for (const name of names) move(join(arriving, name), join(outDir, name));
}

const LEFTOVER = 'leftover-';

/** What cannot be removed gets a name that no later build needs, and is tried again by each. */
async function clear(workDir: string, name: string): Promise<Diagnostic[]> {
  let folder = join(workDir, name);
  try {
    await removeFolder(folder);
    return [];
  } catch (thrown) {
    if (!name.startsWith(LEFTOVER)) {
      folder = join(workDir, LEFTOVER + randomUUID().slice(0, 8));
      move(join(workDir, name), folder);
    }
    const problem = `This is left of an earlier output, and cannot be removed: ${describeFileError(thrown)}.`;
    return [warning({ file: folder }, problem, 'Remove it yourself. Builds work in the meantime.')];
  }
}

/** Puts a complete build in place, if there is one, and clears away the rest. Gives what had to stay. */
export async function finishSwap(outDir: string, workDir: string): Promise<Diagnostic[]> {
  const siteDir = findBuildingSite(outDir);
  // Someone may have put their own files there since the build began, or since it was killed.
  if (existsSync(join(workDir, 'ready'))) checkReplaceable(outDir, siteDir !== undefined);
  (dirname(workDir) === outDir ? swapContents : swapFolder)(outDir, workDir);
  const old = join(workDir, 'old');
  const kept = [old, join(old, 'second')]
    .filter(isDocusaurusBuild)
    .map((dir) => keepDocusaurusBuild(dir, siteDir ?? dirname(outDir)));
  const isSpare = (name: string): boolean => ['new', 'old', 'arriving'].includes(name) || name.startsWith(LEFTOVER);
  const names = readdirSync(workDir).filter(isSpare);
  return [kept, ...(await Promise.all(names.map((name) => clear(workDir, name))))].flat();
}

/** Puts the folder `new`, which has to be complete, in the output's place. */
export function swapIn(outDir: string, workDir: string): Promise<Diagnostic[]> {
  move(join(workDir, 'new'), join(workDir, 'ready'));
  return finishSwap(outDir, workDir);
}
