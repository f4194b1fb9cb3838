import { statSync } from 'node:fs';
import { sep } from 'node:path';
import { joinRoute } from '../../../shared/src/urls.ts';
import { locateTranslations } from '../config/localize.ts';
import type { BlogConfig } from '../config/types.ts';
import { attempt, collect, warning } from '../diagnostic.ts';
import { MARKDOWN_FILE } from '../input/file-kinds.ts';
import { nameSection } from '../markdown/plugins.ts';
import { findFrontMatterKey, type Source } from '../markdown/source/source.ts';
import { listPostAuthors, readAuthors } from './authors.ts';
import { parseDate } from './dates.ts';
import { filterPosts } from './filters.ts';
import { groupBy } from './group-by.ts';
import { sourceDateEpoch } from './history.ts';
import {
  dropDrafts,
  findEditUrl,
  noteSlash,
  type Reader,
  readPageBasics,
  readPages,
  relativeToSite,
  slugRoute,
} from './section.ts';
import { applyTags } from './tags.ts';
import type { Author, Blog, MarkdownPage, PageLink, Post, Route, Tag, Term } from './types.ts';

const DATED_NAME = /^(.*)(\d{4}[-/]\d\d?[-/]\d\d?)[-/]?(.*?)(?:\/index)?$/;

function findPostDate(reader: Reader, { source, original: file }: MarkdownPage, inName: string | undefined): Date {
  const { frontMatter } = source;
  if (frontMatter.date)
    return collect(reader.diagnostics, parseDate(frontMatter.date, findFrontMatterKey(source, 'date')));
  if (inName) return collect(reader.diagnostics, parseDate(inName, { file, line: 1 }));
  const first = reader.history.of(file)?.first;
  if (first?.isCutOff) {
    const problem = 'The post has no date, and the clone is too shallow to tell. That of its oldest commit is used.';
    reader.diagnostics.push(
      warning({ file, line: 1 }, problem, 'Add "date" to its front matter, or run "git fetch --unshallow".'),
    );
  }
  if (first) return first.date;
  reader.diagnostics.push(
    warning(
      { file, line: 1 },
      "The post has no date and no commit, so the file's time is used.",
      'Add "date" to its front matter.',
    ),
  );
  return sourceDateEpoch() ?? statSync(file).mtime;
}

/** Puts the usual marker in place of the owner's. */
function markExcerpt(source: Source, marker: RegExp | undefined): Source {
  const usual = source.format === 'mdx' ? '{/* truncate */}' : '<!-- truncate -->';
  return marker
    ? { ...source, body: source.body.replace(marker, (found) => usual + found.replace(/.+/g, '')) }
    : source;
}

/** A blog's posts, newest first. Those of one moment keep Docusaurus's order: by depth of folder, then by name. */
function readPosts(reader: Reader, blog: BlogConfig, authors: Map<string, Author>): Post[] {
  const roots = { translated: locateTranslations(reader.config.locale, 'blog', blog.id), original: blog.path };
  const pages = readPages(reader, roots, blog, 'post', (written, { name, original }) => {
    const source = markExcerpt(written, blog.truncateMarker);
    const stem = name.replace(MARKDOWN_FILE, '');
    const [, folder = '', day, rest = stem.replace(/\/index$/, '')] = DATED_NAME.exec(stem) ?? [];
    const { routeBasePath: base } = blog;
    const usual = joinRoute(base, day?.replaceAll('-', '/') ?? '', folder + rest);
    const route = noteSlash(reader, slugRoute(source, base) ?? usual, source.frontMatter.slug || stem);
    const holder = source.file === original ? blog.path : roots.translated;
    const describe = () => ({ blogDirPath: relativeToSite(reader, holder), blogPath: name });
    const file = blog.editLocalizedFiles ? source.file : original;
    return {
      ...readPageBasics(
        reader,
        source,
        original,
        rest || stem,
        findEditUrl(reader, blog.editUrl, { file, route }, describe),
      ),
      path: route,
      root: blog.path,
      section: nameSection('blog', blog.id),
      day,
    };
  });
  // Dates and authors are read last, as a draft's may not be final yet.
  const posts = dropDrafts(reader, pages).map(
    ({ day, ...page }): Post => ({
      ...page,
      date: attempt(reader.diagnostics, () => findPostDate(reader, page, day)) ?? new Date(0),
      authors: collect(reader.diagnostics, listPostAuthors(page.source, authors)),
    }),
  );
  const countFolders = ({ original }: Post): number => original.split(sep).length;
  return posts.sort((a, b) => b.date.getTime() - a.date.getTime() || countFolders(a) - countFolders(b));
}

function listRoutes(blog: Blog, base: string, posts: Post[], subject: { tag?: Tag; author?: Author }): Route[] {
  const { postsPerPage, pageBasePath, path: folder } = blog.config;
  const size = postsPerPage === 'ALL' ? posts.length || 1 : postsPerPage;
  const count = Math.max(1, Math.ceil(posts.length / size));
  const routeListPage = (number: number): string => (number === 1 ? base : joinRoute(base, pageBasePath, `${number}`));
  return Array.from({ length: count }, (_, index) => ({
    kind: 'posts',
    blog,
    path: routeListPage(index + 1),
    place: subject.author?.place ?? { file: folder },
    posts: posts.slice(index * size, (index + 1) * size),
    total: posts.length,
    number: index + 1,
    previous: index > 0 ? routeListPage(index) : undefined,
    next: index + 1 < count ? routeListPage(index + 2) : undefined,
    ...subject,
  }));
}

function termsRoute(blog: Blog, of: 'tags' | 'authors', terms: Term[]): Route[] {
  const path = joinRoute(blog.path, blog.config[`${of}BasePath`]);
  return terms.length > 0
    ? [{ kind: 'terms', of, path, place: { file: blog.config.path }, terms, isInBlog: true, blog }]
    : [];
}

function tagRoutes(reader: Reader, blog: Blog, posts: Post[]): Route[] {
  const tags = applyTags(reader, blog.config, blog.config.path, blog.path, posts);
  const terms = tags.map(({ tag: { label, path }, pages }) => ({ label, path, count: pages.length }));
  const lists = tags.flatMap(({ tag, pages }) => listRoutes(blog, tag.path, pages, { tag }));
  return [...termsRoute(blog, 'tags', terms), ...lists];
}

function authorRoutes(blog: Blog): Route[] {
  const { authors, posts } = blog;
  const postsByKey = new Map([...authors.keys()].map((key) => [key, new Set<Post>()]));
  for (const post of posts) {
    for (const { key } of post.authors) if (key !== undefined) postsByKey.get(key)?.add(post);
  }
  const terms: Term[] = [];
  const lists: Route[] = [];
  for (const [key, author] of authors) {
    const own = [...(postsByKey.get(key) ?? [])];
    terms.push({ label: author.name ?? key, path: author.path, count: own.length });
    if (author.path) lists.push(...listRoutes(blog, author.path, own, { author }));
  }
  return [...termsRoute(blog, 'authors', terms), ...lists];
}

export async function readBlog(
  reader: Reader,
  config: BlogConfig,
): Promise<{ blog: Blog; routes: Route[] } | undefined> {
  const authors = readAuthors(reader, config);
  const written = readPosts(reader, config, authors);
  if (config.sortPosts === 'ascending') written.reverse();
  const all = await filterPosts(reader, config, joinRoute(config.routeBasePath), written);
  dropDrafts(reader, written);
  // Docusaurus gives a blog its list even when that is empty.
  if (all.length === 0 && reader.config.conventions === 'ssg') return undefined;
  const posts = all.filter(({ visibility }) => visibility !== 'unlisted');
  const linkTo = (post: Post | undefined): PageLink | undefined => post && { label: post.title, path: post.path };
  for (const [index, post] of posts.entries()) {
    post.previous = linkTo(posts[index - 1]);
    post.next = linkTo(posts[index + 1]);
  }

  const path = noteSlash(reader, joinRoute(config.routeBasePath), config.routeBasePath);
  const blog: Blog = { path, config, posts, authors };
  const { archiveBasePath } = config;
  const archive: Route[] =
    archiveBasePath && posts.length > 0
      ? [{ kind: 'archive', blog, path: joinRoute(path, archiveBasePath), place: { file: config.path } }]
      : [];
  const routes = [
    ...all.map(
      (page): Route => ({ kind: 'post', path: page.path, place: { file: page.source.file, line: 1 }, page, blog }),
    ),
    ...listRoutes(blog, path, posts, {}),
    ...archive,
    ...tagRoutes(reader, blog, all),
    ...authorRoutes(blog),
  ];
  return { blog, routes };
}

export const postsByYear = (posts: Post[]): Map<string, Post[]> =>
  groupBy(posts, ({ date }) => String(date.getUTCFullYear()));
