/** Gives each page its sidebar, its trail, and its Previous and Next. */
import { choices, type Diagnostic, error } from '../diagnostic.ts';
import { placeOfKey } from '../markdown/source.ts';
import type { Category, CategoryIndex, Doc, PageLink, SidebarNode, Version } from './types.ts';

/** A page as it appears in one sidebar. */
interface Stop {
  page: Doc | CategoryIndex;
  item: SidebarNode & { label: string };
  trail: Category[];
}

export const isUnlisted = (page: Doc | CategoryIndex): boolean =>
  'visibility' in page && page.visibility === 'unlisted';

/** The pages that a sidebar owns, in reading order. */
export function stopsOf(items: SidebarNode[], trail: Category[] = []): Stop[] {
  return items.flatMap((item) => {
    if (item.type === 'doc') return { page: item.page, item, trail };
    if (item.type !== 'category') return [];
    return [...(item.page ? [{ page: item.page, item, trail }] : []), ...stopsOf(item.items, [...trail, item])];
  });
}

function linkTo(page: Doc | CategoryIndex, label?: string): PageLink {
  const { pagination_label: own, sidebar_label: inSidebar } = 'source' in page ? page.source.frontMatter : {};
  return { path: page.path, label: own ?? inSidebar ?? label ?? page.title };
}

function placeStops(sidebar: string, stops: Stop[]): void {
  const listed = stops.filter(({ page }) => !isUnlisted(page));
  const indexOf = new Map(listed.map((stop, index) => [stop, index]));
  // Backwards, so that a page that is listed twice ends up at its first place.
  for (const stop of stops.toReversed()) {
    const { page, item, trail } = stop;
    const wanted = 'source' in page ? page.source.frontMatter.displayed_sidebar : undefined;
    if (wanted !== undefined && wanted !== sidebar) continue;
    const index = indexOf.get(stop);
    const [previous, next] = index === undefined ? [] : [listed[index - 1], listed[index + 1]];
    Object.assign(page, { sidebar, item, trail });
    page.previous = previous && linkTo(previous.page, previous.item.label);
    page.next = next && linkTo(next.page, next.item.label);
  }
}

function applyFrontMatter(doc: Doc, { sidebars, docs, draftIds }: Version, diagnostics: Diagnostic[]): void {
  const { displayed_sidebar: sidebar } = doc.source.frontMatter;
  if (sidebar && Object.hasOwn(sidebars, sidebar)) doc.sidebar = sidebar;
  else if (sidebar) {
    diagnostics.push(
      error(
        placeOfKey(doc.source, 'displayed_sidebar'),
        `There is no sidebar "${sidebar}".`,
        choices(sidebar, 'sidebar ids', Object.keys(sidebars)),
      ),
    );
  }

  for (const [side, key] of [
    ['previous', 'pagination_prev'],
    ['next', 'pagination_next'],
  ] as const) {
    const id = doc.source.frontMatter[key];
    if (id === undefined) continue;
    const target = docs.find((other) => other.id === id?.normalize());
    doc[side] = target && !isUnlisted(target) ? linkTo(target) : undefined;
    if (id && !target && !draftIds.includes(id)) {
      diagnostics.push(
        error(
          placeOfKey(doc.source, key),
          `"${key}" names the doc "${id}", but there is none with that id.`,
          choices(
            id,
            'doc ids',
            docs.map((other) => other.id),
          ),
        ),
      );
    }
  }
}

/** A doc that is in several sidebars belongs to the last, unless it names one. */
export function placePages(version: Version, diagnostics: Diagnostic[]): void {
  for (const [id, items] of Object.entries(version.sidebars)) placeStops(id, stopsOf(items));
  for (const doc of version.docs) applyFrontMatter(doc, version, diagnostics);
}
