/** Which files of a theme folder take effect, and what to say of the others. */

import { join, relative } from 'node:path';
import { listBaseComponents } from '../../../ssg/src/bundle/base-theme.ts';
import type { Importers } from '../../../ssg/src/bundle/esbuild.ts';
import { findInLayer, type ThemeLayer } from '../../../ssg/src/bundle/theme-stack.ts';
import { type Diagnostic, type Found, notHonoured } from '../../../ssg/src/diagnostic.ts';
import { SCRIPT_FILE } from '../../../ssg/src/input/file-kinds.ts';
import { listFiles } from '../../../ssg/src/input/listing.ts';
import { slashed } from '../../../ssg/src/input/paths.ts';
import { reportUnread } from '../../../ssg/src/input/rivals.ts';
import { readText } from '../../../ssg/src/input/text.ts';
import { findMissingImports } from './missing-imports.ts';

/** Docusaurus has components of these names too, with other props. Only a wrapper of one fits ours. */
const OTHER_PROPS = ['Logo', 'NavbarItem'];

/** Nothing tells what a component would have shown, so only an icon counts as no more than looks. */
const reportSkipped = (name: string, file: string, reason: string, hint: string): Diagnostic =>
  notHonoured(
    /(^|\/)Icon(\/|$)/.test(name) ? 'looks' : 'content',
    `theme/${name}`,
    { file },
    `The theme part ${name} is skipped: ${reason}.`,
    hint,
  );

async function findObstacle(name: string, file: string, missing: Promise<string[]>): Promise<string | undefined> {
  const needed = (await missing).slice(0, 3).join(', ');
  if (needed) return `it needs ${needed}, which only Docusaurus has`;
  const isForDocusaurus = OTHER_PROPS.includes(name) && !/@theme-original\/|@docs-space\//.test(readText(file));
  return isForDocusaurus ? "it takes the props that Docusaurus's theme gives" : undefined;
}

/** Gives the layers of `folders`, with the components that cannot run marked as skipped. `stock` lies below them. */
export async function skipUnfit(
  stock: ThemeLayer[],
  folders: ThemeLayer[],
  siteDir: string,
): Promise<Found<ThemeLayer[]>> {
  const layers = [...stock, ...folders];
  const parts = folders.flatMap((layer) =>
    listBaseComponents().flatMap(({ name }) => {
      const file = findInLayer(layer, name);
      return file ? { layer, name, file } : [];
    }),
  );
  const files = parts.map(({ file }) => file);
  const obstacles = await Promise.all(
    parts.map(({ name, file }) => findObstacle(name, file, findMissingImports(file, layers, files, siteDir))),
  );
  const unfit = parts.flatMap((part, index) => (obstacles[index] ? { ...part, reason: obstacles[index] } : []));
  return {
    value: folders.map((own) => ({
      ...own,
      skipped: unfit.filter(({ layer }) => layer === own).map(({ name }) => name),
    })),
    diagnostics: unfit.map(({ name, file, reason }) =>
      reportSkipped(name, file, reason, `Ours is shown instead. To add to it, wrap @theme-original/${name}.`),
    ),
  };
}

function listUnbundled(folder: string, bundled?: Importers): { name: string; file: string }[] {
  return listFiles(folder)
    .names.filter((path) => SCRIPT_FILE.test(path) && !path.endsWith('.d.ts'))
    .map((path) => ({ name: path.replace(/(\/index)?\.\w+$/, ''), file: join(folder, path) }))
    .filter(({ file }) => !bundled?.has(file));
}

function reportOutranked(layer: ThemeLayer & { folder: string }, name: string, file: string): Diagnostic[] {
  const read = findInLayer(layer, name) ?? file;
  return read === file ? [] : [reportUnread(file, slashed(relative(layer.folder, read)))];
}

/** Names the scripts that lose to another of their component's name, and that nothing imports by their path. */
export const reportOutrankedFiles = (layer: ThemeLayer & { folder: string }, bundled: Importers): Diagnostic[] =>
  listUnbundled(layer.folder, bundled).flatMap(({ name, file }) => reportOutranked(layer, name, file));

/** A script that no bundle holds is neither one of the theme's components nor one of the owner's own. */
export function reportUnusedFiles(folder: string, bundled?: Importers): Diagnostic[] {
  const known = listBaseComponents().map(({ name }) => name);
  const hint = '"ssg eject" lists those that it has. Styles can do much of the rest.';
  return listUnbundled(folder, bundled).flatMap(({ name, file }) =>
    known.includes(name)
      ? reportOutranked({ folder }, name, file)
      : reportSkipped(name, file, "ssg's theme has none like it", hint),
  );
}
