/** Bundles the code that pages hold. It is apart from the theme, and borrows the theme's React at run time. */

import { SourceMap } from 'node:module';
import { dirname, join, parse, resolve } from 'node:path';
import type { Message, Plugin } from 'esbuild';
import type { ComponentType } from 'react';
import type { Theme } from '../../../shared/src/page.ts';
import type { Config } from '../config/load.ts';
import type { Place } from '../diagnostic.ts';
import { packageDir } from '../generator.ts';
import { isInside, MARKDOWN_FILE } from '../input/files.ts';
import { findPlace } from '../input/text.ts';
import { PARTIAL_PREFIX } from '../markdown/article.ts';
import { runScript } from '../script.ts';
import { themeDir } from './aliases.ts';
import type { OutputFiles } from './assets.ts';
import { type Bundling, bundleForBrowser, bundleForServer, type Entry, OUT_DIR } from './esbuild.ts';

/** Generated source, and the file that it came from. A file's first module imports the others by their index. */
export type Modules = { code: string; file: string }[];

interface IslandRequest {
  config: Config;
  theme: Theme;
  /** By a name that is safe in a URL. */
  pages: Map<string, Modules>;
  /** Compiles a Markdown file that a component imports. */
  loadMarkdown(file: string): Promise<Modules>;
}

export interface Islands {
  /** Running a page's module may throw. */
  load(name: string): { components: ComponentType[]; entry: Entry };
  /** The owner's line that threw, if it is in a file of its own. */
  placeOfThrow(thrown: unknown): Place | undefined;
  files: OutputFiles;
  inputs: Set<string>;
}

const SERVER_SCRIPT = 'ssg-islands.js';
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

/** A generated module's path is `<owner>/<index>`: its owner is a page's name, or an imported Markdown file. */
function generatedModules(modulesOf: Map<string, Modules>, { pages, loadMarkdown }: IslandRequest): Plugin {
  const load = (owner: string, index: number): object => {
    const { code = '', file = '' } = modulesOf.get(owner)?.[index] ?? {};
    return { contents: code, loader: 'jsx', resolveDir: dirname(file), pluginData: { owner } };
  };
  const loaders = [...pages.keys()].map((name) => `${JSON.stringify(name)}: () => require('ssg:page/${name}')`);
  return {
    name: 'generated-modules',
    setup(build) {
      build.onResolve({ filter: /^ssg:pages$/ }, () => ({ path: 'pages', namespace: 'index' }));
      build.onLoad({ filter: /./, namespace: 'index' }, () => ({ contents: `module.exports = {${loaders}};` }));
      build.onResolve({ filter: /^ssg:page\// }, ({ path }) => ({
        path: `${path.split('/')[1]}/0`,
        namespace: 'generated',
      }));
      build.onResolve({ filter: new RegExp(`^${PARTIAL_PREFIX}`) }, ({ path, pluginData }) => ({
        path: `${pluginData.owner}/${path.split('/')[1]}`,
        namespace: 'generated',
      }));
      build.onLoad({ filter: /./, namespace: 'generated' }, ({ path }) =>
        load(dirname(path), Number(path.split('/').at(-1))),
      );
      build.onLoad({ filter: MARKDOWN_FILE, namespace: 'file' }, async ({ path }) => {
        modulesOf.set(path, await loadMarkdown(path));
        return load(path, 0);
      });
    },
  };
}

/** The Markdown file or page behind one of esbuild's paths. */
function sourceFileOf(path: string, modulesOf: Map<string, Modules>): string | undefined {
  const [, owner, index] = /^generated:(.*)\/(\d+)$/.exec(path) ?? [];
  if (owner) return modulesOf.get(owner)?.[Number(index)]?.file;
  const file = resolve(packageDir, path);
  if (!isInside(file, themeDir)) return modulesOf.get(file)?.[0]?.file;
  // A theme component can lack its package. That is the business of the page that asked for it.
  const specifier = `@theme/${parse(file).name}`;
  return [...modulesOf.values()].flat().find(({ code }) => code.includes(specifier))?.file;
}

/** Generated code has lines of its own, so an error is placed by the name that it quotes. */
function placeInSource({ location, text }: Message, modulesOf: Map<string, Modules>): Place {
  const file = sourceFileOf(location?.file ?? '', modulesOf);
  const quoted = [...text.matchAll(/"([^"]+)"/g)].at(-1)?.[1] ?? '';
  return file ? findPlace(file, quoted) : {};
}

function placeOfThrow(thrown: unknown, map: string): Place | undefined {
  const sourceMap = new SourceMap(JSON.parse(map));
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  for (const [, line, column] of stack.matchAll(new RegExp(`${SERVER_SCRIPT}:(\\d+):(\\d+)`, 'g'))) {
    const entry = sourceMap.findEntry(Number(line) - 1, Number(column) - 1);
    if (!('originalSource' in entry) || /^\w+:|node_modules|\.(mdx?|markdown)$/i.test(entry.originalSource)) continue;
    const file = resolve(OUT_DIR, decodeURI(entry.originalSource));
    if (!isInside(file, themeDir)) return { file, line: entry.originalLine + 1 };
  }
  return undefined;
}

export async function bundleIslands(request: IslandRequest): Promise<Islands> {
  const { config, theme, pages } = request;
  const modulesOf = new Map(pages);
  const bundling: Bundling = {
    config,
    plugins: [sharedModules, generatedModules(modulesOf, request)],
    files: new Map(),
    inputs: new Set(),
    locate: (message) => placeInSource(message, modulesOf),
  };
  const [server, entries] = await Promise.all([
    bundleForServer(bundling, 'ssg:pages', true),
    bundleForBrowser(bundling, Object.fromEntries([...pages.keys()].map((name) => [name, `ssg:page/${name}`]))),
  ]);
  const loaders = runScript(server.code, SERVER_SCRIPT, theme.shared) as Record<
    string,
    () => { default: ComponentType[] }
  >;
  return {
    load: (name) => ({ components: loaders[name]?.().default ?? [], entry: entries.get(name) as Entry }),
    placeOfThrow: (thrown) => placeOfThrow(thrown, server.map),
    files: bundling.files,
    inputs: bundling.inputs,
  };
}
