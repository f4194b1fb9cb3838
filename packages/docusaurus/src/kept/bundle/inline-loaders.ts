/** Loaders that an import names itself, as in `!!yaml-loader!./data.yaml`. */
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import memoize from 'lodash-es/memoize.js';
import type { Bundling } from '../../../../ssg/src/bundle/esbuild.ts';
import { summarizeError } from '../../../../ssg/src/diagnostic.ts';
import { digest } from '../../../../ssg/src/hash.ts';
import { parseJson } from '../../../../ssg/src/input/json.ts';
import type { Unchecked } from '../../config/conversion.ts';
import { addLoaded, type Loaded, type LoaderSite, runLoaders } from './run-loaders.ts';

/** ssg does the work of these itself, so they need not be installed. */
const BUILT_IN = /^!*(raw|file|url)-loader(\?[^!]*)?![^!]+$/;

function parseUse(text: string, resolveDir: string): Unchecked {
  const [, name = '', query = ''] = /^([^?]*)\??(.*)$/s.exec(text) ?? [];
  const options = query.startsWith('{') ? parseJson(query, name) : Object.fromEntries(new URLSearchParams(query));
  return { loader: name.startsWith('.') ? resolve(resolveDir, name) : name, options };
}

/** Each file is loaded once, for both bundles. */
export function inlineLoaders(site: LoaderSite): (bundling: Bundling) => Plugin {
  const load = memoize(
    (uses: Unchecked[], file: string) => runLoaders(site, uses, file),
    (uses, file) => JSON.stringify([uses, file]),
  );
  return (bundling) => ({
    name: 'inline-loaders',
    setup(build) {
      build.onResolve({ filter: /^[^!]*!+[^!]/ }, async ({ path, kind, resolveDir }) => {
        const [resource = '', ...names] = path.replace(/^-?!+/, '').split('!').reverse();
        if (BUILT_IN.test(path) || kind === 'url-token') return undefined;
        const found = await build.resolve(resource, { kind, resolveDir });
        if (found.errors.length > 0) return undefined;
        if (names.length === 0) return found;
        try {
          const loaded = await load(
            names.reverse().map((name) => parseUse(name, resolveDir)),
            found.path,
          );
          return { path: digest(loaded.file + loaded.code), namespace: 'loaded', pluginData: loaded };
        } catch (thrown) {
          return { errors: [{ text: `A webpack loader failed (${summarizeError(thrown)}) in the import "${path}"` }] };
        }
      });
      build.onLoad({ filter: /./, namespace: 'loaded' }, ({ pluginData }) => addLoaded(pluginData as Loaded, bundling));
    },
  });
}
