/**
 * A version is three things: its docs, its sidebars and its entry in the list. All three are staged under hidden
 * names and then renamed, the list last. So while a staged list exists, it names a version that is not complete.
 */
import { existsSync, lstatSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import * as z from 'zod';
import type { DocsConfig } from '../config/load.ts';
import { type Diagnostic, errorMessage, fail, SiteError } from '../diagnostic.ts';
import { readData } from '../input/data.ts';
import { text, validate } from '../input/validate.ts';
import { frozenPaths } from '../model/version-names.ts';
import { lock } from '../output/lock.ts';
import { copyDocs } from './copy.ts';

const besideList = ({ versionsPath }: DocsConfig, suffix: string): string =>
  join(dirname(versionsPath), `.${basename(versionsPath)}.ssg-${suffix}`);

const stagedPaths = (space: DocsConfig) => ({
  docs: join(space.versionedDocsPath, '.docs.ssg-new'),
  sidebars: join(space.versionedSidebarsPath, '.sidebars.ssg-new'),
  list: besideList(space, 'new'),
});

const finalPaths = (space: DocsConfig, name: string) => ({
  ...frozenPaths(space, name),
  list: space.versionsPath,
});

const readNames = (file: string): string[] =>
  validate(z.array(text), (existsSync(file) && readData(file).value) || [], 'the list of versions', () => ({ file }));

const writeJson = (file: string, value: unknown): void => writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

function unfinishedName(space: DocsConfig): string | undefined {
  try {
    return readNames(stagedPaths(space).list)[0];
  } catch {
    // Cut off while it was being written, which is before the first rename.
    return undefined;
  }
}

/** Takes back whatever an unfinished run did. This can itself be cut off and run again. */
function undo(space: DocsConfig): void {
  const staged = stagedPaths(space);
  const name = unfinishedName(space);
  if (name !== undefined && !readNames(space.versionsPath).includes(name)) {
    const final = finalPaths(space, name);
    for (const part of ['docs', 'sidebars'] as const) {
      if (!existsSync(staged[part]) && existsSync(final[part])) renameSync(final[part], staged[part]);
    }
  }
  for (const path of [staged.list, staged.sidebars, staged.docs]) {
    if (existsSync(path)) rmSync(path, { recursive: true });
  }
}

function write(space: DocsConfig, name: string, sidebars: object): Diagnostic[] {
  const staged = stagedPaths(space);
  const final = finalPaths(space, name);
  const names = readNames(final.list);
  // Some file systems cannot tell "V1" from "v1".
  const twin = names.find((other) => other.toLowerCase() === name.toLowerCase());
  if (twin) fail({ file: final.list }, `Version "${twin}" already exists.`, 'Choose another name.');
  const taken = [final.docs, final.sidebars].find((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken) fail({ file: taken }, 'This already exists.', 'Move it away, or choose another name.');

  const diagnostics = copyDocs(space, staged.docs, final.docs);
  mkdirSync(space.versionedSidebarsPath, { recursive: true });
  writeJson(staged.sidebars, sidebars);
  writeJson(staged.list, [name, ...names]);
  for (const part of ['docs', 'sidebars', 'list'] as const) renameSync(staged[part], final[part]);
  return diagnostics;
}

/** Adds the version completely or not at all. */
export async function addVersion(
  space: DocsConfig,
  name: string,
  sidebars: object,
): Promise<{ folder: string; diagnostics: Diagnostic[] }> {
  const lockDir = besideList(space, 'lock');
  try {
    const unlock = await lock(lockDir, () =>
      fail({ file: lockDir }, 'Another "ssg version" is at work on these docs.', 'Try again when it is done.'),
    );
    try {
      undo(space);
      return { folder: finalPaths(space, name).docs, diagnostics: write(space, name, sidebars) };
    } finally {
      undo(space);
      unlock();
      // It stays if another run has just put its lock in.
      await rmdir(lockDir).catch(() => {});
    }
  } catch (thrown) {
    if (thrown instanceof SiteError) throw thrown;
    fail({}, `The version was not made: ${errorMessage(thrown)}.`, 'Check the permissions and the free space.');
  }
}
