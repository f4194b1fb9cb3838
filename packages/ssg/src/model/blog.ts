import { statSync } from 'node:fs';
import { MARKDOWN_FILE } from '../config/files.ts';
import type { BlogConfig } from '../config/load.ts';
import { routeOf } from '../config/url.ts';
import { warning } from '../diagnostic.ts';
import { placeOfKey, type Source } from '../markdown/source.ts';
import { authorsOfPost, readAuthors } from './authors.ts';
import { parseDate } from './dates.ts';
import { sourceDateEpoch } from './history.ts';
import { pageBasics, published, type Reader, readPages, slugRoute } from './section.ts';
import { applyTags } from './tags.ts';
import type { Author, Blog, PageLink, Post, Route, Tag } from './types.ts';

const DATED_NAME = /^(.*)(\d{4}[-/]\d\d?[-/]\d\d?)[-/]?(.*)$/;

function dateOf(reader: Reader, source: Source, inName: string | undefined): Date {
  const { file, frontMatter } = source;
  if (frontMatter.date) return parseDate(frontMatter.date, () => placeOfKey(source, 'date'), reader.diagnostics);
  if (inName) return parseDate(inName, () => ({ file, line: 1 }), reader.diagnostics);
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

function readPosts(reader: Reader, blog: BlogConfig, authors: Map<string, Author>): Post[] {
  const all = readPages(reader, blog.path, blog, (source, name): Post => {
    const stem = name.replace(MARKDOWN_FILE, '').replace(/\/index$/, '');
    const [, folder = '', day, rest = stem] = DATED_NAME.exec(stem) ?? [];
    const { slug } = source.frontMatter;
    return {
      ...pageBasics(reader, source, rest || stem, blog.editUrl),
      path: slug
        ? slugRoute(source, blog.routeBasePath, '', slug)
        : routeOf(blog.routeBasePath, day?.replaceAll('-', '/') ?? '', folder + rest),
      root: blog.path,
      section: 'blog',
      date: dateOf(reader, source, day),
      authors: authorsOfPost(source, authors),
    };
  });
  // Posts of the same moment stay in the order of their file names.
  return published(reader, all).sort((a, b) => b.date.getTime() - a.date.getTime());
}

function listRoutes(blog: BlogConfig, base: string, posts: Post[], subject: { tag?: Tag; author?: Author }): Route[] {
  const size = blog.postsPerPage === 'ALL' ? posts.length || 1 : blog.postsPerPage;
  const count = Math.max(1, Math.ceil(posts.length / size));
  const pathOf = (number: number): string => (number === 1 ? base : routeOf(base, `page/${number}`));
  return Array.from({ length: count }, (_, index) => ({
    kind: 'posts',
    path: pathOf(index + 1),
    place: subject.author?.place ?? { file: blog.path },
    posts: posts.slice(index * size, (index + 1) * size),
    number: index + 1,
    previous: index > 0 ? pathOf(index) : undefined,
    next: index + 1 < count ? pathOf(index + 2) : undefined,
    ...subject,
  }));
}

/** The pages of each tag or author, and the page that lists them. */
function termRoutes(
  blog: BlogConfig,
  of: 'tags' | 'authors',
  terms: { label: string; path?: string; posts: Post[]; tag?: Tag; author?: Author }[],
): Route[] {
  if (terms.length === 0) return [];
  const listed = terms.map(({ label, path, posts }) => ({ label, path, count: posts.length }));
  return [
    { kind: 'terms', of, path: routeOf(blog.routeBasePath, of), place: { file: blog.path }, terms: listed },
    ...terms.flatMap(({ path, posts, tag, author }) => (path ? listRoutes(blog, path, posts, { tag, author }) : [])),
  ];
}

export function readBlog(reader: Reader, config: BlogConfig): { blog?: Blog; routes: Route[] } {
  const authors = readAuthors(reader, config);
  const all = readPosts(reader, config, authors);
  if (all.length === 0) return { routes: [] };
  const posts = all.filter(({ visibility }) => visibility !== 'unlisted');
  const linkTo = (post: Post | undefined): PageLink | undefined => post && { label: post.title, path: post.path };
  for (const [index, post] of posts.entries())
    [post.previous, post.next] = [linkTo(posts[index - 1]), linkTo(posts[index + 1])];

  const tagTerms = applyTags(reader, config.path, config.routeBasePath, all).map(({ tag, pages }) => ({
    ...tag,
    tag,
    posts: pages,
  }));
  const authorTerms = [...authors].map(([key, author]) => ({
    label: author.name ?? key,
    path: author.path,
    author,
    posts: posts.filter((post) => post.authors.some(({ place }) => place === author.place)),
  }));

  const path = routeOf(config.routeBasePath);
  return {
    blog: { path, posts },
    routes: [
      ...all.map(
        (page): Route => ({ kind: 'post', path: page.path, place: { file: page.source.file, line: 1 }, page }),
      ),
      ...listRoutes(config, path, posts, {}),
      { kind: 'archive', path: routeOf(path, 'archive'), place: { file: config.path } },
      ...termRoutes(config, 'tags', tagTerms),
      ...termRoutes(config, 'authors', authorTerms),
    ],
  };
}
