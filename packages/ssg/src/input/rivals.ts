/** Of several files that differ only in their ending, one is read. The owner hears of the others. */
import { existsSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { type Diagnostic, warning } from '../diagnostic.ts';
import { isFile } from './paths.ts';
import { readText } from './text.ts';

export const DATA_ENDINGS = ['yml', 'yaml', 'json'];

export const reportUnread = (file: string, read: string): Diagnostic =>
  warning({ file }, `This file is not read, since ${read} is.`, 'Keep one of them.');

/** One file has two names through a symlink, and where the file system ignores case. */
const identify = (file: string): bigint | undefined => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;

/** `file` is the one that is read if it exists. A rival that it or `config` names is taken to be imported. */
export function reportRivals(file: string, endings: string[], config?: string): Diagnostic[] {
  const stem = file.slice(0, file.length - extname(file).length);
  const isNamed = (rival: string): boolean =>
    [file, config].some(
      (one) =>
        one &&
        isFile(one) &&
        readText(one)
          .match(/[\w.-]+/g)
          ?.includes(basename(rival)),
    );
  return endings
    .map((ending) => `${stem}.${ending}`)
    .filter((rival) => rival !== file && isFile(rival) && identify(rival) !== identify(file) && !isNamed(rival))
    .map((rival) =>
      existsSync(file)
        ? reportUnread(rival, basename(file))
        : warning({ file: rival }, 'This file is not read, because of its ending.', `Name it ${basename(file)}.`),
    );
}
