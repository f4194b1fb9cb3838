/** Puts files on the disk. Any thread can. */
import { chmodSync, copyFileSync, linkSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isCopy } from '../bundle/assets.ts';
import { describeFileError, fail, SiteError } from '../diagnostic.ts';
import { type BuiltFile, isJoined, joinFile } from '../files/joined.ts';
import { isInside } from '../input/paths.ts';

export interface Writing {
  /** The path starts with a slash. */
  path: string;
  /** Without it, only the path's folder is made. */
  file?: BuiltFile;
  /** A file on the disk that has the same content. */
  twin?: string;
}

export interface Batch {
  stageDir: string;
  /** The output folder, to name in errors. */
  outDir: string;
  writings: Writing[];
}

const HINTS: Record<string, string> = {
  ENOSPC: 'Free some disk space.',
  ENAMETOOLONG: 'Give the page a shorter name or slug.',
  EEXIST: 'A file and a folder have the same path. Rename one of them.',
  EISDIR: 'A file and a folder have the same path. Rename one of them.',
  ENOTDIR: 'A file and a folder have the same path. Rename one of them.',
};

export function failWriting(outDir: string, what: string, thrown: unknown): never {
  if (thrown instanceof SiteError) throw thrown;
  const hint = HINTS[(thrown as NodeJS.ErrnoException).code ?? ''] ?? 'Check the permissions and the free space.';
  fail({ file: outDir }, `Writing ${what} failed: ${describeFileError(thrown)}.`, hint);
}

/** Not every file system has hard links. */
function tryLink(existing: string, target: string): boolean {
  try {
    linkSync(existing, target);
    return true;
  } catch {
    return false;
  }
}

function writeFile(target: string, { file, twin }: Writing): void {
  if (file === undefined || (twin && tryLink(twin, target))) return;
  if (!isCopy(file)) {
    writeFileSync(target, isJoined(file) ? joinFile(file) : file);
    return;
  }
  copyFileSync(file.copyOf, target);
  // A copy keeps the mode of its source, which may shut out the web server.
  chmodSync(target, 0o644);
}

export function writeBatch({ stageDir, outDir, writings }: Batch): void {
  const folders = new Set<string>();
  for (const writing of writings) {
    const { path } = writing;
    const target = join(stageDir, path);
    if (path.includes('..') && !isInside(target, stageDir))
      fail({ file: outDir }, `The path ${path} leads out of the output folder.`);
    try {
      const folder = dirname(target);
      if (!folders.has(folder)) mkdirSync(folder, { recursive: true });
      folders.add(folder);
      writeFile(target, writing);
    } catch (thrown) {
      failWriting(outDir, path, thrown);
    }
  }
}
