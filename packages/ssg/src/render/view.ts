/** What each kind of route shows. */
import type {
  Author as AuthorView,
  Content,
  Link,
  Page,
  Post as PostView,
  Prose,
  TocEntry,
} from '../../../theme/src/types.ts';
import { hrefOf, routeOf } from '../config/url.ts';
import { attempt } from '../diagnostic.ts';
import { placeOfKey } from '../markdown/source.ts';
import { dayOf, parseDate } from '../model/dates.ts';
import { isUnlisted } from '../model/placement.ts';
import type { Author, MarkdownPage, PageLink, Placement, Post, Route } from '../model/types.ts';
import { pathInVersion } from '../model/versions.ts';
import type { Body } from './body.ts';
import type { Findings } from './links.ts';
import type { Renderer } from './renderer.ts';
import { markdownCopyPath } from './site-files.ts';
import { stringOf } from './strings.ts';

export interface View extends Pick<Page, 'breadcrumbs' | 'toc' | 'previous' | 'next'> {
  content: Content;
  title?: string;
  description?: string;
}

type RouteOf<Kind extends Route['kind']> = Extract<Route, { kind: Kind }>;

interface State {
  renderer: Renderer;
  /** With their islands rendered. */
  bodies: Body[];
  findings: Findings;
}

const WORDS_PER_MINUTE = 200;

const linkOf = ({ renderer }: State, link: PageLink): Link => ({
  label: link.label,
  href: hrefOf(renderer.config.baseUrl, link.path),
});

function neighbours(
  state: State,
  { previous, next }: { previous?: PageLink; next?: PageLink },
): Pick<View, 'previous' | 'next'> {
  return { previous: previous && linkOf(state, previous), next: next && linkOf(state, next) };
}

function proseOf({ title, source, visibility, editUrl }: MarkdownPage, body: Body): Prose {
  const titleMode = body.hasOwnH1 ? 'inBody' : source.frontMatter.hide_title && !body.heading ? 'hidden' : 'shown';
  return { title: body.heading ?? title, html: body.html, titleMode, visibility, editUrl };
}

function tocOf({ renderer }: State, { source: { frontMatter } }: MarkdownPage, body: Body): TocEntry[] {
  const { minHeadingLevel, maxHeadingLevel } = renderer.config.tableOfContents;
  const { toc_min_heading_level: min = minHeadingLevel, toc_max_heading_level: max = maxHeadingLevel } = frontMatter;
  return frontMatter.hide_table_of_contents ? [] : body.toc.filter(({ level }) => level >= min && level <= max);
}

/** What docs, posts and Markdown pages have in common. */
function pageView(state: State, page: MarkdownPage): { prose: Prose; body: Body; view: Omit<View, 'content'> } {
  const body = state.bodies[0] as Body;
  const description = page.source.frontMatter.description ?? body.description;
  return { prose: proseOf(page, body), body, view: { title: page.title, description, toc: tocOf(state, page, body) } };
}

function breadcrumbsOf(
  { renderer }: State,
  { version }: RouteOf<'doc' | 'category'>,
  { trail, item, sidebar }: Placement,
): View['breadcrumbs'] {
  if (!version.space.breadcrumbs || !sidebar || !item || item.type === 'html') return undefined;
  const crumbs = trail.map(({ label, page }) => ({
    label,
    href: page && !isUnlisted(page) ? hrefOf(renderer.config.baseUrl, page.path) : undefined,
  }));
  return [...crumbs, { label: item.label }];
}

function docView(state: State, route: RouteOf<'doc'>): View {
  const { config, table, history } = state.renderer;
  const { page, version } = route;
  const { prose, view } = pageView(state, page);
  const last = table.spaces.find(({ id }) => id === version.space.id)?.last ?? version;
  const latest = { ...linkOf(state, { label: last.label, path: pathInVersion(last, page.id) }), name: last.name };

  const typedDate = page.source.frontMatter.last_update?.date;
  const readUpdated = (): Date | undefined =>
    typedDate
      ? parseDate(typedDate, () => placeOfKey(page.source, 'last_update'), state.findings.diagnostics)
      : history.of(page.source.file)?.updated;
  const updated = version.space.showLastUpdateTime ? attempt(state.findings.diagnostics, readUpdated) : undefined;
  const content: Content = {
    kind: 'doc',
    ...prose,
    versionBadge: version.badge ? version.label : undefined,
    banner: version.banner && { type: version.banner, label: version.label, space: version.space.id, latest },
    lastUpdated: updated && dayOf(updated),
    markdownUrl: config.llms ? hrefOf(config.baseUrl, markdownCopyPath(route.path)) : undefined,
  };
  return { ...view, ...neighbours(state, page), content, breadcrumbs: breadcrumbsOf(state, route, page) };
}

async function categoryView(state: State, route: RouteOf<'category'>): Promise<View> {
  const { title, description, item } = route.index;
  const cards = await state.renderer.sidebars.cardsOf(item?.type === 'category' ? item.items : []);
  const content: Content = { kind: 'category', title, description, cards };
  return {
    title,
    description,
    content,
    ...neighbours(state, route.index),
    breadcrumbs: breadcrumbsOf(state, route, route.index),
  };
}

function authorView(
  { renderer, findings }: State,
  { name, title, url, imageUrl, path, place }: Author,
  root: string,
): AuthorView {
  const { config, resolve } = renderer;
  // A missing portrait is no reason to stop a build.
  const own: Findings = { ...findings, diagnostics: [] };
  const image = imageUrl && resolve({ url: imageUrl, kind: 'file', ...place }, { path: '/', root }, own).href;
  findings.diagnostics.push(...own.diagnostics.map((diagnostic) => ({ ...diagnostic, severity: 'warning' as const })));
  return {
    name,
    title,
    href: path ? hrefOf(config.baseUrl, path) : url,
    imageUrl: own.diagnostics.length > 0 ? undefined : image,
  };
}

function postOf(state: State, post: Post, body: Body): PostView {
  const { config } = state.renderer;
  return {
    ...proseOf(post, body),
    href: hrefOf(config.baseUrl, post.path),
    date: dayOf(post.date),
    readingMinutes: config.blog?.showReadingTime ? Math.max(1, Math.ceil(body.words / WORDS_PER_MINUTE)) : undefined,
    authors: post.authors.map((author) => authorView(state, author, post.root)),
    tags: post.tags.map((tag) => linkOf(state, tag)),
  };
}

function postsView(state: State, { posts, number, tag, author, previous, next }: RouteOf<'posts'>): View {
  const { config, table } = state.renderer;
  const name = tag
    ? stringOf(config, 'blog.tagged', { label: tag.label })
    : (author?.name ?? config.blog?.blogTitle ?? '');
  const description = (tag ?? author)?.description ?? (tag || author ? undefined : config.blog?.blogDescription);
  const related = (
    [
      ['archive', 'blog.archive'],
      ['tags', 'blog.allTags'],
      ['authors', 'blog.allAuthors'],
    ] as const
  )
    .map(([segment, key]) => ({ label: stringOf(config, key), path: routeOf(table.blog?.path ?? '', segment) }))
    .filter(({ path }) => table.routes.has(path));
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

function archiveView(state: State): View {
  const title = stringOf(state.renderer.config, 'blog.archive');
  const posts = state.renderer.table.blog?.posts ?? [];
  const years = [...new Set(posts.map(({ date }) => date.getUTCFullYear()))].map((year) => ({
    year: String(year),
    posts: posts
      .filter(({ date }) => date.getUTCFullYear() === year)
      .map(({ title: label, path, date }) => ({ ...linkOf(state, { label, path }), date: dayOf(date) })),
  }));
  return { title, content: { kind: 'archive', title, years } };
}

export async function viewOf(state: State, route: Route): Promise<View> {
  const { config, ui } = state.renderer;
  switch (route.kind) {
    case 'doc':
      return docView(state, route);
    case 'category':
      return categoryView(state, route);
    case 'post': {
      const { body, view } = pageView(state, route.page);
      return {
        ...view,
        ...neighbours(state, route.page),
        content: { kind: 'post', ...postOf(state, route.page, body) },
      };
    }
    case 'posts':
      return postsView(state, route);
    case 'archive':
      return archiveView(state);
    case 'terms': {
      const title = stringOf(config, route.of === 'tags' ? 'blog.allTags' : 'blog.allAuthors');
      const terms = route.terms.map(({ label, path, count }) => ({
        label,
        count,
        href: path && hrefOf(config.baseUrl, path),
      }));
      return { title, content: { kind: 'terms', title, terms } };
    }
    case 'markdown': {
      const { prose, view } = pageView(state, route.page);
      return { ...view, content: { kind: 'markdown', ...prose } };
    }
    case 'react':
      return { content: { kind: 'react', html: state.bodies[0]?.html ?? '' } };
    case 'api':
      return {
        title: route.api.title,
        description: route.api.description,
        content: { kind: 'api', ...route.api.content },
      };
    case 'notFound':
      return {
        title: config.strings['notFound.title'] ?? ui.defaultStrings['notFound.title'],
        content: { kind: 'notFound' },
      };
  }
}
