/** What plugins have asked of webpack, as options and a plugin for esbuild. */
import { isAbsolute, resolve } from 'node:path';
import type { BuildOptions, OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import escapeRegExp from 'lodash-es/escapeRegExp.js';
import { toFilter } from './filter.ts';
import { matches } from './loaders.ts';
import type { Wishes } from './webpack.ts';

const AGAIN = Symbol();
const EMPTY = { path: 'empty', namespace: 'wished' };
const EMPTY_CODE = 'module.exports = {};';
const PROVIDED = 'ssg:provided';

function printProvided(provide: Wishes['provide']): string {
  const lines = Object.entries(provide).map(([name, target], index) => {
    const [file, ...members] = [target].flat();
    const value = `require(${JSON.stringify(file)})${members.map((member) => `[${JSON.stringify(member)}]`).join('')}`;
    return `const value${index} = /* @__PURE__ */ (() => ${value})(); export { value${index} as ${JSON.stringify(name)} };`;
  });
  return lines.join('\n');
}

/** As in webpack, a name also matches the paths below it, unless it ends in `$`. */
const matchName = (name: string): RegExp =>
  new RegExp(`^(?:node:)?${escapeRegExp(name.replace(/\$$/, ''))}${name.endsWith('$') ? '$' : '(/|$)'}`);

function setUp(build: PluginBuild, wishes: Wishes, siteDir: string): void {
  const { alias, fallback, provide, replace, externals, assets, emptied } = wishes;
  for (const name of Object.keys(externals)) {
    build.onResolve({ filter: matchName(`${name}$`) }, () => ({ path: name, namespace: 'global' }));
  }
  build.onLoad({ filter: /./, namespace: 'global' }, ({ path }) => ({
    contents: `module.exports = globalThis[${JSON.stringify(String(externals[path]))}] ?? {};`,
    loader: 'js',
  }));
  const again = (path: string, { kind, resolveDir, importer }: OnResolveArgs): Promise<OnResolveResult> =>
    build.resolve(path, { kind, resolveDir, importer, pluginData: AGAIN });
  const redirect = (
    filter: RegExp,
    target: string | false,
    args: OnResolveArgs,
  ): Promise<OnResolveResult> | OnResolveResult =>
    target === false
      ? EMPTY
      : again(
          args.path.replace(filter, (_, slash) => target + (slash === '/' ? slash : '')),
          args,
        );

  for (const [name, target] of Object.entries(alias).filter(([name]) => !/^@(site|generated)$/.test(name))) {
    const filter = matchName(name);
    build.onResolve({ filter }, (args) =>
      args.pluginData === AGAIN ? undefined : redirect(filter, [target].flat()[0] ?? false, args),
    );
  }
  for (const [name, target] of Object.entries(fallback)) {
    const filter = matchName(name);
    build.onResolve({ filter }, async (args) => {
      if (args.pluginData === AGAIN) return undefined;
      const own = await again(args.path, args);
      return own.errors?.length ? redirect(filter, target, args) : undefined;
    });
  }
  // Webpack tests what was asked for, and then the file that was found.
  for (const [test, target] of replace) {
    const filter = toFilter(test);
    build.onResolve({ filter }, (args) =>
      args.pluginData !== AGAIN && test.test(args.path) ? again(target, args) : undefined,
    );
    build.onLoad({ filter, namespace: 'file' }, ({ path }) =>
      test.test(path) && path !== target
        ? { contents: `module.exports = require(${JSON.stringify(target)});` }
        : undefined,
    );
  }
  for (const rule of emptied) {
    build.onLoad({ filter: toFilter(rule.test), namespace: 'file' }, ({ path }) =>
      matches(rule, path) ? { contents: EMPTY_CODE } : undefined,
    );
  }
  for (const { test, as } of assets) {
    build.onLoad({ filter: toFilter(test), namespace: 'file' }, ({ path }) =>
      test.test(path) ? { contents: `export { default } from ${JSON.stringify(`${path}?${as}`)};` } : undefined,
    );
  }
  build.onResolve({ filter: new RegExp(`^${PROVIDED}$`) }, () => ({ path: 'provided', namespace: 'wished' }));
  build.onLoad({ filter: /./, namespace: 'wished' }, ({ path }) => ({
    contents: path === EMPTY.path ? EMPTY_CODE : printProvided(provide),
    resolveDir: siteDir,
  }));
}

export function applyWishes(options: BuildOptions, wishes: Wishes, siteDir: string): BuildOptions {
  const plugin: Plugin = { name: 'webpack-wishes', setup: (build) => setUp(build, wishes, siteDir) };
  // esbuild takes a name or JSON, where webpack takes any code.
  const define = Object.entries(wishes.define).filter(([name]) => !name.startsWith('typeof '));
  const usual = options.resolveExtensions ?? [];
  // An ending such as `.web.js` is of use only before `.js`, and any other must not hide a script.
  const endings = wishes.endings.filter((ending) => ending !== '...');
  const isVariant = (ending: string): boolean => ending.lastIndexOf('.') > 0;
  return {
    ...options,
    resolveExtensions: [...new Set([...endings.filter(isVariant), ...usual, ...endings])],
    define: { ...options.define, ...Object.fromEntries(define) },
    inject: Object.keys(wishes.provide).length > 0 ? [PROVIDED] : [],
    nodePaths: [
      ...(options.nodePaths ?? []),
      ...wishes.folders.map((dir) => (isAbsolute(dir) ? dir : resolve(siteDir, dir))),
    ],
    plugins: [plugin, ...(options.plugins ?? [])],
  };
}
