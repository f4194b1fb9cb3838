import { existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Direction } from '../../../shared/src/language.ts';
import { decodeUrl, encodePath, joinRoute } from '../../../shared/src/urls.ts';
import { collect, type Diagnostic, error, SiteError } from '../diagnostic.ts';
import type { Layer } from '../input/layers.ts';
import { findPlace } from '../input/text.ts';
import { validate } from '../input/validate.ts';
import { findDefaultLocale, type Locale, listLocales } from './locales.ts';
import type { Added, Plugin } from './plugin.ts';
import { type BlogOptions, configSchema, type DocsOptions, type Options, type PagesOptions } from './schema.ts';

export type DocsConfig = Omit<DocsOptions, 'sidebarPath'> & { sidebarPath?: string | false } & Record<
    'path' | 'versionsPath' | 'versionedDocsPath' | 'versionedSidebarsPath',
    string
  >;
export type BlogConfig = BlogOptions & { path: string };
export type PagesConfig = PagesOptions & { path: string };

/** The checked config, with defaults filled in and every path absolute. */
export interface Config extends Omit<Options, 'docs' | 'blog' | 'pages' | 'staticDirectories'> {
  /** The folder being built. */
  dir: string;
  /** The config's folder. */
  siteDir: string;
  file?: string;
  /** The config file and all that it imports. */
  files: string[];
  docs: DocsConfig[];
  blogs: BlogConfig[];
  pages: PagesConfig[];
  plugins: Plugin[];
  /** These two are empty until the plugins are loaded. The data is by a plugin's name, then by its id. */
  added: Added;
  globalData: Record<string, Record<string, unknown>>;
  staticDirectories: string[];
  locales: Locale[];
  /** The one that this config is for. `localize` gives it the locale's `url`, `baseUrl` and `lang`. */
  locale: Locale;
  /** The `baseUrl` of the whole site. Locales share the hashed assets there, and readers' choices are kept under it. */
  rootUrl: string;
  /** The locale's translations, over the folders of docs, blogs and pages. */
  layers: Layer[];
  /** For a Docusaurus site, its whole config as JSON can hold it: what `useDocusaurusContext` gives. */
  siteConfig?: Record<string, unknown>;
  /** By default, that of `lang`. */
  direction?: Direction;
  /** One of `Intl`'s calendars, for dates. By default the Gregorian. */
  calendar?: string;
  /** Where `messages` were read from, if not from the config. */
  messagesFile?: string;
}

export interface ConfigRequest {
  /** The folder to build. By default, the working directory. */
  dir?: string;
  /** The config file. By default `ssg.config.*` in `dir` or `dir/site`, else `docusaurus.config.*` in `dir`. */
  config?: string;
  /** Replaces the config's `baseUrl`. */
  baseUrl?: string;
  /** The names of the locales to work on. By default, all. */
  locale?: string[];
}

export function firstExisting(stem: string, extensions: string[]): string | undefined {
  return extensions.map((extension) => `${stem}.${extension}`).find((file) => existsSync(file));
}

export const findDocusaurusConfig = (dir: string): string | undefined =>
  firstExisting(join(dir, 'docusaurus.config'), ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs']);

const configCandidates = (dir: string): string[] =>
  [dir, join(dir, 'site')].flatMap((folder) =>
    ['ts', 'mjs', 'js', 'json'].map((extension) => join(folder, `ssg.config.${extension}`)),
  );
const sidebarsCandidates = (siteDir: string): string[] =>
  ['ts', 'js', 'mjs', 'cjs', 'json'].map((extension) => join(siteDir, `sidebars.${extension}`));

export const findConfig = (dir: string): string | undefined => configCandidates(dir).find((file) => existsSync(file));

const findSidebars = (siteDir: string): string | undefined =>
  sidebarsCandidates(siteDir).find((file) => existsSync(file));

/** Files that would change the config by coming into being. */
export const absentCandidates = ({ dir, siteDir, i18n, locale }: Config): string[] =>
  [
    ...configCandidates(dir),
    join(siteDir, 'src/theme'),
    ...sidebarsCandidates(siteDir),
    ...(i18n ? [locale.dir] : []),
  ].filter((file) => !existsSync(file));

/** Two spaces may share a folder if globs divide it between them. */
function spaceClashes(spaces: DocsConfig[], file: string | undefined): Diagnostic[] {
  const takesAll = ({ include, exclude }: DocsConfig): boolean => !include && !exclude;
  return spaces.flatMap((space, index) => {
    const earlier = spaces.slice(0, index);
    if (earlier.some(({ id }) => id === space.id)) {
      return error(findPlace(file, 'docs'), `Two docs spaces have the id "${space.id}".`, 'Give each its own "id".');
    }
    if (takesAll(space) && earlier.some((other) => other.path === space.path && takesAll(other))) {
      const message = `The docs space "${space.id}" has the same folder as another.`;
      return error(findPlace(file, 'docs', space.id), message, 'Give it its own "path", or an "include".');
    }
    return [];
  });
}

function idClashes(key: string, instances: { id: string }[], file: string | undefined): Diagnostic[] {
  return instances
    .filter(({ id }, index) => instances.findIndex((other) => other.id === id) < index)
    .map(({ id }) =>
      error(findPlace(file, key), `Two entries of "${key}" have the id "${id}".`, 'Give each its own "id".'),
    );
}

/** Where a config came from. */
type Provenance = Pick<Config, 'dir' | 'file' | 'files' | 'siteConfig' | 'plugins'>;

function resolvePaths(options: Options, source: Provenance): Config {
  const { dir, file } = source;
  const problems: Diagnostic[] = [];
  const siteDir = file ? dirname(file) : dir;
  const absolute = (path: string): string => resolve(siteDir, path.replaceAll('\\', '/'));
  /** A default location is used when it exists; one that the owner typed has to. */
  const existing = (kind: 'file' | 'folder', path: string): string => {
    const stats = existsSync(absolute(path)) ? statSync(absolute(path)) : undefined;
    if (stats?.isDirectory() !== (kind === 'folder')) {
      problems.push(
        error(findPlace(file, path), `There is no ${kind} "${path}".`, "Paths are relative to the config's folder."),
      );
    }
    return absolute(path);
  };
  const asFile = (path: string): string => existing('file', path);
  const folderOr = (path: string | undefined, fallback: string): string =>
    path === undefined || path === fallback ? absolute(fallback) : existing('folder', path);

  // Docusaurus lets a plugin write these folders before they are read.
  const mayBeWritten = source.siteConfig !== undefined || source.plugins.length > 0;
  const placeIn = <Section extends { path?: string }>(sections: Section[] | false, fallback: string) =>
    (sections || []).map((one) => ({
      ...one,
      path: mayBeWritten ? absolute(one.path ?? fallback) : folderOr(one.path, fallback),
    }));

  const docs = (options.docs || []).map((space): DocsConfig => {
    const prefix = space.id === 'default' ? '' : `${space.id}_`;
    const usualSidebars = prefix ? undefined : findSidebars(siteDir);
    return {
      ...space,
      path: space.includeCurrentVersion ? folderOr(space.path, 'docs') : absolute(space.path ?? 'docs'),
      sidebarPath:
        space.sidebarPath === undefined
          ? usualSidebars
          : space.sidebarPath
            ? asFile(space.sidebarPath)
            : (space.sidebarPath ?? undefined),
      versionsPath: absolute(space.versionsPath ?? `${prefix}versions.json`),
      versionedDocsPath: absolute(space.versionedDocsPath ?? `${prefix}versioned_docs`),
      versionedSidebarsPath: absolute(space.versionedSidebarsPath ?? `${prefix}versioned_sidebars`),
    };
  });
  const [blogs, pages] = [placeIn(options.blog, 'blog'), placeIn(options.pages, 'src/pages')];
  problems.push(...spaceClashes(docs, file), ...idClashes('blog', blogs, file), ...idClashes('pages', pages, file));

  const url = options.url?.replace(/\/$/, '');
  const baseUrl = encodePath(joinRoute(decodeUrl(options.baseUrl)));
  const locales = collect(problems, listLocales(options.i18n, { url, baseUrl, lang: options.lang, siteDir, file }));

  const config = {
    ...options,
    ...source,
    siteDir,
    added: { pages: [], files: {}, headTags: [], bodyStart: '', bodyEnd: '', aliases: {}, define: {}, watch: [] },
    globalData: {},
    url,
    baseUrl,
    rootUrl: baseUrl,
    locales,
    locale: findDefaultLocale(locales),
    layers: [],
    docs,
    blogs,
    pages,
    openapi: options.openapi.map((api) => ({ ...api, path: asFile(api.path) })),
    staticDirectories: (options.staticDirectories ?? ['static']).map((path) => folderOr(path, 'static')),
    customCss: options.customCss.map(asFile),
    themeDirectory: options.themeDirectory && existing('folder', options.themeDirectory),
    clientModules: options.clientModules.map((path) => (path.startsWith('.') ? absolute(path) : path)),
    components: Object.fromEntries(Object.entries(options.components).map(([name, path]) => [name, asFile(path)])),
  };
  if (problems.length > 0) throw new SiteError(problems);
  return config;
}

/** Checks what the owner wrote. Throws a `SiteError` when it is unusable. */
export function resolveConfig(data: unknown, source: Provenance, baseUrl?: string): Config {
  const options = validate(configSchema, data, 'the config', (keys) => findPlace(source.file, ...keys));
  return resolvePaths({ ...options, baseUrl: baseUrl ?? options.baseUrl }, source);
}

/** The files and folders that the config points to, whether they exist or not. */
export function listSources(config: Config): string[] {
  const { docs, blogs, pages, openapi, siteDir } = config;
  return [
    ...docs.flatMap((space) => [
      space.path,
      space.versionsPath,
      space.versionedDocsPath,
      space.versionedSidebarsPath,
      space.sidebarPath || [],
    ]),
    ...[...blogs, ...pages].map(({ path }) => path),
    join(siteDir, 'src'),
    ...(config.i18n ? config.locales.map(({ dir }) => dir) : []),
    ...openapi.map(({ path }) => path),
    ...config.staticDirectories,
    ...config.customCss,
    ...Object.values(config.components),
    ...config.files,
    ...config.added.watch,
  ].flat();
}
