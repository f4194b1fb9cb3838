import { unescape as decodePercents } from 'node:querystring';
import type { ApiLink, ApiSection } from '../../../shared/src/api.ts';
import { escapeHtml, unescapeHtml } from '../../../shared/src/html.ts';
import type { SidebarItem } from '../../../shared/src/page.ts';

export const toFragment = (anchor: string): string => `#${encodeURI(anchor.toWellFormed())}`;

export const anchorsIn = ({ anchor, entries }: ApiSection): string[] => [
  anchor,
  ...entries.flatMap((entry) => [entry, ...('method' in entry ? entry.callbacks : [])]).map((entry) => entry.anchor),
];

/**
 * Links are made as `#anchor`, before it is known what lies on which page. This gives each its final
 * address, and drops those of the author's that mean nothing here.
 */
export function relink(data: unknown, findHref: (fragment: string) => string | undefined): void {
  if (typeof data !== 'object' || data === null) return;
  const node = data as Record<string, unknown>;
  const inHtml = (_: string, fragment: string): string => {
    const href = findHref(decodePercents(unescapeHtml(fragment)));
    return href ? `<a href="${escapeHtml(href)}"` : '<a';
  };
  for (const [key, value] of Object.entries(node)) {
    if (typeof value !== 'string') relink(value, findHref);
    else if (key === 'href' && value.startsWith('#')) node.href = findHref(value.slice(1));
    else if (key === 'html') node.html = value.replace(/<a href="#([^"]*)"/g, inHtml);
  }
}

function createSidebarItem(section: ApiSection, href: string, findHref: (anchor: string) => string): SidebarItem {
  const items = section.entries.map((entry): SidebarItem => {
    const link = { type: 'link', label: entry.title, href: findHref(entry.anchor) } as const;
    if (!('method' in entry)) return link;
    const className = entry.deprecated ? 'ssg-api-deprecated' : undefined;
    return { ...link, className, badge: entry.method };
  });
  if (items.length === 0) return { type: 'link', label: section.title, href };
  return {
    type: 'category',
    label: section.title,
    className: 'ssg-api-tag',
    href,
    collapsible: true,
    collapsed: true,
    items,
  };
}

export function createSidebar(
  first: ApiLink[],
  sections: ApiSection[],
  findHref: (anchor: string) => string,
): SidebarItem[] {
  const sidebar = first.map((link): SidebarItem => ({ type: 'link', ...link }));
  const groups = new Map<string, SidebarItem[]>();
  for (const section of sections) {
    const { group: label } = section;
    const href = findHref(section.anchor);
    if (label && !groups.has(label)) {
      const items: SidebarItem[] = [];
      groups.set(label, items);
      sidebar.push({
        type: 'category',
        label,
        className: 'ssg-api-group',
        firstHref: href,
        collapsible: false,
        collapsed: false,
        items,
      });
    }
    (groups.get(label ?? '') ?? sidebar).push(createSidebarItem(section, href, findHref));
  }
  return sidebar;
}
