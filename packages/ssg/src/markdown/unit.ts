/** The state of one compilation. */

import type { Program } from 'estree';
import type { ElementContent } from 'hast';
import type { PluggableList } from 'unified';
import { isExternal } from '../../../shared/src/urls.ts';
import type { Limits, Options } from '../config/schema.ts';
import type { Layer } from '../input/layers.ts';
import type { ApiUses } from './api/uses.ts';
import type { Article, ArticleForm, LinkRef } from './article.ts';
import type { OwnBlocks } from './blocks/names.ts';
import { hasMark, LEADING_LINK, markLink } from './slots.ts';
import type { Source } from './source/source.ts';
import type { Point } from './tree.ts';

/** Everything in the config that affects compiling, but for plugins. It is part of the cache key. */
export interface CompileSettings
  extends Pick<Options['markdown'], 'format' | 'mermaid' | 'magicComments' | 'defaultLanguage'> {
  admonitionKeywords: string[];
  /** Whether the ids of headings keep their capitals. Only a kept theme asks for that. */
  maintainCase?: boolean;
  limits: Limits;
  infima: boolean;
  /** The whole site's `baseUrl`. A locale's own is a slot. */
  baseUrl: string;
  siteDir: string;
  /** Where the API references lie that the config names. */
  apiRoutes: string[];
}

export interface Plugins {
  remarkPlugins: PluggableList;
  rehypePlugins: PluggableList;
  preprocessor?: Options['markdown']['preprocessor'];
  /** Under a kept theme, an imported file gets the plugins of the section that holds it, and else none. */
  findForImport?(file: string): Plugins;
}

export const NO_PLUGINS: Plugins = { remarkPlugins: [], rehypePlugins: [] };

/** The state that a page and its partials share. */
export interface PageState extends Pick<Article, 'links' | 'dependencies' | 'diagnostics'> {
  settings: CompileSettings;
  layers: Layer[];
  plugins: Plugins;
  form: ArticleForm;
  /** The theme components that render without any script. */
  staticComponents: Set<string>;
  ownBlocks: OwnBlocks;
  apiUses: ApiUses;
  /** Modules of partials that only import, such as a stylesheet. */
  importOnly: ModuleScope[];
  /** Partials that turned out to hold code, so that inlining them is not tried again. */
  partialsWithCode: Set<string>;
  /** How many of the files so far had footnotes. */
  footnoteLists: number;
  isPost: boolean;
  /** For a kept theme: the text of the page's opening `# Title`. */
  contentTitle?: string;
}

/** What a page's state is started from. */
export type Compiler = Pick<PageState, 'settings' | 'plugins' | 'layers' | 'staticComponents' | 'ownBlocks'>;

export const startPage = (compiler: Compiler, form: ArticleForm, isPost = false): PageState => ({
  form,
  isPost,
  links: [],
  dependencies: {},
  diagnostics: [],
  apiUses: { parts: [], samples: [] },
  importOnly: [],
  partialsWithCode: new Set(),
  footnoteLists: 0,
  ...compiler,
});

/** The top level of an MDX file's generated module. */
export interface ModuleScope {
  source: Source;
  statements: Program['body'];
  declared: Set<string>;
}

/** A page, or one use of a partial. */
export interface Unit {
  page: PageState;
  source: Source;
  /** The files that led here, from the page to this one. */
  chain: string[];
  /** The names of blocks that a partial may get through its `components` prop. */
  givenBlocks?: string[];
  /** Set where the file may stand in an `MDXProvider`: the names of blocks that this may give. */
  providedBlocks?: string[];
}

export interface Compiled {
  nodes: ElementContent[];
  scope: ModuleScope;
  /** The file has code of its own that must run. */
  hasCode: boolean;
  /** The file imports something that only the bundler understands. */
  needsBundler: boolean;
  /** The value of `export const toc`, if that is a constant. */
  exportedToc: unknown;
  /** `export const toc` is no constant, and does more than join the headings of partials, which are found anyway. */
  computesToc: boolean;
  truncateAt?: Point;
}

/** A partial's file. The page's own path must stay out of a result that versions share. */
export const getPartialFile = (unit: Unit): string | undefined =>
  unit.chain.length > 1 ? unit.source.file : undefined;

export const placeIn = (unit: Unit, line: number | undefined): { file?: string; line?: number } => ({
  file: getPartialFile(unit),
  line,
});

/** A link that leads to the `baseUrl` of the page that shows it, and is not checked. */
const BASE = 'pathname:///';

export const markBase = (unit: Unit): string => markLink(unit.page.links.push({ url: BASE, kind: 'link' }) - 1);

/** Notes a URL for resolving later, and gives what stands in for it. Other sites' URLs stay as they are. */
export function linkPlaceholder(unit: Unit, written: string, kind: LinkRef['kind'], line: number | undefined): string {
  const url = written.replace(LEADING_LINK, (mark, index) => (unit.page.links[index]?.url === BASE ? '/' : mark));
  if (!url || hasMark(url) || (isExternal(url) && !/^pathname:/i.test(url))) return url;
  return markLink(unit.page.links.push({ url, kind, ...placeIn(unit, line) }) - 1);
}
