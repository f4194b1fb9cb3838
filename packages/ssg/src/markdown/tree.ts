import type { Element, ElementContent, Nodes } from 'hast';
import type { MdxJsxAttribute, MdxJsxFlowElementHast, MdxJsxTextElementHast } from 'mdast-util-mdx-jsx';

/** What mdast and hast nodes have in common. */
export interface TreeNode {
  type: string;
  value?: string;
  children?: TreeNode[];
  position?: Element['position'];
}

export type JsxElement = MdxJsxFlowElementHast | MdxJsxTextElementHast;

export const isJsx = (node: Nodes): node is JsxElement =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

export const lineOf = (node: TreeNode): number | undefined => node.position?.start?.line;

/** Parents first. This runs on every node of every page, where `unist-util-visit` costs ten times as much. */
export function walk<Node extends TreeNode>(node: Node, visit: (node: Node) => void): void {
  visit(node);
  if (node.children) for (const child of node.children) walk(child as Node, visit);
}

/** Children first. `change` returns what replaces a node, or nothing to keep it. */
export function rewrite<Node extends TreeNode>(
  parent: Node,
  change: (node: Node, parent: Node) => Node[] | undefined,
): void {
  const children = parent.children as Node[] | undefined;
  if (!children) return;
  let changed: Node[] | undefined;
  for (let index = 0; index < children.length; index++) {
    const child = children[index] as Node;
    rewrite(child, change);
    const replacement = change(child, parent);
    if (replacement) changed ??= children.slice(0, index);
    if (changed) for (const node of replacement ?? [child]) changed.push(node);
  }
  if (changed) parent.children = changed;
}

/** The text that a reader sees. */
export function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  const name = node.type === 'element' ? node.tagName : isJsx(node) && node.name;
  if (name === 'br') return ' ';
  if (name === 'script' || name === 'style' || (node.type === 'element' && 'dataFootnoteRef' in node.properties))
    return '';
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

export const plainTextOf = (node: Nodes): string => textOf(node).replace(/\s+/g, ' ').trim();

/**
 * An attribute whose value is known at build time. It is a literal of any JSON value: rendering
 * reads `value`, and the code generator prints `raw`.
 */
export function knownAttribute(name: string, value: unknown): MdxJsxAttribute {
  if (typeof value === 'string') return { type: 'mdxJsxAttribute', name, value };
  const expression = { type: 'Literal' as const, value: value as null, raw: JSON.stringify(value) };
  const estree = {
    type: 'Program' as const,
    sourceType: 'module' as const,
    body: [{ type: 'ExpressionStatement' as const, expression }],
  };
  return {
    type: 'mdxJsxAttribute',
    name,
    value: { type: 'mdxJsxAttributeValueExpression', value: '', data: { estree } },
  };
}

export function jsx(
  name: string | null,
  props: Record<string, unknown>,
  children: ElementContent[],
  from?: TreeNode,
): MdxJsxFlowElementHast {
  const attributes = Object.entries(props).flatMap(([key, value]) =>
    value === undefined ? [] : knownAttribute(key, value),
  );
  return { type: 'mdxJsxFlowElement', name, attributes, children, position: from?.position };
}

/** In a tree, the theme's components carry a prefix that keeps them apart from the author's names. */
export const THEME_PREFIX = '_theme$';

export function themed(
  name: string,
  props: Record<string, unknown>,
  children: ElementContent[],
  from?: TreeNode,
): MdxJsxFlowElementHast {
  return jsx(THEME_PREFIX + name, props, children, from);
}
