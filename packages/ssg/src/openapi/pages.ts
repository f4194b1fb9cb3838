import type { ApiContent, ApiLink, ApiOverview, ApiSection } from '../../../shared/src/api.ts';
import type { SidebarItem } from '../../../shared/src/page.ts';
import { type Anchors, anchorFor } from './anchors.ts';
import { anchorsIn, createSidebar, relink, toFragment } from './links.ts';
import { summarizeHtml } from './markdown.ts';
import { measureLoad, splitSections } from './split.ts';

export interface ApiPage {
  /** Empty for the first page, else like `claims/`. */
  slug: string;
  title: string;
  description?: string;
  content: ApiContent;
  sidebar: SidebarItem[];
  /** On the first page of a split reference: the final href of each anchor that lies on another. */
  movedAnchors?: Record<string, string>;
}

interface Reference {
  title: string;
  href: string;
  overview: ApiOverview;
  /** The overview's entries in the sidebar. */
  headings: ApiLink[];
  sections: ApiSection[];
}

/** Lays a reference out on one page if it fits, else on a page for each tag. */
export function createPages(anchors: Anchors, { title, href, overview, headings, sections }: Reference): ApiPage[] {
  const parts = measureLoad([overview, sections]) > 1 ? splitSections(anchors, sections) : [];
  const moved = new Map<string, string>();
  for (const { slug, section } of parts) {
    const page = href + encodeURI(slug);
    for (const anchor of anchorsIn(section))
      moved.set(anchor, anchor === section.anchor ? page : page + toFragment(anchor));
    overview.contents.push({ label: section.title, href: page, count: section.entries.length });
  }
  const findHref = (anchor: string): string => moved.get(anchor) ?? href + toFragment(anchor);
  const shown = parts.length > 0 ? parts.map(({ section }) => section) : sections;
  relink([overview, headings, shown], (fragment) => {
    const anchor = anchorFor(anchors, fragment);
    return anchor && findHref(anchor);
  });

  const sidebar = createSidebar(headings, shown, findHref);
  const first = { slug: '', title, description: summarizeHtml(overview.html), sidebar };
  if (parts.length === 0) return [{ ...first, content: { title, overview, sections } }];

  const byPage = Object.fromEntries(parts.map(({ slug, section }) => [href + encodeURI(slug), anchorsIn(section)]));
  return [
    { ...first, content: { title, overview, sections: [], moved: byPage }, movedAnchors: Object.fromEntries(moved) },
    ...parts.map(({ slug, section }) => ({
      slug,
      title: `${section.title} · ${title}`,
      description: summarizeHtml(section.html),
      content: { title, sections: [section] },
      sidebar,
    })),
  ];
}
