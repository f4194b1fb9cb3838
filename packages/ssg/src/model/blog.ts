import { statSync } from 'node:fs';
import { sep } from 'node:path';
import { joinRoute } from '../../../shared/src/urls.ts';
import type { BlogConfig } from '../config/load.ts';
import { attempt, collect, warning } from '../diagnostic.ts';
import { MARKDOWN_FILE } from '../input/files.ts';
import { findFrontMatterKey, type Source } from '../markdown/source.ts';
import { authorsOfPost, readAuthors } from './authors.ts';
import { parseDate } from './dates.ts';
import { groupBy } from './group-by.ts';
import { sourceDateEpoch } from './history.ts';
import { pageBasics, published, type Reader, readPages, slugRoute } from './section.ts';
import { applyTags } from './tags.ts';
import type { Author, Blog, PageLink, Post, Route, Tag, Term } from './types.ts';

const DATED_NAME = /^(.*)(\d{4}[-/]\d\d?[-/]\d\d?)[-/]?(.*?)(?:\/index)?$/;

function findPostDate(reader: Reader, source: Source, inName: string | undefined): Date {
  const { file, frontMatter } = source;
  if (frontMatter.date)
    return collect(reader.diagnostics, parseDate(frontMatter.date, findFrontMatterKey(source, 'date')));
  if (inName) return collect(reader.diagnostics, parseDate(inName, { file, line: 1 }));
  const committed = reader.history.of(file)?.created;
  if (committed) return committed;
  reader.diagnostics.push(
    warning(
      { file, line: 1 },
      "The post has no date and no commit, so the file's time is used.",
      'Add "date" to its front matter.',
    ),
  );
  return sourceDateEpoch() ?? statSync(file).mtime;
}

/** Newest first. Posts of one moment keep Docusaurus's order: by depth of folder, then by name. */
function readPosts(reader: Reader, blog: BlogConfig, authors: Map<string, Author>): Post[] {
  const pages = readPages(reader, blog.path, blog, 'post', (source, name) => {
    const stem = name.replace(MARKDOWN_FILE, '');
    const [, folder = '', day, rest = stem.replace(/\/index$/, '')] = DATED_NAME.exec(stem) ?? [];
    const { routeBasePath: base } = blog;
    return {
      ...pageBasics(reader, source, rest || stem, blog.editUrl),
      path: slugRoute(source, base) ?? joinRoute(base, day?.replaceAll('-', '/') ?? '', folder + rest),
      root: blog.path,
      section: 'blog',
      day,
    };
  });
  // Dates and authors are read last, as a draft's may not be settled yet.
  const posts = published(reader, pages).map(
    ({ day, ...page }): Post => ({
      ...page,
      date: attempt(reader.diagnostics, () => findPostDate(reader, page.source, day)) ?? new Date(0),
      authors: collect(reader.diagnostics, authorsOfPost(page.source, authors)),
    }),
  );
  const countFolders = ({ source }: Post): number => source.file.split(sep).length;
  return posts.sort((a, b) => b.date.getTime() - a.date.getTime() || countFolders(a) - countFolders(b));
}

function listRoutes(blog: BlogConfig, base: string, posts: Post[], subject: { tag?: Tag; author?: Author }): Route[] {
  const size = blog.postsPerPage === 'ALL' ? posts.length || 1 : blog.postsPerPage;
  const count = Math.max(1, Math.ceil(posts.length / size));
  const routeListPage = (number: number): string => (number === 1 ? base : joinRoute(base, `page/${number}`));
  return Array.from({ length: count }, (_, index) => ({
    kind: 'posts',
    path: routeListPage(index + 1),
    place: subject.author?.place ?? { file: blog.path },
    posts: posts.slice(index * size, (index + 1) * size),
    number: index + 1,
    previous: index > 0 ? routeListPage(index) : undefined,
    next: index + 1 < count ? routeListPage(index + 2) : undefined,
    ...subject,
  }));
}

function termsRoute(blog: BlogConfig, of: 'tags' | 'authors', terms: Term[]): Route[] {
  const path = joinRoute(blog.routeBasePath, of);
  return terms.length > 0 ? [{ kind: 'terms', of, path, place: { file: blog.path }, terms, isInBlog: true }] : [];
}

function tagRoutes(reader: Reader, blog: BlogConfig, posts: Post[]): Route[] {
  const tags = applyTags(reader, blog.path, blog.routeBasePath, posts);
  const terms = tags.map(({ tag: { label, path }, pages }) => ({ label, path, count: pages.length }));
  const lists = tags.flatMap(({ tag, pages }) => listRoutes(blog, tag.path, pages, { tag }));
  return [...termsRoute(blog, 'tags', terms), ...lists];
}

function authorRoutes(blog: BlogConfig, authors: Map<string, Author>, posts: Post[]): Route[] {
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

export function readBlog(reader: Reader, config: BlogConfig): { blog: Blog; routes: Route[] } | undefined {
  const authors = readAuthors(reader, config);
  const all = readPosts(reader, config, authors);
  if (all.length === 0) return undefined;
  const posts = all.filter(({ visibility }) => visibility !== 'unlisted');
  const linkTo = (post: Post | undefined): PageLink | undefined => post && { label: post.title, path: post.path };
  for (const [index, post] of posts.entries()) {
    post.previous = linkTo(posts[index - 1]);
    post.next = linkTo(posts[index + 1]);
  }

  const path = joinRoute(config.routeBasePath);
  const archive: Route = { kind: 'archive', path: joinRoute(path, 'archive'), place: { file: config.path } };
  const routes = [
    ...all.map((page): Route => ({ kind: 'post', path: page.path, place: { file: page.source.file, line: 1 }, page })),
    ...listRoutes(config, path, posts, {}),
    ...(posts.length > 0 ? [archive] : []),
    ...tagRoutes(reader, config, all),
    ...authorRoutes(config, authors, posts),
  ];
  return { blog: { path, posts }, routes };
}

export const postsByYear = (posts: Post[]): Map<string, Post[]> =>
  groupBy(posts, ({ date }) => String(date.getUTCFullYear()));

export function isInBlog(route: Route | undefined): boolean {
  if (route?.kind === 'terms') return route.isInBlog;
  return route?.kind === 'post' || route?.kind === 'posts' || route?.kind === 'archive';
}
