/** A theme is a stack of layers. `@theme/X` is the topmost X, and `@theme-original/X` the one below its importer. */

import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { OnResolveResult, Plugin } from 'esbuild';
import memoize from 'lodash-es/memoize.js';
import { choices } from '../diagnostic.ts';
import { isFile, isInside, slashed } from '../input/paths.ts';
import { readText } from '../input/text.ts';

export interface ThemeLayer {
  folder?: string;
  /** In place of a folder: a file, or another module's specifier, for each name. */
  modules?: Record<string, string>;
  /** The files behind `modules`. One may lie in a higher layer's folder as well, and must not be its own original. */
  files?: string[];
  /** Names that the folder has, and that are not to be used. */
  skipped?: string[];
  /** Whether the layer is the site's own. Code that is in no layer finds its originals below those. */
  isSite?: boolean;
  /** Of several files for one name, the last in alphabetical order counts, as it does in Docusaurus. */
  lastWins?: boolean;
}

const ENDINGS = ['.tsx', '.jsx', '.ts', '.js', '.mjs'];

/** The files that could hold a component, in the order in which they count. */
export const listCandidates = (folder: string, name: string): string[] =>
  [name, `${name}/index`].flatMap((stem) => ENDINGS.map((ending) => join(folder, stem + ending)));

export function findInLayer({ folder, modules = {}, skipped, lastWins }: ThemeLayer, name: string): string | undefined {
  if (!folder) return Object.hasOwn(modules, name) ? modules[name] : undefined;
  // Most layers lack most components, and the folder above one tells so in one look.
  if (skipped?.includes(name) || !existsSync(dirname(join(folder, name)))) return undefined;
  const candidates = listCandidates(folder, name);
  return [...(lastWins ? candidates.sort().reverse() : candidates), join(folder, name)].find(isFile);
}

export function listComponents(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.[jt]sx?$/.test(file));
  return files.map((file) => slashed(file).replace(/(\/index)?(\.d)?\.\w+$/, '')).sort();
}

/** The layers that an import may come from, in the order in which they count. */
function selectLayers(layers: ThemeLayer[], scope: string, importer: string): ThemeLayer[] {
  if (scope === 'theme') return layers.toReversed();
  if (scope === 'theme-init') return layers;
  const asSingle = layers.findIndex(({ files }) => files?.includes(importer));
  const own = asSingle >= 0 ? asSingle : layers.findLastIndex(({ folder }) => folder && isInside(importer, folder));
  return (own < 0 ? layers.filter(({ isSite }) => !isSite) : layers.slice(0, own)).toReversed();
}

/** Gives the file or specifier behind `@theme/…`, `@theme-original/…` or `@theme-init/…`, which is the lowest. */
export function findInStack(layers: ThemeLayer[], path: string, importer: string): string | undefined {
  const [, scope = '', name = ''] = /^@([^/]+)\/(.*?)(?:\/index)?$/.exec(path) ?? [];
  for (const layer of selectLayers(layers, scope, importer)) {
    const found = findInLayer(layer, name);
    if (found) return found;
  }
  return undefined;
}

export const THEME_IMPORT = /^@theme(-original|-init)?\//;

function explainMissing(layers: ThemeLayer[], path: string): OnResolveResult {
  const known = layers.flatMap(({ folder, isSite }) =>
    folder && !isSite && existsSync(folder) ? listComponents(folder) : [],
  );
  const detail = choices(path.replace(THEME_IMPORT, ''), 'in @theme', [...new Set(known)].sort());
  return { errors: [{ text: `The theme has no "${path}"`, detail }] };
}

/** Gives a function that tells whether the package of a folder says anything of its files that esbuild goes by. */
function createManifestCheck(): (dir: string) => boolean {
  const check = memoize((dir: string): boolean => {
    const manifest = join(dir, 'package.json');
    if (isFile(manifest)) return /"(sideEffects|browser)"/.test(readText(manifest));
    return dirname(dir) !== dir && check(dirname(dir));
  });
  return check;
}

/** `layers` go from the base to the top. */
export const themeStack = (layers: ThemeLayer[]): Plugin => ({
  name: 'theme-stack',
  setup(build) {
    // A theme imports each of its components many times, and all that matters of the importer is its layer.
    const found = new Map<string, Promise<OnResolveResult> | OnResolveResult>();
    const isDescribed = createManifestCheck();
    build.onResolve({ filter: THEME_IMPORT }, ({ path, importer, kind, resolveDir }) => {
      const key = [path, kind, path.startsWith('@theme/') || importer].join();
      if (!found.has(key)) {
        const target = findInStack(layers, path, importer);
        const file = target && isAbsolute(target) && isFile(target) && realpathSync(target);
        // esbuild's own resolver knows which files have no side effects, but takes milliseconds for each call.
        if (file && !isDescribed(dirname(file))) found.set(key, { path: file });
        else found.set(key, target ? build.resolve(target, { kind, resolveDir }) : explainMissing(layers, path));
      }
      return found.get(key);
    });
  },
});
