import type { Author as AuthorView, Content, Post as PostView } from '../../../shared/src/page.ts';
import { hrefOf, joinRoute } from '../../../shared/src/urls.ts';
import { optionalHref } from '../links/resolve.ts';
import { isInBlog, postsByYear } from '../model/blog.ts';
import { formatDay } from '../model/dates.ts';
import type { Author, Post } from '../model/types.ts';
import type { Body } from '../render/body.ts';
import { stringOf } from '../render/strings.ts';
import { linkOf, neighbours, proseOf, type RouteOf, type State, type View } from './common.ts';

const WORDS_PER_MINUTE = 200;

function authorView(
  { renderer, findings }: State,
  { name, title, url, imageUrl, path, place }: Author,
  root: string,
): AuthorView {
  const { config, resolve } = renderer;
  const link = imageUrl && ({ url: imageUrl, kind: 'file', ...place } as const);
  return {
    name,
    title,
    href: path ? hrefOf(config.baseUrl, path) : url,
    imageUrl: link && optionalHref(resolve, link, { path: '/', root }, findings),
  };
}

export function postOf(state: State, post: Post, body: Body): PostView {
  const { config } = state.renderer;
  return {
    ...proseOf(post, body),
    href: hrefOf(config.baseUrl, post.path),
    date: formatDay(post.date),
    readingMinutes: config.blog?.showReadingTime ? Math.max(1, Math.ceil(body.words / WORDS_PER_MINUTE)) : undefined,
    authors: post.authors.map((author) => authorView(state, author, post.root)),
    tags: post.tags.map((tag) => linkOf(state, tag)),
  };
}

export function postsView(state: State, { posts, number, tag, author, previous, next }: RouteOf<'posts'>): View {
  const { config, table } = state.renderer;
  const name = tag
    ? stringOf(config, 'blog.tagged', { label: tag.label })
    : (author?.name ?? config.blog?.blogTitle ?? '');
  const subject = tag ?? author;
  const description = subject ? subject.description : config.blog?.blogDescription;
  const blogPath = table.blog?.path ?? '';
  const related = [
    { label: stringOf(config, 'blog.archive'), path: joinRoute(blogPath, 'archive') },
    { label: stringOf(config, 'blog.allTags'), path: joinRoute(blogPath, 'tags') },
    { label: stringOf(config, 'blog.allAuthors'), path: joinRoute(blogPath, 'authors') },
  ].filter(({ path }) => isInBlog(table.routes.get(path)));
  const listed = posts.map((post, index) => {
    const body = state.bodies[index] as Body;
    return { ...postOf(state, post, body), truncated: body.excerpt?.truncated ?? false };
  });
  const content: Content = {
    kind: 'posts',
    title: name,
    description,
    author: author && authorView(state, author, config.blog?.path ?? config.siteDir),
    posts: listed,
    related: related.map((link) => linkOf(state, link)),
  };
  const paging = {
    previous: previous ? { label: stringOf(config, 'blog.newer'), path: previous } : undefined,
    next: next ? { label: stringOf(config, 'blog.older'), path: next } : undefined,
  };
  return {
    title: number > 1 ? stringOf(config, 'blog.page', { title: name, number }) : name,
    description,
    content,
    ...neighbours(state, paging),
  };
}

export function archiveView(state: State): View {
  const title = stringOf(state.renderer.config, 'blog.archive');
  const posts = state.renderer.table.blog?.posts ?? [];
  const years = Array.from(postsByYear(posts), ([year, ofYear]) => ({
    year,
    posts: ofYear.map(({ title: label, path, date }) => ({ ...linkOf(state, { label, path }), date: formatDay(date) })),
  }));
  return { title, content: { kind: 'archive', title, years } };
}
