/** Configs and sidebars that are written for Docusaurus count on what its loader gives for `require` of an ES module. */
import type { Plugin } from 'esbuild';

/** A module with a default export is that export, with the others on it. So `require(x)` and `require(x).default` both work. */
export function mergeExports(exports: unknown): unknown {
  const { default: main, ...named } = Object(exports);
  if (!Object.isExtensible(main)) return exports;
  // A wrapper may copy a plugin's exports by spreading them. Data, such as sidebars, must not get further keys.
  const enumerable = typeof main === 'function';
  for (const [name, value] of Object.entries({ ...named, default: main })) {
    if (!(name in main)) Reflect.defineProperty(main, name, { value, enumerable, writable: true, configurable: true });
  }
  return main;
}

/** Does so for each `require` of one of the owner's files. */
export const mergedExports: Plugin = {
  name: 'merged-exports',
  setup(build) {
    build.onResolve({ filter: /^\./ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (kind !== 'require-call' || pluginData) return undefined;
      const found = await build.resolve(path, { kind, resolveDir, pluginData: true });
      return found.errors.length > 0 ? undefined : { path: found.path, namespace: 'merged' };
    });
    build.onResolve({ filter: /./, namespace: 'merged' }, ({ importer }) => ({ path: importer }));
    build.onLoad({ filter: /./, namespace: 'merged' }, () => ({
      contents: `const all = require('file'); module.exports = all?.__esModule ? (${mergeExports})(all) : all;`,
    }));
  },
};
