import type { HeadRequest, TocEntry } from '../../../shared/src/page.ts';
import type { Diagnostic } from '../diagnostic.ts';

/** A URL as the author wrote it. `file` is set when it stands in a partial. */
export interface LinkRef {
  url: string;
  /** A `link` prefers a page; a `file` (an image, a video, an import) is never one. */
  kind: 'link' | 'file';
  file?: string;
  line?: number;
}

/** Generated JSX source. Its imports resolve from `file`, by default the page's own. */
export interface CodeModule {
  code: string;
  file?: string;
}

/**
 * A compiled page body. It knows nothing of routes, so versions share it and it can be cached:
 * each URL and each island in it is a placeholder that rendering fills in.
 */
export interface Article {
  html: string;
  /** The part of a post that lists show. */
  excerpt?: { html: string; truncated: boolean };
  /** The source without imports, and with partials in place. */
  markdown: string;
  /** The text of an opening `# Title` that was taken out of the body. */
  heading?: string;
  hasOwnH1: boolean;
  description?: string;
  words: number;
  toc: TocEntry[];
  head: HeadRequest;
  links: LinkRef[];
  /** The line of each island. */
  islands: number[];
  /** The page's module first, then those of its partials. Empty when the page has no code. */
  modules: CodeModule[];
  /** The hash of every other file that was read, by path. */
  dependencies: Record<string, string>;
  /** Those without a `file` are about the page itself. */
  diagnostics: Diagnostic[];
}

export const emptyArticle: Article = {
  html: '',
  markdown: '',
  hasOwnH1: false,
  words: 0,
  toc: [],
  head: { tags: '' },
  links: [],
  islands: [],
  modules: [],
  dependencies: {},
  diagnostics: [],
};

// Plain ASCII passes unchanged through HTML and JavaScript escaping; the digits keep it out of authors' text.
const MARK = '@@ssg-7f3a9c51:';

export const placeholder = (index: number): string => `${MARK}${index}@@`;
export const hasPlaceholder = (text: string): boolean => text.includes(MARK);

/** Groups: the attribute that the placeholder is the whole value of, if any, and the index. */
export const LINK_PLACEHOLDERS = new RegExp(` (href|src)="${MARK}(\\d+)@@"|${MARK}(\\d+)@@`, 'g');

export const ISLAND_ATTRIBUTE = 'data-ssg-7f3a9c51';
export const islandPlaceholder = (index: number): string => `<div ${ISLAND_ATTRIBUTE}="${index}"></div>`;
export const ISLAND_PLACEHOLDERS = new RegExp(`<div ${ISLAND_ATTRIBUTE}="(\\d+)"></div>`, 'g');

/** What a page's module imports to get the module of one of its partials. */
export const PARTIAL_PREFIX = 'ssg:partial/';
