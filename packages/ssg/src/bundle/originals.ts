/** A translated page may import what lies beside its original. */
import type { Plugin } from 'esbuild';
import { findOriginalPath, type Layer } from '../input/layers.ts';

const LOOKING = Symbol();

export const fallBackOnOriginals = (layers: Layer[]): Plugin => ({
  name: 'originals',
  setup(build) {
    if (layers.length === 0) return;
    build.onResolve({ filter: /^\./ }, async ({ path, kind, resolveDir, pluginData }) => {
      const original = findOriginalPath(layers, resolveDir);
      if (!original || pluginData === LOOKING || kind === 'url-token') return undefined;
      const own = await build.resolve(path, { kind, resolveDir, pluginData: LOOKING });
      const found = own.errors.length > 0 && (await build.resolve(path, { kind, resolveDir: original }));
      return found && found.errors.length === 0 ? found : undefined;
    });
  },
});
