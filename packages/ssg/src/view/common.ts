import type { Content, Link, Page, Prose, TocEntry } from '../../../shared/src/page.ts';
import { hrefOf } from '../../../shared/src/urls.ts';
import type { MarkdownPage, PageLink, Route } from '../model/types.ts';
import type { Body } from '../render/body.ts';
import type { Findings } from '../render/findings.ts';
import type { Renderer } from '../render/renderer.ts';

export interface View extends Pick<Page, 'breadcrumbs' | 'toc' | 'previous' | 'next'> {
  content: Content;
  title?: string;
  description?: string;
}

export type RouteOf<Kind extends Route['kind']> = Extract<Route, { kind: Kind }>;

export interface State {
  renderer: Renderer;
  /** With their islands rendered. */
  bodies: Body[];
  findings: Findings;
}

export const linkOf = ({ renderer }: State, link: PageLink): Link => ({
  label: link.label,
  href: hrefOf(renderer.config.baseUrl, link.path),
});

export function neighbours(
  state: State,
  { previous, next }: { previous?: PageLink; next?: PageLink },
): Pick<View, 'previous' | 'next'> {
  return { previous: previous && linkOf(state, previous), next: next && linkOf(state, next) };
}

export function proseOf({ title, source, visibility, editUrl }: MarkdownPage, body: Body): Prose {
  const titleMode = body.hasOwnH1 ? 'inBody' : source.frontMatter.hide_title && !body.heading ? 'hidden' : 'shown';
  return { title: body.heading ?? title, html: body.html, titleMode, visibility, editUrl };
}

function tocOf({ renderer }: State, { source: { frontMatter } }: MarkdownPage, body: Body): TocEntry[] {
  const { minHeadingLevel, maxHeadingLevel } = renderer.config.tableOfContents;
  const { toc_min_heading_level: min = minHeadingLevel, toc_max_heading_level: max = maxHeadingLevel } = frontMatter;
  return frontMatter.hide_table_of_contents ? [] : body.toc.filter(({ level }) => level >= min && level <= max);
}

/** What docs, posts and Markdown pages have in common. */
export function pageView(state: State, page: MarkdownPage): { prose: Prose; body: Body; view: Omit<View, 'content'> } {
  const body = state.bodies[0] as Body;
  const description = page.source.frontMatter.description ?? body.description;
  return { prose: proseOf(page, body), body, view: { title: page.title, description, toc: tocOf(state, page, body) } };
}
