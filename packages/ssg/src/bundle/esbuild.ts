/** The two ways in which we run esbuild: one script for the server, hashed files for the browser. */

import { basename, join, resolve } from 'node:path';
import type { BuildOptions, OutputFile as EsbuildFile, Message, Metafile, Plugin } from 'esbuild';
import memoize from 'lodash-es/memoize.js';
import type { Config } from '../config/types.ts';
import { type Diagnostic, SiteError } from '../diagnostic.ts';
import { bundleDir, packageDir } from '../generator.ts';
import { isBuildFailure, loadEsbuild } from '../input/module.ts';
import { readText } from '../input/text.ts';
import { aliases, providedPackages } from './aliases.ts';
import type { OutputFiles } from './assets.ts';
import { loaders } from './loaders.ts';
import { explainError, reportCssMistake } from './messages.ts';
import { chooseStableNames, ESBUILD_NAME } from './stable-names.ts';
import { cssModules } from './styles/css-modules.ts';
import type { PostcssConfig } from './styles/postcss.ts';
import { createCssReader, type ReadCss, stylesheets } from './styles/stylesheets.ts';

export type BundleConfig = Pick<Config, 'siteDir' | 'baseUrl' | 'staticDirectories'> &
  PostcssConfig & {
    /** What gives `@theme/…` and its kin their meaning. */
    resolvers?: Plugin[];
    /** Has the last word on esbuild's options, for a theme that brings its own packages. */
    adjust?(options: BuildOptions, bundling: Bundling): BuildOptions;
    /** In place of the one that the process shares. */
    esbuild?: typeof import('esbuild');
    /** Scripts for the browser keep their names and get source maps. */
    isForDebugging?: boolean;
  };

/** The state that the builds for server and browser of one set of sources share. */
export interface Bundling {
  config: BundleConfig;
  plugins: Plugin[];
  files: OutputFiles;
  /** Every file that was read. */
  inputs: Set<string>;
  /** Set by the first build, so that a stylesheet goes through Sass and PostCSS once. */
  readCss?: ReadCss;
  /** Sass's warnings, and the mistakes in the owner's stylesheets, which esbuild passes over as a browser would. */
  warnings?: Diagnostic[];
  /** Gets each finished script for the browser, before its name is computed. */
  shrink?(script: string, targets: string[]): string;
  /** Places an error in generated code. */
  locate?(message: Message): Partial<Diagnostic>;
}

/** What a page needs for one entry point, as paths in the output. */
export interface EntryFiles {
  path: string;
  preloads: string[];
  styles: string[];
  /** The source files that the entry can load. */
  inputs: string[];
}

export const BROWSERS = ['chrome111', 'firefox114', 'safari16.4'];

/** By file, the files that import it. */
export type Importers = Map<string, string[]>;

/** One of esbuild's paths as an absolute one. A generated module keeps its namespace in front. */
const toFile = (input: string): string => (/^[\w()-]{2,}:/.test(input) ? input : resolve(packageDir, input));

/** webpack lets a file import what does not exist, if it never uses it. Read as TypeScript, it loses such imports. */
const withoutUnusedImports = (files: string[]): Plugin => ({
  name: 'without-unused-imports',
  setup(build) {
    build.onLoad({ filter: /\.jsx?$/, namespace: 'file' }, ({ path }) =>
      files.includes(path) ? { contents: readText(path), loader: 'tsx' } : undefined,
    );
  },
});

async function run(
  bundling: Bundling,
  options: BuildOptions,
  lenient: string[] = [],
): Promise<{ outputFiles: EsbuildFile[]; metafile: Metafile }> {
  const { config, plugins, files, inputs, locate } = bundling;
  bundling.readCss ??= createCssReader(config, inputs, bundling.warnings);
  const { readCss } = bundling;
  try {
    const usual: BuildOptions = {
      // An alias resolves from the working directory, so every import of React gets our copy.
      absWorkingDir: packageDir,
      alias: { react: 'react', 'react-dom': 'react-dom' },
      // Docs may lie outside the site's folder, and still import its packages.
      nodePaths: [join(config.siteDir, 'node_modules')],
      // A site's tsconfig.json must not change how the theme compiles.
      tsconfigRaw: {},
      bundle: true,
      outdir: bundleDir,
      jsx: 'automatic',
      loader: { '.js': 'jsx' },
      define: { 'process.env.NODE_ENV': '"production"' },
      legalComments: 'none',
      logLevel: 'silent',
      plugins: [
        ...plugins,
        ...(lenient.length > 0 ? [withoutUnusedImports(lenient)] : []),
        loaders(config, files, inputs),
        ...(config.resolvers ?? []),
        aliases(config),
        providedPackages(config.siteDir),
        cssModules(config.siteDir, readCss),
        stylesheets(readCss),
      ],
      ...options,
    };
    const adjusted = config.adjust?.(usual, bundling) ?? usual;
    const result = await (config.esbuild ?? loadEsbuild()).build({ ...adjusted, write: false, metafile: true });
    for (const input of Object.keys(result.metafile.inputs)) inputs.add(resolve(packageDir, input));
    bundling.warnings?.push(...result.warnings.flatMap(reportCssMistake));
    return result;
  } catch (thrown) {
    if (!isBuildFailure(thrown)) throw thrown;
    const suspects = thrown.errors.flatMap(({ location }) =>
      location?.namespace !== 'generated' && /\.jsx?$/.test(location?.file ?? '')
        ? resolve(packageDir, location?.file ?? '')
        : [],
    );
    if (suspects.some((file) => !lenient.includes(file))) return run(bundling, options, [...lenient, ...suspects]);
    // A warning may be the cause, such as that of a plugin's loader which has failed.
    throw new SiteError([
      ...(bundling.warnings ?? []),
      ...thrown.errors.flatMap((message) => explainError(message, config.siteDir, locate)),
    ]);
  }
}

export async function bundleForServer(
  bundling: Bundling,
  entryPoint: string,
  withMap: boolean,
): Promise<{ code: string; map: string; inputs: string[]; importers: Importers }> {
  const { outputFiles, metafile } = await run(bundling, {
    entryPoints: { server: entryPoint },
    platform: 'node',
    format: 'cjs',
    mainFields: ['module', 'main'],
    // Diagrams are only ever drawn in the browser.
    external: ['mermaid'],
    sourcemap: withMap && 'external',
    sourcesContent: false,
    minifyWhitespace: true,
  });
  const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
  const importers: Importers = new Map();
  for (const [input, { imports }] of Object.entries(metafile.inputs)) {
    for (const { path } of imports)
      importers.set(toFile(path), [...(importers.get(toFile(path)) ?? []), toFile(input)]);
  }
  const inputs = Object.values(metafile.outputs).flatMap((file) => Object.keys(file.inputs).map(toFile));
  return { code: output('.js'), map: output('.js.map'), inputs, importers };
}

function listInputs(entry: string, { outputs }: Metafile, listOwn: (output: string) => string[]): string[] {
  const reachable = new Set([entry]);
  for (const from of reachable) for (const { path } of outputs[from]?.imports ?? []) reachable.add(path);
  return [...reachable].flatMap((output) => listOwn(output));
}

/** Adds the scripts and stylesheets to `bundling.files`, and gives each entry point by its name. */
export async function bundleForBrowser(
  bundling: Bundling,
  entryPoints: Record<string, string>,
  hasOwnerCode = true,
): Promise<Map<string, EntryFiles>> {
  // Packages may read these. Defining an object costs a call in every module and a chunk, which the theme can spare.
  const nodeGlobals = hasOwnerCode && { 'process.env': '{}', global: 'globalThis' };
  const { outputFiles, metafile } = await run(bundling, {
    entryPoints,
    format: 'esm',
    // Unless told, esbuild gives `require` a package's `main`, often a UMD file whose own imports no bundler can see.
    mainFields: ['browser', 'module', 'main'],
    splitting: true,
    minify: !bundling.config.isForDebugging,
    sourcemap: bundling.config.isForDebugging && 'inline',
    target: BROWSERS,
    entryNames: '[name]-[hash]',
    chunkNames: 'chunk-[hash]',
    define: { 'process.env.NODE_ENV': '"production"', ...nodeGlobals },
  });
  const finish = ({ path, text }: EsbuildFile): string =>
    bundling.shrink && path.endsWith('.js') ? bundling.shrink(text, BROWSERS) : text;
  const texts = new Map(outputFiles.map((file) => [basename(file.path), finish(file)]));
  const names = chooseStableNames(texts);
  const finalPath = (output: string): string => `/assets/${names.get(basename(output))}`;
  for (const [name, text] of texts) {
    const renamed = text.replace(ESBUILD_NAME, (other) => names.get(other) ?? other);
    bundling.files.set(finalPath(name), renamed);
  }

  const entries = new Map<string, EntryFiles>();
  const listOwn = memoize((output: string) => Object.keys(metafile.outputs[output]?.inputs ?? {}).map(toFile));
  for (const [output, { entryPoint, imports, cssBundle }] of Object.entries(metafile.outputs)) {
    if (!entryPoint) continue;
    entries.set(basename(output).replace(/-\w+\.\w+$/, ''), {
      path: finalPath(output),
      preloads: imports
        .filter(({ kind, external }) => kind === 'import-statement' && !external)
        .map(({ path }) => finalPath(path)),
      styles: cssBundle ? [finalPath(cssBundle)] : [],
      inputs: listInputs(output, metafile, listOwn),
    });
  }
  return entries;
}
