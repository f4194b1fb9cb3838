/** What docs, the blog and pages share: finding their files, and the first facts about each. */

import { existsSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import kebabCase from 'lodash-es/kebabCase.js';
import picomatch from 'picomatch';
import * as z from 'zod';
import { decodeUrl, encodePath, joinRoute, tryRoute, type Urls } from '../../../shared/src/urls.ts';
import { callOption } from '../config/functions.ts';
import type { Relabel } from '../config/labels.ts';
import type { Config } from '../config/types.ts';
import { attempt, collect, type Diagnostic, fail, type Place } from '../diagnostic.ts';
import { readData } from '../input/data.ts';
import { MARKDOWN_FILE } from '../input/file-kinds.ts';
import { type Layer, listLayered } from '../input/layers.ts';
import { slashed } from '../input/paths.ts';
import { DATA_ENDINGS, reportRivals } from '../input/rivals.ts';
import { validate } from '../input/validate.ts';
import type { SourceKind } from '../markdown/source/front-matter.ts';
import { findFrontMatterKey, HIDING_KEYS, type Source } from '../markdown/source/source.ts';
import type { History } from './history.ts';
import { isPublished } from './publication.ts';
import type { MarkdownPage } from './types.ts';

/** The model's way to the outside. `ssg dev` answers most of it from memory. */
export interface Reader {
  config: Config;
  withDrafts: boolean;
  diagnostics: Diagnostic[];
  history: History;
  /** `urls` knows of a route's slash once that is in `folders`. */
  urls: Urls;
  folders: Set<string>;
  /** The files of the pages that are not published. */
  drafts: Set<string>;
  /** Translated files and folders that have no original. */
  orphans: string[];
  /** Opens a file of translated labels. */
  labels(file: string): Relabel;
  list(dir: string): string[];
  source(file: string, kind: SourceKind): Source;
  data(file: string): Promise<unknown>;
}

interface Filter {
  include?: string[];
  exclude?: string[];
  defaultExclude?: boolean;
}

const NEVER_A_PAGE = /(^|\/)\.|\.d\.tsx?$/;
const PARTIAL_OR_TEST = /(^|\/)_|\.test\.[jt]sx?$/;

/** A glob that matches a folder matches all that is in it. */
function compileGlobs(globs: string[]): (name: string) => boolean {
  const bare = globs.map((glob) => glob.normalize().replace(/^\.\/|\/$/g, ''));
  return picomatch(bare.flatMap((glob) => (glob.endsWith('*') ? glob : [glob, `${glob}/**`])));
}

function pageNames(reader: Reader, dir: string, filter: Filter, kind: RegExp): string[] {
  const { include = ['**'], exclude = [], defaultExclude = true } = filter;
  const negated = include.filter((glob) => /^!(?!\()/.test(glob));
  const isIncluded = compileGlobs(include.filter((glob) => !negated.includes(glob)));
  const isExcluded = compileGlobs([...exclude, ...negated.map((glob) => glob.slice(1))]);
  const isWanted = (name: string): boolean =>
    isIncluded(name) && !isExcluded(name) && !(defaultExclude && PARTIAL_OR_TEST.test(name));
  return reader.list(dir).filter((name) => kind.test(name) && !NEVER_A_PAGE.test(name) && isWanted(name.normalize()));
}

/** A page's name in its folder, the file to show, and that in the default language. */
export interface PageFile {
  name: string;
  file: string;
  original: string;
}

/** The originals say which pages there are. */
export function listPageFiles(reader: Reader, folder: Layer, filter: Filter, kind: RegExp): PageFile[] {
  const names = reader.config.locale.translate ? pageNames(reader, folder.translated, filter, kind) : [];
  const translations = new Map(names.map((name) => [name.normalize(), join(folder.translated, name)]));
  const files = pageNames(reader, folder.original, filter, kind).map((onDisk) => {
    const [name, original] = [onDisk.normalize(), join(folder.original, onDisk)];
    const file = translations.get(name) ?? original;
    translations.delete(name);
    return { name, file, original };
  });
  reader.orphans.push(...translations.values());
  return files;
}

/** A translation is as hidden as its original, and one that is a draft gives way to it. */
function chooseSource(reader: Reader, { file, original }: PageFile, kind: SourceKind): Source {
  const source = reader.source(file, kind);
  if (file === original) return source;
  const originalSource = reader.source(original, kind);
  if (source.frontMatter.draft && !reader.withDrafts) return originalSource;
  const inherited = HIDING_KEYS.filter((key) => originalSource.frontMatter[key] && !source.frontMatter[key]);
  if (inherited.length === 0) return source;
  return {
    ...source,
    frontMatter: { ...source.frontMatter, ...Object.fromEntries(inherited.map((key) => [key, true])) },
  };
}

/** Makes a page of each Markdown file. One that fails is reported, and the others go on. */
export function readPages<Page>(
  reader: Reader,
  folder: Layer,
  filter: Filter,
  kind: SourceKind,
  make: (source: Source, found: PageFile) => Page,
): Page[] {
  return listPageFiles(reader, folder, filter, MARKDOWN_FILE).flatMap(
    (found) => attempt(reader.diagnostics, () => [make(chooseSource(reader, found, kind), found)]) ?? [],
  );
}

/** Leaves out the pages that are not published, and notes their files for the message about a link to one. */
export function dropDrafts<Page extends MarkdownPage>(reader: Reader, pages: Page[]): Page[] {
  for (const page of pages) if (!isPublished(reader, page)) reader.drafts.add(page.source.file).add(page.original);
  return pages.filter((page) => isPublished(reader, page));
}

/**
 * The route of a slug or permalink, which is a URL: `%20` in it is a space. A relative one starts in `folder`.
 * As in Docusaurus, ".." climbs no higher than `base`, so a page stays in its version.
 */
export function routeBelow(base: string, slug: string, place: Place, folder = ''): string {
  const path = `${slug.startsWith('/') ? '' : folder}/${decodeUrl(slug).replaceAll('\\', '/')}`;
  if (!tryRoute(base, path)) fail(place, `The path "${slug}" leads out of the site.`, 'Remove the ".." from it.');
  return joinRoute(base, posix.join('/', path));
}

/** The spelling that Docusaurus gives to the routes of tags and authors: `JavaScript v2` is `java-script-v-2`. */
export const slugifyLabel = (label: string): string => kebabCase(label.normalize());

/** The route that a page's front matter asks for, if any. */
export function slugRoute(source: Source, base: string, folder?: string): string | undefined {
  const { slug } = source.frontMatter;
  return slug ? routeBelow(base, slug, findFrontMatterKey(source, 'slug'), folder) : undefined;
}

/** A data file that maps keys to entries, such as `authors.yml`. One that is missing or wrong has none. */
export function readMap<Schema extends z.ZodType>(
  { diagnostics }: Reader,
  file: string,
  schema: Schema,
): Map<string, z.output<Schema>> {
  if (!existsSync(file)) return new Map();
  const entries = attempt(diagnostics, () => {
    const data = collect(diagnostics, readData(file)) ?? {};
    return validate(z.record(z.string(), schema), data, 'the file', file);
  });
  return new Map(Object.entries(entries ?? {}));
}

/** Warns of what would be the authors or tags file, or its translation, but for its ending. */
export function reportOtherMaps({ config, diagnostics }: Reader, original: string): void {
  diagnostics.push(
    ...listLayered(config.layers, original).flatMap((file) => reportRivals(file, DATA_ENDINGS, config.file)),
  );
}

/** Gives the route. With `trailingSlash: 'auto'` it keeps its slash if it was written with one. */
export function noteSlash({ config, folders }: Reader, route: string, written: string): string {
  if (config.trailingSlash === 'auto' && /(^|\/)\.{0,2}$/.test(written)) folders.add(route);
  return route;
}

export const relativeToSite = ({ config }: Reader, path: string): string => slashed(relative(config.siteDir, path));

/** A function gets what `describe` gives, and the page's address. A URL gets the file's path in the site. */
export function findEditUrl<Page>(
  reader: Reader,
  option: string | ((page: Page & { permalink: string; locale: string }) => string | undefined) | undefined,
  { file, route }: { file: string; route: string },
  describe: () => Page,
): string | undefined {
  const { config, urls } = reader;
  if (typeof option !== 'function') {
    return option && URL.parse(encodePath(`./${relativeToSite(reader, file)}`), option.replace(/\/?$/, '/'))?.href;
  }
  const page = { ...describe(), permalink: urls.page(route), locale: config.locale.name };
  return callOption(config.file, 'editUrl', () => option(page)) || undefined;
}

export function readPageBasics(
  { config }: Pick<Reader, 'config'>,
  source: Source,
  original: string,
  fallbackTitle: string,
  editUrl: string | undefined,
): Pick<MarkdownPage, 'source' | 'original' | 'title' | 'visibility' | 'editUrl' | 'tags'> {
  const { title, draft, unlisted, custom_edit_url: ownEditUrl } = source.frontMatter;
  return {
    source,
    original,
    tags: [],
    // In Docusaurus's theme, an empty title is how a home page goes without one.
    title: config.keptTheme && title === '' ? title : (source.title ?? fallbackTitle),
    visibility: draft ? 'draft' : unlisted ? 'unlisted' : 'listed',
    editUrl: ownEditUrl === undefined ? editUrl : (ownEditUrl ?? undefined),
  };
}
