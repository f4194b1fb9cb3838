/** Runs a Docusaurus config, whether or not its packages are installed, and notes where each import came from. */
import { createRequire, isBuiltin } from 'node:module';
import { dirname, isAbsolute, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { firstExisting } from '../../../ssg/src/config/load.ts';
import { fail, SiteError, unwrapDiagnostics, warning } from '../../../ssg/src/diagnostic.ts';
import { importDefault } from '../../../ssg/src/input/module.ts';
import { readText } from '../../../ssg/src/input/text.ts';
import { isObject } from '../../../ssg/src/input/validate.ts';
import { asDraft, type Draft, type Migration, note, report } from './migration.ts';
import { standIn } from './stand-in.ts';

/** The global through which the bundled config reaches `hostFor`. */
const HOST = '__ssgMigration';

const isPath = (specifier: string): boolean => specifier.startsWith('.') || isAbsolute(specifier);

function hostFor(migration: Migration, used: Set<string>) {
  const { origins } = migration;
  const missing = (from: string): object => standIn({ from, name: 'default' }, origins, () => used.add(from));

  /** A file that passes an import on is seen after the import itself, so the first origin is the true one. */
  function track(from: string, exports: unknown): unknown {
    for (const [name, value] of [['default', exports] as const, ...Object.entries(exports ?? {})]) {
      if (Object(value) === value && !origins.has(value)) origins.set(value, { from, name });
    }
    return exports;
  }

  function lenientRequire(base: string | URL) {
    const real = createRequire(base);
    const find = (specifier: string): string | undefined => {
      try {
        return real.resolve(specifier);
      } catch {
        return isPath(specifier) ? firstExisting(resolve(migration.dir, specifier), ['ts', 'mjs', 'cjs']) : undefined;
      }
    };
    const load = (specifier: string): unknown => {
      const found = find(specifier);
      return found ? track(isPath(specifier) ? found : specifier, real(found)) : missing(specifier);
    };
    // A package keeps its name, by which plugins are recognised.
    const lenientResolve = (specifier: string): string =>
      isPath(specifier) || /\.\w+$/.test(specifier) ? (find(specifier) ?? specifier) : specifier;
    return Object.assign(load, { resolve: lenientResolve });
  }

  return { missing, track, createRequire: lenientRequire };
}

/** Puts a small module in front of each import, which reports the real one to the host or stands in for it. */
const throughHost = (file: string): Plugin => ({
  name: 'through-host',
  setup(build) {
    const quote = JSON.stringify;
    build.initialOptions.banner = { js: `const require = ${HOST}.createRequire(${quote(file)});` };
    build.onLoad({ filter: /./, namespace: 'host' }, ({ pluginData }) => pluginData);
    build.onResolve({ filter: /./, namespace: 'file' }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData || kind === 'entry-point') return undefined;
      const front = (contents: string) => ({ path: contents, namespace: 'host', pluginData: { contents, resolveDir } });
      if (/^(node:)?module$/.test(path)) {
        return front(`module.exports = { ...require('module'), createRequire: ${HOST}.createRequire };`);
      }
      if (isBuiltin(path) || kind === 'require-resolve') return { path, external: true };

      const found = await build.resolve(path, { kind, resolveDir, pluginData: true });
      if (found.errors.length > 0) return front(`module.exports = ${HOST}.missing(${quote(path)});`);
      const [from, real] = [quote(isPath(path) ? found.path : path), quote(path)];
      if (kind === 'require-call') return front(`module.exports = ${HOST}.track(${from}, require(${real}));`);
      if (path.endsWith('.json')) return undefined;
      return front(
        `import * as all from ${real}; export * from ${real}; export default all.default; ${HOST}.track(${from}, all);`,
      );
    });
  },
});

/** Configs are written for a production build that starts in their own folder. */
async function asInBuild<T>(dir: string, host: object, run: () => Promise<T>): Promise<T> {
  const cwd = process.cwd();
  Object.assign(globalThis, { [HOST]: host });
  process.env.NODE_ENV = 'production';
  process.chdir(dir);
  try {
    return await run();
  } finally {
    process.chdir(cwd);
  }
}

export async function evaluate(file: string): Promise<{ site: Draft; migration: Migration }> {
  const dir = dirname(file);
  const migration: Migration = {
    file,
    dir,
    source: '',
    origins: new WeakMap(),
    imports: [],
    diagnostics: [],
    unneeded: new Set(),
  };
  const used = new Set<string>();
  const files: string[] = [];
  const install = 'Install it, delete the ssg config and migrate again.';

  let site: unknown;
  try {
    site = await asInBuild(dir, hostFor(migration, used), () => importDefault(file, files, [throughHost(file)]));
  } catch (thrown) {
    const suspects = [...used].map((from) => warning({ file }, `It uses "${from}", which is missing.`, 'Install it.'));
    throw new SiteError([...unwrapDiagnostics(thrown), ...suspects]);
  }

  // As in `export default withFeature(config)`, where `withFeature` is a stand-in.
  if (typeof site === 'function') site = migration.origins.get(site)?.args?.find((arg) => asDraft(arg).title);
  if (!isObject(site)) fail({ file }, 'The file exports no config.', 'Its default export should be the config object.');

  for (const from of used) {
    report(migration, [from], `The config calls on "${from}", which is missing, so its results are lost.`, install);
  }
  migration.source = files.map((path) => readText(path)).join('\n');
  const variables = new Set(migration.source.match(/(?<=process\.env\.)\w+/g));
  if (variables.size > 0) {
    const message = `The new config holds fixed values where this one reads ${[...variables].join(', ')}.`;
    note(migration, ['process.env'], message);
  }
  return { site, migration };
}
