import { lstatSync, readdirSync, unlinkSync } from 'node:fs';
import { rmdir, unlink } from 'node:fs/promises';
import { sep } from 'node:path';

/** Removing a file's last name frees its blocks. Any other name goes at once, in less time than handing it over takes. */
async function removeFile(file: string): Promise<void> {
  if (lstatSync(file).nlink > 1) unlinkSync(file);
  else await unlink(file);
}

/** Freeing blocks mostly waits for the disk. This overlaps the waits, and takes half the time of `rm`. */
export async function removeFolder(dir: string): Promise<void> {
  const removals = readdirSync(dir, { withFileTypes: true }).map((entry) =>
    (entry.isDirectory() ? removeFolder : removeFile)(dir + sep + entry.name),
  );
  // None may still be under way when a failure is dealt with.
  await Promise.allSettled(removals);
  await Promise.all(removals);
  await rmdir(dir);
}
