/**
 * Runs a config and its plugins. They are written for a loader that lets ESM, CommonJS and TypeScript mix in one file.
 * A package that is missing has a stand-in, and so has every `@docusaurus/*` package unless the site keeps its theme.
 */
import { createRequire, isBuiltin } from 'node:module';
import { basename, dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import type { TransformResult } from 'esbuild';
import { SiteError } from '../../../ssg/src/diagnostic.ts';
import { parseJson } from '../../../ssg/src/input/json.ts';
import { mergeExports } from '../../../ssg/src/input/merged-exports.ts';
import { fromEsbuild, isBuildFailure, loadEsbuild } from '../../../ssg/src/input/module.ts';
import { registerModule } from '../../../ssg/src/input/source-map.ts';
import { readText } from '../../../ssg/src/input/text.ts';
import { findModule, isPath, namePackage } from './resolve.ts';
import { type Origin, standIn } from './stand-in.ts';

export interface Loader {
  load(specifier: string, importer: string): unknown;
  /** The site's own files that were read. */
  files: string[];
  origins: WeakMap<object, Origin>;
  /** One entry for each time that code called a stand-in or computed with one. */
  uses: string[];
}

/** What takes the place of some exports of a `@docusaurus/*` package. */
export type Substitutes = (name: string, importer: string) => Record<string, unknown> | undefined;

/** For a site whose Docusaurus packages are run. */
interface RealPackages {
  /** A folder to look from too. Under pnpm, sites import packages that only Docusaurus depends on. */
  fallback: string;
  onLoad(file: string): void;
}

function transpile(file: string): TransformResult {
  try {
    return loadEsbuild().transformSync(readText(file).replace(/^#!.*/, ''), {
      loader: /\.[cm]?ts$/.test(file) ? 'ts' : file.endsWith('.tsx') ? 'tsx' : 'jsx',
      format: 'cjs',
      jsx: 'automatic',
      sourcefile: basename(file),
      sourcemap: true,
      sourcesContent: false,
      logLevel: 'silent',
      supported: { 'dynamic-import': false },
      define: { 'import.meta': '__meta' },
    });
  } catch (thrown) {
    if (!isBuildFailure(thrown)) throw thrown;
    throw new SiteError(thrown.errors.map((message) => ({ ...fromEsbuild(message, dirname(file)), file })));
  }
}

export function createLoader(substitutes: Substitutes, real?: RealPackages): Loader {
  const modules = new Map<string, { exports: unknown }>();
  const loader: Loader = { load, files: [], origins: new WeakMap(), uses: [] };

  const find = (specifier: string, importer: string): string | undefined =>
    findModule(specifier, importer) ??
    (real && !isPath(specifier) ? findModule(specifier, `${real.fallback}/`) : undefined);

  function createOwnRequire(importer: string | URL): unknown {
    const file = String(importer).startsWith('file:') ? fileURLToPath(importer) : String(importer);
    // What is not installed keeps its name, by which plugins are recognised.
    const resolve = (specifier: string): string => find(specifier, file) ?? specifier;
    return Object.assign((specifier: string) => load(specifier, file), { resolve, cache: {} });
  }

  function run(file: string): unknown {
    const known = modules.get(file);
    if (known) return known.exports;
    if (!namePackage(file)) loader.files.push(file);
    const module = { exports: file.endsWith('.json') ? parseJson(readText(file), file) : {} };
    modules.set(file, module);
    if (file.endsWith('.json')) return module.exports;

    const { code, map } = transpile(file);
    if (!namePackage(file)) registerModule(file, file, map);
    const meta = { url: pathToFileURL(file).href, dirname: dirname(file), filename: file };
    const scope = { module, exports: module.exports, require: createOwnRequire(file), __meta: meta };
    const names = [...Object.keys(scope), '__dirname', '__filename'];
    // In a block, where the file may declare these names itself.
    compileFunction(`{${code}\n}`, names, { filename: file })(...Object.values(scope), meta.dirname, file);
    return module.exports;
  }

  /**
   * Node runs a package, unless it cannot, or the package is made for Docusaurus: it would load Docusaurus's packages,
   * and as an ES module it counts on getting their `default` export, where Node gives it all of their exports.
   */
  function runPackage(file: string): unknown {
    real?.onLoad(file);
    const isForDocusaurus = !file.endsWith('.node') && namePackage(file)?.includes('docusaurus');
    if (!isForDocusaurus || (real && !/^(import|export)\b[^(]/m.test(readText(file)))) {
      try {
        return createRequire(file)(file);
      } catch {
        // It is written for a bundler, or its error comes again below.
      }
    }
    return run(file);
  }

  /** A file that passes an import on is seen after the import itself, so the first origin is the true one. */
  function track(from: string, exports: unknown): unknown {
    const merged = mergeExports(exports);
    for (const [name, value] of [['default', merged] as const, ...Object.entries(exports ?? {})]) {
      if (Object(value) === value && !loader.origins.has(value)) loader.origins.set(value, { from, name });
    }
    return merged;
  }

  function load(specifier: string, importer: string): unknown {
    if (isBuiltin(specifier)) {
      const builtin = process.getBuiltinModule(specifier);
      return /^(node:)?module$/.test(specifier) ? { ...builtin, createRequire: createOwnRequire } : builtin;
    }
    const name = namePackage(specifier);
    const isTheirs = !real && (name?.startsWith('@docusaurus/') || name === 'webpack');
    const file = isTheirs ? undefined : find(specifier, importer);
    if (file) return track(isPath(specifier) ? file : specifier, namePackage(file) ? runPackage(file) : run(file));

    const from = (isTheirs && name) || specifier;
    const own = isTheirs ? substitutes(from, importer) : undefined;
    return standIn({ from, name: 'default' }, loader.origins, () => loader.uses.push(from), own);
  }

  return loader;
}
