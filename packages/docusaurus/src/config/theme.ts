/** The navbar and the tags in `<head>`. */
import { isObject } from '../../../ssg/src/input/validate.ts';
import { asDraft, asList, type Draft } from './conversion.ts';

function convertNavItem(value: unknown): unknown[] {
  const item = asDraft(value);
  // With one language there is nothing to choose, and further ones have their own line in the report.
  if (item.type === 'localeDropdown') return [];
  if (!item.items) return [value];
  const { to, href, ...dropdown } = item;
  const own = (to || href) && (to ?? href) !== '#' ? [{ label: item.label, to, href }] : [];
  return [{ ...dropdown, items: [...own, ...asList(item.items).flatMap(convertNavItem)] }];
}

/** Docusaurus shows no title and no item that the config does not give. */
export const convertNavbar = ({ title = '', items, ...navbar }: Draft): Draft => ({
  ...navbar,
  title,
  items: asList(items).flatMap(convertNavItem),
});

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
