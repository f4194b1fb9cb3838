import type { PluggableList } from 'unified';
import * as z from 'zod';
import { oneOrMany, strict } from '../input/validate.ts';
import type {
  CreateSitemapItems,
  NumberPrefixParser,
  ParseFrontMatter,
  Preprocessor,
  ProcessBlogPosts,
  ProcessDocs,
  ReadingTime,
  SidebarItemsGenerator,
} from './functions.ts';
import { i18nSchema, LANGUAGE_TAG, origin } from './locale-schema.ts';
import { footerSchema, navbarSchema } from './menu-schema.ts';
import { postcssPluginsSchema, prismSchema, sassSchema } from './style-schema.ts';

/** A file or folder, relative to the config's folder. */
const path = z.string().min(1, 'expected a path');
const glob = z.string().regex(/[^!./]/, 'expected a glob such as guides/**');
const string = z.string().optional();
/** A function of the owner's. */
export const code = <Signature>() => z.custom<Signature>((value) => typeof value === 'function', 'expected a function');
/** The URL of the site folder on the source-code host, or a function that gives a page's own. */
const editUrl = <Key extends string>() =>
  z
    .union([
      z.string().regex(/^https?:\/\/./, 'expected a URL that starts with https://'),
      code<(page: Record<Key | 'permalink' | 'locale', string>) => string | undefined>(),
    ])
    .optional();
/** Tells several instances apart. */
const id = z
  .string()
  .regex(/^[\w-]+$/, 'expected letters, digits, "-" and "_"')
  .default('default');
const tagId = z.string().regex(/^[\w-]+$/, 'expected an id such as G-ABC123');
const count = z.number().int().positive();
const countOrAll = z.union([z.number().int().min(0), z.literal('ALL')]);
const severity = z.enum(['throw', 'warn', 'ignore']);
const headingLevel = z.number().int().min(2).max(6);
const subPath = z
  .string()
  .refine((route) => !/(^|[/\\])\.\.([/\\]|$)/.test(route), 'a route cannot leave the site with ".."');

const isPlugin = (entry: unknown): boolean => {
  const plugin: unknown = Array.isArray(entry) ? entry[0] : entry;
  return typeof plugin === 'function' || (typeof plugin === 'object' && plugin !== null);
};
const pluginList = z
  .array(z.custom<PluggableList[number]>(isPlugin, 'expected an imported plugin, or [plugin, options]'))
  .default([]);
const plugins = { remarkPlugins: pluginList, rehypePlugins: pluginList };
const tags = {
  tagsBasePath: subPath.default('tags'),
  /** The file that describes the tags, in the section's folder. */
  tags: z.union([path, z.literal(false)]).default('tags.yml'),
};

/** What docs, the blog and pages have in common. */
const section = {
  id,
  /** Globs of the files that are pages. By default, all of them. */
  include: z.array(glob).optional(),
  /** Globs of the files that are not. */
  exclude: z.array(glob).optional(),
  /** Whether tests and names that start with `_` are excluded too. */
  defaultExclude: z.boolean().default(true),
  /** Edit links of translated pages lead to the translation, not to the original. */
  editLocalizedFiles: z.boolean().default(false),
  showLastUpdateTime: z.boolean().default(false),
  showLastUpdateAuthor: z.boolean().default(false),
  /** Further words that open an admonition. */
  admonitions: strict({ keywords: z.array(z.string()).default([]) }).prefault({}),
  /** Plugins that run before all others. */
  beforeDefaultRemarkPlugins: pluginList,
  beforeDefaultRehypePlugins: pluginList,
  ...plugins,
};

const version = strict({
  label: string,
  /** Follows the docs' `routeBasePath`. By default nothing for the last version, `next` for the current one, else the name. */
  path: subPath.optional(),
  /** Replaces the docs' `routeBasePath` and the default `path`. */
  routeBasePath: subPath.optional(),
  banner: z.enum(['none', 'unreleased', 'unmaintained']).optional(),
  badge: z.boolean().optional(),
  noIndex: z.boolean().default(false),
});

const docs = strict({
  path: path.optional(),
  routeBasePath: subPath.default('docs'),
  /** `false` gives no sidebar. With `null`, or without a file, the sidebar follows the folders. */
  sidebarPath: z.union([path, z.literal(false)]).nullish(),
  sidebarCollapsed: z.boolean().default(true),
  sidebarCollapsible: z.boolean().default(true),
  breadcrumbs: z.boolean().default(true),
  /** `false` keeps prefixes such as `01-` in ids and routes. */
  numberPrefixParser: z.union([z.boolean(), code<NumberPrefixParser>()]).default(true),
  sidebarItemsGenerator: code<SidebarItemsGenerator>().optional(),
  /** Gives the docs to publish. */
  processDocs: code<ProcessDocs>().optional(),
  editUrl: editUrl<'version' | 'versionDocsDirPath' | 'docPath'>(),
  /** Edit links of frozen versions lead to the current docs. */
  editCurrentVersion: z.boolean().default(false),
  ...tags,
  lastVersion: string,
  includeCurrentVersion: z.boolean().default(true),
  onlyIncludeVersions: z.array(z.string()).min(1).optional(),
  versions: z.record(z.string(), version).default({}),
  versionsPath: path.optional(),
  versionedDocsPath: path.optional(),
  versionedSidebarsPath: path.optional(),
  ...section,
});

const blog = strict({
  path: path.optional(),
  routeBasePath: subPath.default('blog'),
  blogTitle: z.string().default('Blog'),
  blogDescription: string,
  postsPerPage: z.union([count, z.literal('ALL')]).default(10),
  blogSidebarTitle: z.string().default('Recent posts'),
  blogSidebarCount: countOrAll.default(5),
  showReadingTime: z.boolean().default(true),
  /** Relative to the blog's folder. By default `authors.yml`. */
  authorsMapPath: path.optional(),
  editUrl: editUrl<'blogDirPath' | 'blogPath'>(),
  ...tags,
  /** `null` gives no archive. */
  archiveBasePath: subPath.nullable().default('archive'),
  authorsBasePath: subPath.default('authors'),
  pageBasePath: subPath.default('page'),
  sortPosts: z.enum(['descending', 'ascending']).default('descending'),
  /** Ends a post's excerpt, besides the usual comment. */
  truncateMarker: z.instanceof(RegExp).optional(),
  readingTime: code<ReadingTime>().optional(),
  /** Gives the posts to publish, in their order. */
  processBlogPosts: code<ProcessBlogPosts>().optional(),
  feedOptions: strict({
    type: oneOrMany(z.enum(['rss', 'atom', 'json', 'all']))
      .nullable()
      .default(['rss', 'atom']),
    title: string,
    description: string,
    copyright: string,
    limit: z.union([count, z.literal(false), z.null()]).default(20),
  }).prefault({}),
  ...section,
});

const pages = strict({
  path: path.optional(),
  routeBasePath: subPath.default('/'),
  editUrl: editUrl<'pagesDirPath' | 'pagesPath'>(),
  ...section,
});

const openapi = strict({
  path,
  routeBasePath: subPath.optional(),
  console: z.boolean().default(false),
  /** The docs versions whose description this is. */
  version: oneOrMany(z.string().min(1))
    .refine((names) => names.length > 0, 'expected the name of a version')
    .optional(),
  /** The docs space of those versions. */
  docsPluginId: id,
  /** The `routeBasePath` of the reference that it stands in for in those versions. By default, the first. */
  replaces: subPath.optional(),
});

const socialCards = strict({
  /** By default, the colour of the site's links. */
  color: string,
  /** By default, the navbar's. */
  logo: z.union([z.string(), z.literal(false)]).optional(),
  /** Font files and Fontsource packages, which are preferred to those that come with ssg. */
  fonts: oneOrMany(z.string().min(1)).default([]),
});

const markdown = strict({
  /** By default `.mdx` is MDX, and so is a `.md` that has an import or export. */
  format: z.enum(['mdx', 'md', 'detect']).optional(),
  /** Draws `mermaid` fences. It needs the `mermaid` package. */
  mermaid: z.boolean().default(false),
  /** The language of code that names none. */
  defaultLanguage: string,
  /** Comments that put a class on lines of code, besides `highlight-next-line`, `-start` and `-end`. */
  magicComments: z
    .array(
      strict({ className: z.string(), line: string, block: strict({ start: z.string(), end: z.string() }).optional() }),
    )
    .default([]),
  /** Gives the text to compile in place of a file's. */
  preprocessor: code<Preprocessor>().optional(),
  parseFrontMatter: code<ParseFrontMatter>().optional(),
  /** While it stays the same, later builds reuse what the plugins and the preprocessor made of an unchanged page. */
  cacheKey: z.string().optional(),
  ...plugins,
});

const sitemap = strict({
  filename: z
    .string()
    .regex(/^[\w-][\w.-]*$/, 'expected a name such as sitemap.xml')
    .default('sitemap.xml'),
  /** Globs of addresses, with `baseUrl`. */
  ignorePatterns: z.array(z.string().min(1)).default([]),
  lastmod: z.enum(['date', 'datetime']).nullish(),
  changefreq: z.enum(['always', 'hourly', 'daily', 'weekly', 'monthly', 'yearly', 'never']).nullish(),
  priority: z.number().min(0).max(1).nullish(),
  createSitemapItems: code<CreateSitemapItems>().optional(),
});

export const headTagSchema = strict({
  tagName: z.enum(['meta', 'link', 'script', 'style', 'noscript', 'base']),
  attributes: z.record(z.string().regex(/^[\w:-]+$/), z.union([z.string(), z.boolean()])).default({}),
  innerHTML: string,
});

const limits = strict({
  pageBytes: count.default(2 * 1024 * 1024),
  frontMatterBytes: count.default(64 * 1024),
  nesting: count.default(64),
  tableCells: count.default(25_000),
  listItems: count.default(5000),
  paragraphBytes: count.default(50 * 1024),
  openapiBytes: count.default(10 * 1024 * 1024),
  pageSeconds: count.default(180),
});

export const configSchema = strict({
  /** For editors alone. */
  $schema: string,
  title: z.string().default('Docs'),
  /** The tagline is also the description of pages that have none. */
  tagline: string,
  url: origin.optional(),
  baseUrl: subPath.refine((base) => !base.includes('://'), 'expected a path such as /docs/').default('/'),
  /** With `auto`, an address ends in a slash only for an index page, or a slug that has one. */
  trailingSlash: z.union([z.boolean(), z.literal('auto')]).default(true),
  /** Stands between the page's title and the site's. */
  titleDelimiter: z.string().optional(),
  /** The language that the content is written in. */
  lang: z.string().regex(LANGUAGE_TAG, 'expected a language tag such as en or de-CH').default('en'),
  i18n: i18nSchema.optional(),
  favicon: string,
  /** The picture in link previews, for pages that name none. */
  image: string,
  /** Gives each page that names no picture one with its title. It needs the `sharp` package. */
  socialCards: z.union([z.boolean().transform((isOn) => isOn && socialCards.parse({})), socialCards]).default(false),
  /** Gives the raster images of Markdown smaller copies. It needs the `sharp` package. */
  images: z.boolean().default(false),
  noIndex: z.boolean().default(false),

  docs: z.union([z.literal(false), oneOrMany(docs)]).prefault({}),
  blog: z.union([z.literal(false), oneOrMany(blog)]).prefault({}),
  pages: z.union([z.literal(false), oneOrMany(pages)]).prefault({}),
  openapi: oneOrMany(openapi).default([]),
  staticDirectories: z.array(path).optional(),
  markdown: markdown.prefault({}),
  redirects: z.array(strict({ from: oneOrMany(z.string()), to: z.string() })).default([]),
  /** Gives the old addresses of a page, from its own without `baseUrl`. */
  createRedirects: code<(path: string) => string | string[] | null | undefined>().optional(),
  /** Redirects the top of each version to its first doc, where no page has that address. */
  redirectVersionRoots: z.boolean().default(true),
  /** With `netlify`, `_redirects` has rules that only Netlify accepts. A build that runs there needs no setting. */
  host: z.literal('netlify').optional(),
  /** The address of a service worker that the site once had, such as `sw.js`. One that removes it is written there. */
  retireServiceWorker: z
    .string()
    .regex(/^\/?([\w-][\w.-]*\/)*[\w-][\w.-]*\.js$/, 'expected a path such as sw.js')
    .optional(),
  sitemap: z.union([z.literal(false), sitemap]).prefault({}),
  search: z.boolean().default(true),
  /** The route of a page that opens the search, with the words in its `?q=`. */
  searchPage: z.string().optional(),
  /** Writes `llms.txt`, `llms-full.txt` and a Markdown copy of each doc, post and API page, and shows "Copy page". */
  llms: z.boolean().default(true),

  navbar: navbarSchema.prefault({}),
  footer: footerSchema.prefault({}),
  sidebar: strict({
    hideable: z.boolean().default(false),
    autoCollapseCategories: z.boolean().default(false),
  }).prefault({}),
  colorMode: strict({
    defaultMode: z.enum(['light', 'dark']).default('light'),
    disableSwitch: z.boolean().default(false),
    respectPrefersColorScheme: z.boolean().default(false),
  }).prefault({}),
  announcementBar: strict({
    /** A new id shows the bar again to readers who dismissed it. */
    id: z.string().default('announcement-bar'),
    /** Markup. */
    content: z.string(),
    isCloseable: z.boolean().default(true),
    backgroundColor: string,
    textColor: string,
  }).optional(),
  /** Readers keep the choices that Docusaurus stored under keys with one of these endings. `['']` is the usual one. */
  docusaurusStorage: z.array(z.string()).optional(),
  tableOfContents: strict({
    minHeadingLevel: headingLevel.default(2),
    maxHeadingLevel: headingLevel.default(3),
  }).prefault({}),
  customCss: oneOrMany(path).default([]),
  /** Adds Infima, Docusaurus's stylesheet. `layered` puts it in a cascade layer, below all of the owner's rules. */
  infima: z.union([z.boolean(), z.literal('layered')]).default(false),
  prism: prismSchema.prefault({}),
  sass: sassSchema.prefault({}),
  /** Whether to run the plugins of `postcss.config.*`, which may be there for another tool. */
  postcssConfig: z.boolean().default(false),
  postcssPlugins: postcssPluginsSchema,
  /** Theme components to replace, by name. */
  components: z.record(z.string(), path).default({}),
  /** A folder of theme components under Docusaurus's names, such as `src/theme`. */
  themeDirectory: path.optional(),
  /** Files or packages that run in the browser on every page. */
  clientModules: z.array(path).default([]),
  /** The texts of `<Translate>` and `translate()`, by id. */
  messages: z.record(z.string(), z.string()).default({}),
  /** Interface strings to replace, by key. */
  strings: z.record(z.string(), z.string()).default({}),
  headTags: z.array(headTagSchema).default([]),
  gtag: strict({ trackingID: oneOrMany(tagId), anonymizeIP: z.boolean().default(false) }).optional(),
  googleTagManager: oneOrMany(strict({ containerId: tagId })).default([]),
  /** The owner's own values, for `useDocusaurusContext`. */
  customFields: z.record(z.string(), z.unknown()).default({}),

  /** With `false`, an `<a>` or `<img>` that is written as a tag may lead nowhere. */
  checkPlainLinks: z.boolean().default(true),
  onBrokenLinks: severity.default('throw'),
  onBrokenAnchors: severity.default('warn'),
  onBrokenMarkdownLinks: severity.default('warn'),
  /** For a missing image or other embedded file. By default, `onBrokenLinks`. */
  onBrokenMarkdownImages: severity.optional(),
  onDuplicateRoutes: severity.default('warn'),
  /** The ids of lines that the report of what is not honoured should leave out. */
  accept: z.array(z.string()).default([]),
  limits: limits.prefault({}),
});

/** What an owner writes, but for `plugins`. */
export type Settings = z.input<typeof configSchema>;
export type Options = z.output<typeof configSchema>;
export type DocsOptions = z.output<typeof docs>;
export type BlogOptions = z.output<typeof blog>;
export type PagesOptions = z.output<typeof pages>;
export type Limits = Options['limits'];
