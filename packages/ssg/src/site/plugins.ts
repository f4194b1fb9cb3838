/** Runs the hooks of a site's plugins. */
import { join, resolve } from 'node:path';
import picomatch from 'picomatch';
import { tryRoute, type Urls } from '../../../shared/src/urls.ts';
import type { Awaitable } from '../config/functions.ts';
import { type Added, additionsSchema, type BuiltPage, type Plugin, pluginsSchema } from '../config/plugin.ts';
import type { Settings } from '../config/schema.ts';
import type { Config } from '../config/types.ts';
import { attemptAsync, type Diagnostic, error, errorMessage, type Found, guardCall } from '../diagnostic.ts';
import type { PageSummary } from '../files/summaries.ts';
import { listFiles } from '../input/listing.ts';
import { isFile } from '../input/paths.ts';
import { findPlace } from '../input/text.ts';
import { validate } from '../input/validate.ts';
import { isObject } from '../input/values.ts';
import { listAnalytics } from './analytics.ts';
import { addSearchPage } from './docusaurus.ts';
import { enterLocale } from './process.ts';

function runHook<Result>(
  { name }: Plugin,
  hook: string,
  file: string | undefined,
  run: () => Awaitable<Result>,
): Promise<Result> {
  const explain = (thrown: unknown): Diagnostic =>
    error(findPlace(file, 'plugins', name), `The plugin "${name}" failed in "${hook}": ${errorMessage(thrown)}`);
  return guardCall(async () => run(), explain);
}

/** Takes the plugins out of what the owner wrote, and lets each change the rest. */
export async function configure(
  written: unknown,
  file: string | undefined,
): Promise<{ settings: unknown; plugins: Plugin[] }> {
  if (!isObject(written) || !('plugins' in written)) return { settings: written, plugins: [] };
  validate(pluginsSchema, written, 'the config', file);
  const { plugins = [], ...rest } = written as Settings & { plugins?: Plugin[] };
  let settings: Settings = rest;
  for (const plugin of plugins) {
    settings = (await runHook(plugin, 'config', file, () => plugin.config?.(settings))) ?? settings;
  }
  return { settings, plugins };
}

/** The files that a plugin's `watch` pattern names, and their folder, whose time shows a new file. */
function listWatched(pattern: string, siteDir: string): string[] {
  const { base, glob } = picomatch.scan(pattern);
  const path = resolve(siteDir, base);
  if (isFile(path)) return [path];
  const names = listFiles(path).names.filter((name) => !glob || picomatch.isMatch(name, glob));
  return [path, ...names.map((name) => join(path, name))];
}

function add(config: Config, plugin: Plugin, given: unknown, isDev: boolean): Diagnostic[] {
  const { added, siteDir, file } = config;
  const place = findPlace(file, 'plugins', plugin.name);
  const additions = validate(additionsSchema, given ?? {}, `what the plugin "${plugin.name}" adds`, () => place);
  const locate = (path: string): string => (path.startsWith('.') ? resolve(siteDir, path) : path);
  const locateAll = (paths: Record<string, string> = {}): Record<string, string> =>
    Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, locate(path)]));

  const outside = [...additions.pages.map(({ path }) => path), ...Object.keys(additions.files)].filter(
    (path) => !tryRoute(path),
  );
  if (outside.length > 0) {
    return outside.map((path) =>
      error(place, `The plugin "${plugin.name}" adds "${path}", which leads out of the site.`),
    );
  }
  for (const page of additions.pages) {
    added.pages.push({ ...page, component: resolve(siteDir, page.component), modules: locateAll(page.modules) });
  }
  Object.assign(added.files, additions.files);
  Object.assign(added.aliases, locateAll(additions.aliases));
  Object.assign(added.define, additions.define);
  if (additions.themeDirectory) added.themeDirectories.push(resolve(siteDir, additions.themeDirectory));
  added.headTags.push(...additions.headTags);
  added.bodyStart += additions.bodyStart;
  added.bodyEnd += additions.bodyEnd;
  if (isDev) added.watch.push(...additions.watch.flatMap((pattern) => listWatched(pattern, siteDir)));
  config.clientModules.push(...additions.clientModules.map(locate));
  config.postcssPlugins.push(...(additions.postcssPlugins as Config['postcssPlugins']));
  if (additions.data !== undefined) {
    config.globalData[plugin.name] = { ...config.globalData[plugin.name], [plugin.id ?? 'default']: additions.data };
  }
  return additions.diagnostics;
}

/** Gives the config with what the plugins add. One that fails does not keep the others from reporting. */
export async function loadPlugins(loaded: Config, isDev: boolean, outDir?: string): Promise<Found<Config>> {
  const { siteDir, url, baseUrl, file } = loaded;
  const config: Config = {
    ...loaded,
    added: structuredClone<Added>(loaded.added),
    globalData: {},
    clientModules: [...loaded.clientModules],
    postcssPlugins: [...loaded.postcssPlugins],
  };
  const { name: locale, isDefault } = loaded.locale;
  const generatedDir = join(loaded.dir, `node_modules/.cache/ssg-plugins${isDefault ? '' : `-${locale}`}`);
  const site = {
    siteDir,
    url,
    baseUrl,
    locale,
    isDev,
    generatedDir,
    outDir: outDir ?? join(generatedDir, 'unused-output'),
  };
  const diagnostics: Diagnostic[] = [];
  const builtIn = [
    isDev ? [] : listAnalytics(loaded),
    loaded.searchPage ? addSearchPage(loaded.searchPage) : [],
  ].flat();
  for (const plugin of [...builtIn, ...loaded.plugins]) {
    await attemptAsync(diagnostics, async () => {
      diagnostics.push(...add(config, plugin, await runHook(plugin, 'load', file, () => plugin.load?.(site)), isDev));
    });
  }
  return { value: config, diagnostics };
}

function describePage({ route, title, description, noindex }: PageSummary, urls: Urls): BuiltPage {
  const doc = route.kind === 'doc' && {
    id: route.page.id,
    space: route.version.space.id,
    version: route.version.name,
    versionHref: urls.page(route.version.path),
  };
  return {
    href: urls.page(route.path),
    kind: route.kind,
    title,
    description,
    noindex,
    file: route.place.file,
    doc: doc || undefined,
  };
}

export async function runPostBuild(
  config: Config,
  outDir: string,
  urls: Urls,
  built: PageSummary[],
): Promise<Diagnostic[]> {
  const { plugins, file } = config;
  const diagnostics: Diagnostic[] = [];
  enterLocale(config);
  for (const plugin of plugins.filter(({ postBuild }) => postBuild)) {
    const output = { outDir, pages: built.map((page) => describePage(page, urls)) };
    const result = await attemptAsync(diagnostics, () =>
      runHook(plugin, 'postBuild', file, () => plugin.postBuild?.(output)),
    );
    diagnostics.push(...(result?.diagnostics ?? []));
  }
  return diagnostics;
}
