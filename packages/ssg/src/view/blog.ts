import type { Author as AuthorView, Content, Post as PostView } from '../../../shared/src/page.ts';
import { joinRoute } from '../../../shared/src/urls.ts';
import { collect } from '../diagnostic.ts';
import type { Article } from '../markdown/article.ts';
import { isInBlog, postsByYear } from '../model/blog.ts';
import { formatDay } from '../model/dates.ts';
import type { Author, Post } from '../model/types.ts';
import { neighbours, type RouteOf, type State, type View, viewLink, viewProse } from './common.ts';
import { viewSocials } from './socials.ts';

const WORDS_PER_MINUTE = 200;

function authorView(
  { urls, linker }: State,
  { name, title, url, imageUrl, socials = {}, path, place }: Author,
  root: string,
): AuthorView {
  const link = imageUrl && ({ url: imageUrl, kind: 'file', place } as const);
  return {
    name,
    title,
    href: path ? urls.page(path) : url,
    imageUrl: link && linker.resolveOptional(link, { path: '/', root }),
    socials: collect(linker.findings.diagnostics, viewSocials(socials, place)),
  };
}

export function viewPost(state: State, post: Post, article: Article): PostView {
  const { config, urls } = state;
  return {
    ...viewProse(post, article),
    href: urls.page(post.path),
    date: formatDay(post.date),
    readingMinutes: config.blog?.showReadingTime ? Math.max(1, Math.ceil(article.words / WORDS_PER_MINUTE)) : undefined,
    authors: post.authors.map((author) => authorView(state, author, post.root)),
    tags: post.tags.map((tag) => viewLink(state, tag)),
  };
}

export function postsView(state: State, { posts, number, tag, author, previous, next }: RouteOf<'posts'>): View {
  const { config, table, text } = state;
  const name = tag ? text('blog.tagged', { label: tag.label }) : (author?.name ?? config.blog?.blogTitle ?? '');
  const subject = tag ?? author;
  const description = subject ? subject.description : config.blog?.blogDescription;
  const blogPath = table.blog?.path ?? '';
  const related = [
    { label: text('blog.archive'), path: joinRoute(blogPath, 'archive') },
    { label: text('blog.allTags'), path: joinRoute(blogPath, 'tags') },
    { label: text('blog.allAuthors'), path: joinRoute(blogPath, 'authors') },
  ].filter(({ path }) => isInBlog(table.routes.get(path)));
  const listed = posts.map((post, index) => {
    const article = state.articles[index] as Article;
    return { ...viewPost(state, post, article), truncated: article.isTruncated };
  });
  const content: Content = {
    kind: 'posts',
    title: name,
    description,
    author: author && authorView(state, author, config.blog?.path ?? config.siteDir),
    posts: listed,
    related: related.map((link) => viewLink(state, link)),
  };
  const paging = {
    previous: previous ? { label: text('blog.newer'), path: previous } : undefined,
    next: next ? { label: text('blog.older'), path: next } : undefined,
  };
  return {
    title: number > 1 ? text('blog.page', { title: name, number }) : name,
    description,
    content,
    ...neighbours(state, paging),
  };
}

export function archiveView(state: State): View {
  const title = state.text('blog.archive');
  const posts = state.table.blog?.posts ?? [];
  const years = Array.from(postsByYear(posts), ([year, ofYear]) => ({
    year,
    posts: ofYear.map(({ title: label, path, date }) => ({
      ...viewLink(state, { label, path }),
      date: formatDay(date),
    })),
  }));
  return { title, content: { kind: 'archive', title, years } };
}
