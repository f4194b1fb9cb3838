import type { HeadRequest, TocEntry } from '../../../shared/src/page.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { ApiUses } from './api/uses.ts';
import type { Facts } from './facts/fact-collector.ts';

/** What an article is compiled to: HTML with islands, data for one React tree, or such data as MDX has it, for a kept theme. */
export type ArticleForm = 'html' | 'tree' | 'mdx';

/** A URL as the author wrote it. `file` is set when it stands in a partial. */
export interface LinkRef {
  url: string;
  /** A `link` prefers a page; a `file` (an image, a video, an import) is never one. */
  kind: 'link' | 'file';
  /** Set in a tag that the author wrote, such as `<a>`. */
  isPlain?: boolean;
  /** For a kept theme: an `image` gets its size, and a `download` stays as typed unless there is such a file. A link
   * to a `reference` does too, unless the page's version has one of its own. */
  role?: 'image' | 'download' | 'reference';
  /** Set where it is the `src` of an image that may get a `srcset`. An `unsized` one names no size of its own. */
  image?: 'sized' | 'unsized';
  file?: string;
  line?: number;
}

/** A hole in compiled text, for what depends on the page that shows it. */
export type Slot =
  /** With `attribute`, the slot is that whole attribute. `wantsSize` marks an image that names no size. */
  | { link: number; attribute?: string; wantsSize?: true }
  | { island: number }
  /** The HTML of one of the article's `apiUses.parts`. */
  | { part: number }
  /** One of the interface's strings. */
  | { text: string; values: Record<string, string> }
  | { cards: true };

export type TextOrSlot = string | Slot;

/** Generated JSX source. Its imports resolve from `file`, by default the page's own. */
export interface CodeModule<Code = string> {
  code: Code;
  file?: string;
}

/** HTML, with what its tree told of it. In an article that is data, the pieces are JSON and there are no facts yet. */
export interface Markup extends Facts {
  pieces: TextOrSlot[];
}

/** The bulk of an article. Only the thread that renders a page looks into it. */
export interface ArticleText {
  whole: Markup;
  /** What lists show of a post. */
  excerpt?: Markup;
  head: HeadRequest;
  islandLines: number[];
}

/** A compiled page body. It knows nothing of routes, so versions share it and it can be cached. */
export interface Article {
  /** The text of an opening `# Title` that was taken out of the body. */
  heading?: string;
  /** The text of the page's `<h1>`, wherever that is set. */
  title?: string;
  hasOwnH1: boolean;
  description?: string;
  words: number;
  /** Whether a post goes on after its excerpt. */
  isTruncated: boolean;
  hasCards: boolean;
  /** Whether it uses a component that only the owner's `MDXComponents` can have. */
  hasOwnComponents?: boolean;
  toc: TocEntry[];
  /** The page's module exports the one to show. */
  computesToc?: boolean;
  links: LinkRef[];
  /** Absent in an article that takes nothing from an API description. */
  apiUses?: ApiUses;
  /** The page's module first, then those of its partials. Empty when the page has no code. */
  modules: CodeModule<TextOrSlot[]>[];
  /** The hash of every other file that was read, by path. */
  dependencies: Record<string, string>;
  /** A diagnostic without a `file` is about the page itself. */
  diagnostics: Diagnostic[];
}

export const emptyArticle: Article = {
  hasOwnH1: false,
  words: 0,
  isTruncated: false,
  hasCards: false,
  toc: [],
  links: [],
  modules: [],
  dependencies: {},
  diagnostics: [],
};

export const emptyText: ArticleText = {
  whole: { pieces: [], ids: [], scripts: [], outline: [] },
  head: { tags: '' },
  islandLines: [],
};

/** What a page's module imports to get the module of one of its partials. */
export const PARTIAL_PREFIX = 'ssg:partial/';

/** In the modules of a file that a component imports, the variable that holds the page's locale. */
export const LOCALE_IN_CODE = '_locale$';
