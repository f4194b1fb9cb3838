/** The parser takes quadratic time on some shapes, so they are measured and refused before it runs. */
import type { Limits } from '../config/schema.ts';
import { fail, type Place } from '../diagnostic.ts';
import { TABLE_RULE } from './lines.ts';
import type { TreeNode } from './tree.ts';

type Limit = Exclude<keyof Limits, 'openapiBytes'>;

const size = (bytes: number): string =>
  bytes >= 1024 * 1024 ? `${Number((bytes / 1024 / 1024).toFixed(1))} MB` : `${Number((bytes / 1024).toFixed(1))} KB`;
const amount = (count: number): string => count.toLocaleString('en-US');

const PROBLEMS: Record<Limit, (limit: number) => string> = {
  pageBytes: (limit) => `The page is larger than the limit of ${size(limit)}.`,
  frontMatterBytes: (limit) => `The front matter is larger than the limit of ${size(limit)}.`,
  paragraphBytes: (limit) => `A paragraph is larger than the limit of ${size(limit)}.`,
  nesting: (limit) => `The nesting is deeper than the limit of ${limit} levels.`,
  tableCells: (limit) => `A table has more than the limit of ${amount(limit)} cells.`,
  listItems: (limit) => `A list has more than the limit of ${amount(limit)} items.`,
  pageSeconds: (limit) => `The page took longer than the limit of ${limit} s.`,
};

export function overLimit(place: Place, name: Limit, limits: Limits): never {
  fail(place, PROBLEMS[name](limits[name]), `Split or simplify it, or raise "limits.${name}" in the config.`);
}

const CONTAINER_MARK = /[ \t]*(?:(>)|(?:[-*+]|\d{1,9}[.)])(?:[ \t]|$))/y;
const RULE_OR_HEADING = /^ {0,3}(#{1,6}\s|:::|([-*_])[ \t]*(\2[ \t]*){2,}$)/;
const NOT_PROSE =
  /^(import |export | {4}|\t|\s*<(!--|\/?(div|table|svg|pre|script|style|details|section|ul|ol|p|[A-Z]\w*)\b))/;
const DATA_URL = /data:[^\s)"']+/g;

/** The columns at which a line opens list items, and how many quotes it is in. */
function containersOf(line: string): { columns: number[]; quotes: number } {
  const found = { columns: [] as number[], quotes: 0 };
  CONTAINER_MARK.lastIndex = 0;
  for (let mark = CONTAINER_MARK.exec(line); mark; mark = CONTAINER_MARK.exec(line)) {
    if (mark[1]) found.quotes++;
    else found.columns.push(mark.index + mark[0].search(/\S/));
  }
  return found;
}

/** `prose` is the page without its code fences. */
export function checkShape(prose: string, limits: Limits): void {
  let lists: { column: number; items: number; line: number }[] = [];
  let block: { line: number; bytes: number; isProse: boolean; columns: number; rows: number } | undefined;

  for (const [index, text] of prose.split('\n').entries()) {
    const line = index + 1;
    if (!/[^\s>]/.test(text) && text.length < limits.nesting) {
      block = undefined;
      continue;
    }
    const standsAlone = text.length < 1000 && RULE_OR_HEADING.test(text);
    const { columns, quotes } = standsAlone ? { columns: [], quotes: 0 } : containersOf(text);
    if (columns.length === 0 && (standsAlone || !block) && /^[^\s>]/.test(text)) lists = [];

    for (const column of columns) {
      while ((lists.at(-1)?.column ?? -1) > column + 1) lists.pop();
      if (column > (lists.at(-1)?.column ?? -2) + 1) lists.push({ column, items: 0, line });
      const list = lists.at(-1);
      if (list && ++list.items > limits.listItems) overLimit({ line: list.line }, 'listItems', limits);
    }
    if (lists.length + quotes > limits.nesting) overLimit({ line }, 'nesting', limits);

    if (!block || standsAlone || columns.length > 0) {
      block = { line, bytes: 0, isProse: lists.length > 0 || !NOT_PROSE.test(text), columns: 0, rows: 0 };
    }
    if (block.columns === 0 && TABLE_RULE.test(text)) block.columns = text.match(/-+/g)?.length ?? 0;
    if (block.columns * ++block.rows - block.columns > limits.tableCells) overLimit(block, 'tableCells', limits);

    // A table has no paragraphs, but each of its rows is parsed like one.
    const bytes = Buffer.byteLength(text.includes('data:') ? text.replace(DATA_URL, '') : text);
    block.bytes = bytes + (block.columns > 0 ? 0 : block.bytes + 1);
    if (block.isProse && block.bytes > limits.paragraphBytes + 1) overLimit(block, 'paragraphBytes', limits);
    if (standsAlone) block = undefined;
  }
}

const NESTING_NODE = /^(blockquote|list|containerDirective|emphasis|strong|delete|mdxJsx\w+)$/;
const HTML_TAG =
  /<(\/?)(div|span|section|article|details|blockquote|ul|ol|dl|table|figure|svg|g|b|i|em|strong|font|center)(?=[\s>])[^<>]*?(\/?)>/gi;

/** Measures a parsed tree, with the tags that its raw HTML leaves open. */
export function checkNesting(root: TreeNode, limits: Limits): void {
  const visit = (node: TreeNode, outerDepth: number): void => {
    let depth = outerDepth;
    for (const child of node.children ?? []) {
      if (child.type === 'html') {
        for (const [, closes, , closesItself] of child.value?.matchAll(HTML_TAG) ?? []) {
          if (!closesItself) depth = closes ? Math.max(outerDepth, depth - 1) : depth + 1;
          if (depth > limits.nesting) break;
        }
      }
      const childDepth = depth + Number(NESTING_NODE.test(child.type));
      if (childDepth > limits.nesting) overLimit({ line: child.position?.start.line }, 'nesting', limits);
      if (child.children) visit(child, childDepth);
    }
  };
  visit(root, 0);
}
