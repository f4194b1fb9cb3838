import type { Limits } from '../config/schema.ts';
import { type Diagnostic, error, type Place, SiteError } from '../diagnostic.ts';
import { startLine, type TreeNode } from './tree.ts';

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

export function limitError(place: Place, name: Limit, limits: Limits): Diagnostic {
  return error(place, PROBLEMS[name](limits[name]), `Split or simplify it, or raise "limits.${name}" in the config.`);
}

export function overLimit(place: Place, name: Limit, limits: Limits): never {
  throw new SiteError([limitError(place, name, limits)]);
}

const NESTING_NODE = /^(blockquote|list|containerDirective|emphasis|strong|delete|mdxJsx\w+)$/;
/** Parts of a list or a table, and what holds only text, are no level of their own. */
const FLAT_TAG = /^(p|li|d[td]|t[rdh]|thead|tbody|h[1-6]|summary|pre|code|a|sup)$/;
/** Parsing HTML takes quadratic time in the number of open tags. These close only by their own end tag. */
const CONTAINER_TAG = /<(\/?)(?:div|section|article|details|blockquote|[uod]l|table|figure)(?=[\s>])[^<>]*?(\/?)>/gi;
const HTML_WITHOUT_TAGS = /^\s*<(!--|script|style|textarea)/i;

function isLevel(node: TreeNode & { tagName?: string }): boolean {
  if (!node.tagName) return NESTING_NODE.test(node.type);
  return !FLAT_TAG.test(node.tagName) && node.children?.length !== 0;
}

/** Measures a Markdown tree, with the tags that its raw HTML leaves open, or an HTML tree. */
export function checkNesting(parent: TreeNode, limits: Limits, outerDepth = 0): void {
  let depth = outerDepth;
  for (const child of parent.children ?? []) {
    const html = child.type === 'html' && !HTML_WITHOUT_TAGS.test(child.value ?? '') ? child.value : undefined;
    for (const [, isEndTag, closesItself] of html?.matchAll(CONTAINER_TAG) ?? []) {
      if (!closesItself) depth = isEndTag ? Math.max(outerDepth, depth - 1) : depth + 1;
      if (depth > limits.nesting) break;
    }
    const childDepth = isLevel(child) ? depth + 1 : depth;
    if (childDepth > limits.nesting) overLimit({ line: startLine(child) ?? 1 }, 'nesting', limits);
    if (child.children) checkNesting(child, limits, childDepth);
  }
}
