import { decodeXML } from 'entities/decode';
import { escapeUTF8 } from 'entities/escape';

/** For text and for attributes in double quotes, in HTML and XML. Apostrophes need no escape there, and get none. */
export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, escapeUTF8);

/** Undoes the escaping of React and of `escapeHtml`. */
export const unescapeHtml = (text: string): string => decodeXML(text);

const VOID_TAG = /^(meta|link|base|img|input|br|hr)$/;

/** An attribute that is `true` stands without a value, and one that is `false`, `null` or `undefined` is left out. */
export function printTag(tagName: string, attributes: Record<string, unknown>, innerHtml: string): string {
  const pairs = Object.entries(attributes)
    .filter(([, value]) => value !== false && value !== undefined && value !== null)
    .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${escapeHtml(String(value))}"`));
  return `<${tagName}${pairs.join('')}>${VOID_TAG.test(tagName) ? '' : `${innerHtml}</${tagName}>`}`;
}
