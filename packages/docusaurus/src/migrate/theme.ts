/** The navbar, the footer and the tags in `<head>`. */
import { isObject } from '../../../ssg/src/input/validate.ts';
import { optionAdvice } from './advice.ts';
import { asDraft, asList, type Draft, type Migration, note, report } from './migration.ts';
import { Code, quote } from './print.ts';

function convertNavItem(value: unknown, migration: Migration): unknown[] {
  const item = asDraft(value);
  if (item.type === 'localeDropdown' || String(item.type).startsWith('custom-')) {
    const hint =
      optionAdvice(String(item.type)) ?? 'Use an item of type "html", or replace NavbarItem in "components".';
    report(migration, [String(item.type)], `The navbar item "${item.type}" did not carry over.`, hint);
    return [];
  }
  if (!item.items) return [value];

  const { to, href, ...dropdown } = item;
  const items = asList(item.items).flatMap((inner) => convertNavItem(inner, migration));
  if (!to && !href) return [{ ...dropdown, items }];
  note(migration, ['navbar', String(item.label)], `The link on the "${item.label}" dropdown is now its first item.`);
  return [{ ...dropdown, items: [{ label: item.label, to, href }, ...items] }];
}

export function convertNavbar(value: unknown, migration: Migration): unknown {
  if (!isObject(value)) return value;
  const items = value.items && asList(value.items).flatMap((item) => convertNavItem(item, migration));
  // Docusaurus shows a logo alone when the navbar has no title, where ssg would add the site's.
  return { ...value, title: value.title ?? (value.logo ? '' : undefined), items };
}

/** Keeps a copyright year that the old config computed from going stale. */
export function keepYearCurrent(config: Draft, { source }: Migration): void {
  const footer = asDraft(config.footer);
  if (typeof footer.copyright !== 'string' || !source.includes('getFullYear()')) return;
  const parts = footer.copyright.split(new RegExp(`(?<![\\w/])${new Date().getFullYear()}(?![\\w/])`));
  footer.copyright = new Code(parts.map(quote).join(' + new Date().getFullYear() + '));
}

/** `scripts` and `stylesheets` hold URLs, or all of a tag's attributes. */
export function convertHeadTags(metadata: unknown, stylesheets: unknown, scripts: unknown): Draft[] {
  const tag = (tagName: string, attributes: object): Draft => {
    const entries = Object.entries(attributes).map(([key, value]) => [
      key,
      typeof value === 'number' ? `${value}` : value,
    ]);
    return { tagName, attributes: Object.fromEntries(entries) };
  };
  return [
    ...asList(metadata).map((meta) => tag('meta', asDraft(meta))),
    ...asList(stylesheets).map((href) => tag('link', { rel: 'stylesheet', ...(isObject(href) ? href : { href }) })),
    ...asList(scripts).map((src) => tag('script', isObject(src) ? src : { src })),
  ];
}
