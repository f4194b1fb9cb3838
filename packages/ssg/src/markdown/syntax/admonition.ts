/**
 * `:::` lines are read one by one and paired afterwards. Unlike remark-directive, this knows
 * `:::tip Title`, leaves `10:30` and `claims:read` alone, and nests with any number of colons.
 */
import type { TreeNode } from '../tree.ts';
import { asLeaf, restOfLine, type Syntax } from './construct.ts';

const FENCE = /^(:{3,})[ \t]*(?:([A-Za-z][\w-]*)(?:\[(.*)\](?:\{.*\})?|\{(.*)\}|[ \t]+(.*?))?)?[ \t]*$/;

/** The shape that remark-directive gives, so that plugins for custom directives keep working. */
export interface Directive extends TreeNode {
  type: 'containerDirective';
  name: string;
  attributes: Record<string, string>;
  children: (TreeNode & { data?: { directiveLabel?: boolean } })[];
  data?: { hName?: string };
}

export const admonitionSyntax: Syntax = {
  micromark: { flow: { 58: restOfLine('admonitionFence', ':::', FENCE) } },
  mdast: asLeaf('admonitionFence'),
};

type ParseInline = (text: string) => TreeNode[];

function openDirective(fence: TreeNode, parseInline: ParseInline): Directive {
  const [, , name = '', bracketed, braced = '', trailing] = FENCE.exec(fence.value ?? '') ?? [];
  const pairs = [...braced.matchAll(/([\w-]+)=(?:"([^"]*)"|'([^']*)'|(\S+))/g)];
  const attributes = Object.fromEntries(pairs.map((pair) => [pair[1], pair[2] ?? pair[3] ?? pair[4]]));
  const title = bracketed ?? trailing ?? attributes.title;
  const label = title ? [{ type: 'paragraph', data: { directiveLabel: true }, children: parseInline(title) }] : [];
  return { type: 'containerDirective', name, attributes, children: label, position: fence.position };
}

/** A block of raw HTML runs on to the next blank line, and takes a closing fence with it. */
function splitClosingFence(node: TreeNode): TreeNode[] {
  const match = node.type === 'html' ? /\n(:{3,})[ \t]*$/.exec(node.value ?? '') : null;
  if (!match) return [node];
  return [
    { ...node, value: node.value?.slice(0, match.index) },
    { type: 'admonitionFence', value: match[1] },
  ];
}

/**
 * Moves what stands between two fences into a directive. Returns the closing fences that found no
 * opening here: formatters indent them into the last list item, and they belong to an outer block.
 */
export function nestAdmonitions(parent: TreeNode, parseInline: ParseInline): number[] {
  if (!parent.children || parent.type === 'paragraph' || parent.type === 'table') return [];
  const siblings = parent.children.flatMap(splitClosingFence);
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
