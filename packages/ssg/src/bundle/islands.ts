/** Bundles the code that pages hold. It borrows the stock runtime's React, or else is bundled with a runtime of its own. */

import { dirname, isAbsolute, join, parse, resolve } from 'node:path';
import type { Message, Plugin } from 'esbuild';
import type { Diagnostic, Place } from '../diagnostic.ts';
import { packageDir, themeDir } from '../generator.ts';
import { MARKDOWN_FILE, SCRIPT_FILE } from '../input/file-kinds.ts';
import type { Layer } from '../input/layers.ts';
import { isInside } from '../input/paths.ts';
import { findPlace, readText } from '../input/text.ts';
import { PARTIAL_PREFIX } from '../markdown/article.ts';
import type { OutputFiles } from './assets.ts';
import { RUNTIME, WHOLE } from './entry-names.ts';
import {
  type BundleConfig,
  type Bundling,
  bundleForBrowser,
  bundleForServer,
  type EntryFiles,
  type Importers,
} from './esbuild.ts';
import { fallBackOnOriginals } from './originals.ts';
import { bundleServerOnlyStyles } from './styles/site-styles.ts';

/** Generated source, and the file that it came from. A file's first module imports the others by their index. */
export type Modules = { code: string; file: string }[];

/** A theme that is bundled with the owner's code. */
export interface Runtime {
  /** The file whose exports are the `Theme`. */
  server: string;
  /** The source of each of its entries, by name. */
  browser: Record<string, string>;
  /** Whether the runtime gathers the stylesheets itself. */
  hasOwnStyles?: boolean;
}

export interface IslandRequest {
  config: BundleConfig;
  /** Absent where the stock runtime serves. */
  runtime?: Runtime;
  /** The modules of each page, by a name that is safe in a URL. */
  pages: Map<string, Modules>;
  /** The folders of translations, of all locales. */
  layers: Layer[];
  /** Compiles a Markdown file that a component imports. */
  loadMarkdown(file: string): Promise<Modules>;
}

export interface Islands {
  /** A CommonJS script. It exports, by each entry's name, a function that loads its module. */
  server: { code: string; map: string };
  /** An entry's path changes with all the code that it can load. */
  entries: Map<string, EntryFiles>;
  importers: Importers;
  /** The text of a script among an entry's inputs, unless it is one of ssg's own. */
  readScript(input: string): string | undefined;
  /** The file that an input was read or generated from. */
  findSource(input: string): string;
  files: OutputFiles;
  inputs: Set<string>;
  diagnostics: Diagnostic[];
}

const SHARED = /^(react|react\/jsx-runtime|react-dom|react-dom\/client)$/;

const sharedModules: Plugin = {
  name: 'shared-modules',
  setup(build) {
    build.onResolve({ filter: SHARED }, ({ path }) => ({ path, namespace: 'shared' }));
    build.onResolve({ filter: /\/context\.ts$/ }, ({ path, resolveDir }) =>
      resolve(resolveDir, path) === join(themeDir, 'context.ts')
        ? { path: 'ssg:context', namespace: 'shared' }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'shared' }, ({ path }) => ({
      contents: `module.exports = ssgShared[${JSON.stringify(path)}];`,
    }));
  },
};

/** A generated module's path is `<holder>/<index>`: its holder is a page's name, or an imported Markdown file. */
function generatedModules(
  modulesByHolder: Map<string, Modules>,
  { config, pages, loadMarkdown, runtime }: IslandRequest,
): Plugin {
  const load = (holder: string, index: number): object => {
    const { code = '', file = '' } = modulesByHolder.get(holder)?.[index] ?? {};
    return { contents: code, loader: 'jsx', resolveDir: dirname(file), pluginData: { holder } };
  };
  const loaders = [...pages.keys()].map((name) => `${JSON.stringify(name)}: () => require('ssg:page/${name}')`);
  if (runtime) loaders.push(`${RUNTIME}: () => require(${JSON.stringify(runtime.server)})`);
  return {
    name: 'generated-modules',
    setup(build) {
      build.onResolve({ filter: /^ssg:pages$/ }, () => ({ path: 'pages', namespace: 'index' }));
      build.onLoad({ filter: /./, namespace: 'index' }, () => ({
        contents: `module.exports = {${loaders}};`,
        resolveDir: packageDir,
      }));
      build.onResolve({ filter: /^ssg:runtime\// }, ({ path }) => ({ path: path.split('/')[1], namespace: 'runtime' }));
      build.onLoad({ filter: /./, namespace: 'runtime' }, ({ path }) => ({
        contents: runtime?.browser[path],
        resolveDir: config.siteDir,
      }));
      build.onResolve({ filter: /^ssg:page\// }, ({ path }) => ({
        path: `${path.split('/')[1]}/0`,
        namespace: 'generated',
      }));
      build.onResolve({ filter: new RegExp(`^${PARTIAL_PREFIX}`) }, ({ path, pluginData }) => ({
        path: `${pluginData.holder}/${path.split('/')[1]}`,
        namespace: 'generated',
      }));
      build.onLoad({ filter: /./, namespace: 'generated' }, ({ path }) =>
        load(dirname(path), Number(path.split('/').at(-1))),
      );
      build.onLoad({ filter: MARKDOWN_FILE, namespace: 'file' }, async ({ path }) => {
        modulesByHolder.set(path, await loadMarkdown(path));
        return load(path, 0);
      });
    },
  };
}

/** The Markdown file or page behind one of esbuild's paths. */
function findSourceFile(path: string, modulesByHolder: Map<string, Modules>): string | undefined {
  const [, holder, index] = /^generated:(.*)\/(\d+)$/.exec(path) ?? [];
  if (holder) return modulesByHolder.get(holder)?.[Number(index)]?.file;
  const file = resolve(packageDir, path);
  if (!isInside(file, themeDir)) return modulesByHolder.get(file)?.[0]?.file;
  // A theme component can lack its package. That is the business of the page that asked for it.
  const specifier = `@theme/${parse(file).name}`;
  return [...modulesByHolder.values()].flat().find(({ code }) => code.includes(specifier))?.file;
}

/** Generated code has lines of its own, so an error is placed by the name that it quotes. */
function placeInSource({ location, text }: Message, modulesByHolder: Map<string, Modules>): Place {
  const file = findSourceFile(location?.file ?? '', modulesByHolder);
  const quoted = [...text.matchAll(/"([^"]+)"/g)].at(-1)?.[1] ?? '';
  return file ? findPlace(file, quoted) : {};
}

export async function bundleIslands(request: IslandRequest): Promise<Islands> {
  const { config, pages, runtime } = request;
  const modulesByHolder = new Map(pages);
  const bundling: Bundling = {
    config,
    plugins: [
      ...(runtime ? [] : [sharedModules]),
      generatedModules(modulesByHolder, request),
      fallBackOnOriginals(request.layers),
    ],
    files: new Map(),
    inputs: new Set(),
    warnings: [],
    locate: (message) => placeInSource(message, modulesByHolder),
  };
  const entryPoints = Object.fromEntries([...pages.keys()].map((name) => [name, `ssg:page/${name}`]));
  for (const name in runtime?.browser) entryPoints[name] = `ssg:runtime/${name}`;
  const [{ code, map, inputs, importers }, entries] = await Promise.all([
    bundleForServer(bundling, 'ssg:pages', true),
    bundleForBrowser(bundling, entryPoints),
  ]);
  // Every page has the stylesheets of the theme's components, also of those that it runs on the server alone.
  const inBrowser = new Set([...entries.values()].flatMap((entry) => entry.inputs));
  const serverOnly = inputs.filter((input) => !inBrowser.has(input)).sort();
  const main = runtime?.hasOwnStyles ? undefined : entries.get(RUNTIME);
  main?.styles.push(...(entries.get(WHOLE)?.styles ?? []), ...(await bundleServerOnlyStyles(bundling, serverOnly)));
  main?.inputs.push(...serverOnly);
  return {
    server: { code, map },
    entries,
    importers,
    readScript(input) {
      const [, holder = input, index = 0] = /^generated:(.*)\/(\d+)$/.exec(input) ?? [];
      const isScript = SCRIPT_FILE.test(input) && isAbsolute(input) && !isInside(input, join(packageDir, 'packages'));
      return modulesByHolder.get(holder)?.[Number(index)]?.code ?? (isScript ? readText(input) : undefined);
    },
    findSource: (input) => findSourceFile(input, modulesByHolder) ?? input,
    files: bundling.files,
    inputs: bundling.inputs,
    diagnostics: bundling.warnings ?? [],
  };
}
