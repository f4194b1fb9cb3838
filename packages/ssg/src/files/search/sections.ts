/**
 * Reads the text of a finished article, heading by heading. React wrote the HTML, so tags are
 * balanced and `>` is escaped in attributes; that lets patterns do what would take a parser ten times as long.
 */
import { decodeHTML } from 'entities/decode';

export interface Section {
  /** Empty, like `heading`, for what comes before the first heading. */
  id: string;
  heading: string;
  level: number;
  text: string;
  /** From `data-search-entry` on the heading, which makes it a result of its own with these further names. */
  entryNames?: string;
}

const SKIPPED =
  /<!--|<(script|style|svg|button|nav|template)(?=[\s/>])[^>]*>|<([a-z][\w-]*)\s[^>]*?\bdata-no-search\b[^>]*>/g;
const VOID_TAG = /^<(?:img|input|hr|br)\b|\/>$/;
const HEADING = /<h([1-6])(\s[^>]*)?>(.*?)<\/h\1>/gs;
const CODE_BLOCK = /<pre[\s>].*?<\/pre>/gs;
const INLINE_TAG = /<\/?(?:span|code|a|strong|em|b|i|s|u|del|ins|mark|kbd|abbr|small|sub|wbr)(?:\s[^>]*|\/)?>/g;

/** The position after the end tag of the element whose start tag ends at `from`. */
function endOfElement(html: string, name: string, from: number): number {
  const tags = new RegExp(name === 'script' ? '<(/)script>' : `<(/?)${name}(?=[\\s/>])[^>]*>`, 'g');
  tags.lastIndex = from;
  let depth = 1;
  for (let tag = tags.exec(html); tag; tag = tags.exec(html)) {
    depth += tag[1] ? -1 : 1;
    if (depth === 0) return tags.lastIndex;
  }
  return from;
}

function withoutSkipped(html: string): string {
  let kept = '';
  let position = 0;
  for (const { 0: tag, 1: byName, 2: byMark, index } of html.matchAll(SKIPPED)) {
    if (index < position) continue;
    kept += html.slice(position, index);
    position = index + tag.length;
    const name = byName ?? byMark;
    if (!name) position = Math.max(position, html.indexOf('-->', position) + '-->'.length);
    else if (!VOID_TAG.test(tag)) position = endOfElement(html, name, position);
  }
  return kept + html.slice(position);
}

function textOf(html: string): string {
  const text = html
    // Highlighting cuts words into spans. Elsewhere, elements that touch are separate labels.
    .replace(CODE_BLOCK, (block) => block.replace(INLINE_TAG, ''))
    .replace(/(<\/(?:span|code|a)>)(?=<\w)/g, '$1 ')
    .replace(INLINE_TAG, '')
    .replace(/<[^>]*>/g, ' ');
  return decodeHTML(text)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}

function attribute(attributes: string, pattern: RegExp): string | undefined {
  const value = pattern.exec(attributes)?.[1];
  return value && decodeHTML(value);
}

export function sectionsOf(article: string, title: string): Section[] {
  const html = withoutSkipped(article);
  const sections: Section[] = [];
  let open: Omit<Section, 'text'> = { id: '', heading: '', level: 0 };
  let body = '';
  let position = 0;
  for (const { 0: element, 1: level, 2: attributes = '', 3: inside = '', index } of html.matchAll(HEADING)) {
    const id = attribute(attributes, /\sid="([^"]*)"/);
    const heading = textOf(inside);
    const isTitle = level === '1' && heading === title;
    if (!id && !isTitle) continue;
    body += html.slice(position, index);
    position = index + element.length;
    if (!id || isTitle) continue;
    sections.push({ text: textOf(body), ...open });
    open = { id, heading, level: Number(level), entryNames: attribute(attributes, /\sdata-search-entry="([^"]*)"/) };
    body = '';
  }
  return [...sections, { text: textOf(body + html.slice(position)), ...open }];
}
