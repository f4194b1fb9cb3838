/**
 * `:::` lines are read one by one and paired afterwards. Unlike remark-directive, this knows
 * `:::tip Title`, leaves `10:30` and `claims:read` alone, and nests with any number of colons.
 */
import { type TreeNode, walk } from '../tree.ts';
import { asLeaf, restOfLine, type Syntax } from './construct.ts';

/** Groups: the colons, the name, and the rest, which is `[title]{attributes}` or a bare title. */
const FENCE = /^(:{3,})(?:[ \t]*([A-Za-z][\w-]*)([[{ \t].*)?|[ \t]*)$/;
const LABEL_AND_ATTRIBUTES = /^(?:\[(.*)\])?(?:\{([^{}]*)\})?$/;
const ATTRIBUTE = /([.#])([\w-]+)|([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;

/** The shape that remark-directive gives, so that plugins for custom directives keep working. */
export interface Directive extends TreeNode {
  type: 'containerDirective';
  name: string;
  attributes?: Record<string, string>;
  children: (TreeNode & { data?: { directiveLabel?: boolean } })[];
}

export const admonitionSyntax: Syntax = {
  micromark: { flow: { 58: restOfLine('admonitionFence', ':::', FENCE) } },
  mdast: asLeaf('admonitionFence'),
};

type ParseInline = (text: string) => TreeNode[];

/** Reads `.class #id key="value"`. */
function parseAttributes(text: string): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const [, sign, word = '', key = '', ...values] of text.matchAll(ATTRIBUTE)) {
    if (sign === '#') attributes.id = word;
    else if (sign === '.') attributes.class = attributes.class ? `${attributes.class} ${word}` : word;
    else attributes[key] = values.find(Boolean) ?? '';
  }
  return attributes;
}

function parseLabel(title: string, fence: TreeNode, parseInline: ParseInline): Directive['children'][number] {
  const label = { type: 'paragraph', data: { directiveLabel: true }, children: parseInline(title) };
  // The title was parsed alone, so its positions are not those in the page.
  const point = { line: fence.position?.start.line ?? 1, column: 1 };
  walk<TreeNode>(label, (node) => {
    node.position = { start: point, end: point };
  });
  return label;
}

function openDirective(fence: TreeNode, parseInline: ParseInline): Directive {
  const [, , name = '', rest = ''] = FENCE.exec(fence.value ?? '') ?? [];
  const [, bracketed, braced = ''] = LABEL_AND_ATTRIBUTES.exec(rest.trimEnd()) ?? [undefined, rest.trim()];
  const attributes = parseAttributes(braced);
  const title = bracketed ?? attributes.title;
  const children = title ? [parseLabel(title, fence, parseInline)] : [];
  return { type: 'containerDirective', name, attributes, children, position: fence.position };
}

/** A block of raw HTML runs on to the next blank line, and takes the fences before that with it. */
function splitAtFences(node: TreeNode): TreeNode[] {
  const html = node.type === 'html' ? (node.value ?? '') : '';
  if (!html.includes(':::') || /<(!--|pre|code|script|style|textarea)/i.test(html)) return [node];
  return html
    .split(/^[ \t]*(:::.*)$/m)
    .filter((part) => part.trim())
    .map((value) => ({ ...node, type: FENCE.test(value) ? 'admonitionFence' : 'html', value }));
}

/**
 * Moves what stands between two fences into a directive. Returns the closing fences that found no
 * opening here: formatters indent them into the last list item, and they belong to an outer block.
 */
export function nestAdmonitions(parent: TreeNode, parseInline: ParseInline): number[] {
  if (!parent.children || parent.type === 'paragraph' || parent.type === 'table') return [];
  const siblings = parent.children.flatMap(splitAtFences);
  const open: { colons: number; children: TreeNode[] }[] = [];
  const unmatched: number[] = [];
  const close = (colons: number): void => {
    const exact = open.findLastIndex((directive) => directive.colons === colons);
    if (open.length === 0) unmatched.push(colons);
    else open.length = exact >= 0 ? exact : open.length - 1;
  };

  parent.children = [];
  for (const node of siblings) {
    const target = open.at(-1)?.children ?? parent.children;
    const [, colons = '', name] = (node.type === 'admonitionFence' && FENCE.exec(node.value ?? '')) || [];
    if (!colons) {
      target.push(node);
      nestAdmonitions(node, parseInline).forEach(close);
    } else if (name) {
      const directive = openDirective(node, parseInline);
      target.push(directive);
      open.push({ colons: colons.length, children: directive.children });
    } else {
      close(colons.length);
    }
  }
  return unmatched;
}
