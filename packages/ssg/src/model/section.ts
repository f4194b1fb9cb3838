/** What docs, the blog and pages share: finding their files, and the first facts about each. */
import { join, relative } from 'node:path';
import picomatch from 'picomatch';
import { MARKDOWN_FILE, slashed } from '../config/files.ts';
import type { Config } from '../config/load.ts';
import { decodeUrl, encodePath, tryRoute } from '../config/url.ts';
import { attempt, type Diagnostic, fail } from '../diagnostic.ts';
import { placeOfKey, type Source } from '../markdown/source.ts';
import { openingTitle } from '../markdown/title.ts';
import type { History } from './history.ts';
import type { MarkdownPage } from './types.ts';

/** The model's way to the outside. `ssg dev` answers most of it from memory. */
export interface Reader {
  config: Config;
  withDrafts: boolean;
  diagnostics: Diagnostic[];
  history: History;
  /** Drafts that were left out, by file. */
  drafts: Set<string>;
  list(dir: string): string[];
  source(file: string): Source;
  data(file: string): Promise<unknown>;
}

interface Filter {
  include?: string[];
  exclude?: string[];
}

const NOT_A_PAGE = /(^|\/)[_.]|\.(test|d)\.[jt]sx?$/;

export function pageNames(reader: Reader, dir: string, { include, exclude }: Filter, kind: RegExp): string[] {
  const matcher = (globs: string[]): ((name: string) => boolean) =>
    picomatch(globs.map((glob) => glob.replace(/^\.\//, '')));
  const isIncluded = include ? matcher(include) : () => true;
  const isExcluded = exclude ? matcher(exclude) : () => false;
  return reader
    .list(dir)
    .filter((name) => kind.test(name) && !NOT_A_PAGE.test(name) && isIncluded(name) && !isExcluded(name));
}

/** Makes a page of each Markdown file. One that fails is reported, and the others go on. */
export function readPages<Page>(
  reader: Reader,
  dir: string,
  filter: Filter,
  make: (source: Source, name: string) => Page,
): Page[] {
  return pageNames(reader, dir, filter, MARKDOWN_FILE).flatMap(
    (name) => attempt(reader.diagnostics, () => [make(reader.source(join(dir, name)), name.normalize())]) ?? [],
  );
}

/** Leaves out the drafts, unless they are wanted. */
export function published<Page extends MarkdownPage>(reader: Reader, pages: Page[]): Page[] {
  if (reader.withDrafts) return pages;
  for (const { visibility, source } of pages) if (visibility === 'draft') reader.drafts.add(source.file);
  return pages.filter(({ visibility }) => visibility !== 'draft');
}

/** The route that front matter's `slug` gives. A slug is a URL, so `%20` in it is a space. */
export function slugRoute(source: Source, base: string, folder: string, slug: string): string {
  const route = tryRoute(base, slug.startsWith('/') ? '' : folder, decodeUrl(slug));
  return (
    route ?? fail(placeOfKey(source, 'slug'), `The slug "${slug}" leads out of the site.`, 'Remove the ".." from it.')
  );
}

const titles = new WeakMap<Source, string | undefined>();

export function pageBasics(
  { config }: Reader,
  source: Source,
  fallbackTitle: string,
  editUrl: string | undefined,
): Pick<MarkdownPage, 'source' | 'title' | 'visibility' | 'editUrl' | 'tags'> {
  const { title, draft, unlisted, custom_edit_url: ownEditUrl } = source.frontMatter;
  if (!title && !titles.has(source)) titles.set(source, openingTitle(source));
  const fileUrl = (base: string): string | undefined =>
    URL.parse(encodePath(`./${slashed(relative(config.siteDir, source.file))}`), base.replace(/\/?$/, '/'))?.href;
  return {
    source,
    tags: [],
    title: title || titles.get(source) || fallbackTitle,
    visibility: draft ? 'draft' : unlisted ? 'unlisted' : 'listed',
    editUrl: ownEditUrl === undefined ? editUrl && fileUrl(editUrl) : (ownEditUrl ?? undefined),
  };
}
