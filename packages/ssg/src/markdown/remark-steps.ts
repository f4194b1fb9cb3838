/** Our changes to the Markdown tree. */

import { slug } from 'github-slugger';
import type { Blockquote, Heading, Html, Nodes, Paragraph, Root } from 'mdast';
import { toString as plainText } from 'mdast-util-to-string';
import { didYouMean, warning } from '../diagnostic.ts';
import type { Directive } from './syntax/admonition.ts';
import { takeExplicitId } from './syntax/heading-id.ts';
import { lineOf, rewrite, type TreeNode, themed, walk } from './tree.ts';
import { placeIn, type Unit } from './unit.ts';

const ADMONITIONS = ['note', 'tip', 'info', 'warning', 'danger', 'caution', 'important'];
const OLD_ADMONITIONS = new Map([
  ['secondary', 'note'],
  ['success', 'tip'],
]);
const ALERT = /^\[!(note|tip|important|warning|caution)\][ \t]*(\n|$)/i;
const TRUNCATE = /^\s*\/\*\s*truncate\s*\*\/\s*$|<!--\s*truncate\s*-->/;
const BLOCK_TAG =
  /^(summary|details|div|p|h[1-6]|[uod]l|li|table|t[rdh]|thead|tbody|pre|blockquote|figure|section|hr|Tabs|TabItem|Admonition|CodeBlock|Details)$/;
const PHRASING_PARENT = /^(p|span|a|b|i|em|strong|h[1-6]|summary|button|label|title|Link|Heading)$/;

// Our components have one shape in both trees, and remark-rehype passes them through.
const component = (name: string, props: Record<string, unknown>, children: TreeNode[], from?: TreeNode): Nodes =>
  themed(name, props, children as never, from) as Nodes;

function fromDirective(directive: Directive, unit: Unit): Nodes[] | undefined {
  if (directive.data?.hName) return undefined;
  const name = directive.name.toLowerCase();
  const type = ADMONITIONS.includes(name) ? name : OLD_ADMONITIONS.get(name);
  if (!type) {
    const hint = didYouMean(name, ADMONITIONS) ?? `The types are ${ADMONITIONS.join(', ')}.`;
    unit.page.diagnostics.push(
      warning(
        placeIn(unit, lineOf(directive)),
        `Unknown admonition ":::${directive.name}"; it is shown as a note.`,
        hint,
      ),
    );
  }
  const [first, ...rest] = directive.children;
  const children = first?.data?.directiveLabel
    ? [component('AdmonitionTitle', {}, first.children ?? []), ...rest]
    : directive.children;
  return [component('Admonition', { type: type ?? 'note' }, children, directive)];
}

/** GitHub's `> [!NOTE]`. */
function fromAlert(quote: Blockquote): Nodes[] | undefined {
  const [paragraph] = quote.children;
  const text = paragraph?.type === 'paragraph' ? paragraph.children[0] : undefined;
  const match = text?.type === 'text' && ALERT.exec(text.value);
  if (!match || paragraph?.type !== 'paragraph') return undefined;
  text.value = text.value.slice(match[0].length);
  if (!text.value) paragraph.children.splice(0, paragraph.children[1]?.type === 'break' ? 2 : 1);
  return [
    component(
      'Admonition',
      { type: match[1]?.toLowerCase() },
      quote.children.slice(paragraph.children.length ? 0 : 1),
      quote,
    ),
  ];
}

/** MDX wraps a line of JSX in a paragraph, also where HTML allows none. */
function unwrapParagraph({ children }: Paragraph, parent: Nodes): Nodes[] | undefined {
  if (parent.type === 'mdxJsxFlowElement' && PHRASING_PARENT.test(parent.name ?? '')) return children;
  const visible = children.filter((child) => child.type !== 'text' || child.value.trim());
  const isCode = (node: Nodes): boolean => node.type === 'mdxJsxTextElement' || node.type === 'mdxTextExpression';
  const isBlock = (node: Nodes): boolean => node.type === 'mdxJsxTextElement' && BLOCK_TAG.test(node.name ?? '');
  if (!children.some(isBlock)) return visible.every(isCode) ? children : undefined;

  const blocks: Nodes[] = [];
  for (const child of children) {
    const last = blocks.at(-1);
    if (isBlock(child)) blocks.push(child);
    else if (last?.type === 'paragraph') last.children.push(child);
    else if (visible.includes(child)) blocks.push({ type: 'paragraph', children: [child], position: child.position });
  }
  return blocks;
}

/** rehype-slug sees only the visible text; Docusaurus's ids also count images and expressions. */
function unseenTextId(heading: Heading): string | undefined {
  let hasUnseenText = false;
  walk<Nodes>(heading, ({ type }) => {
    hasUnseenText ||= type === 'image' || type === 'imageReference' || type === 'mdxTextExpression';
  });
  return hasUnseenText ? slug(plainText(heading, { includeHtml: false })) : undefined;
}

function markHeading(heading: Heading): void {
  const explicit = takeExplicitId(heading) ?? heading.data?.hProperties?.id?.toString();
  const id = explicit ?? unseenTextId(heading);
  if (id) heading.data = { ...heading.data, hProperties: { ...heading.data?.hProperties, id } };
}

/** Runs before the owner's plugins, and leaves only nodes that they know. Gives the line of the truncate marker. */
export function tidySyntax(root: Root): number | undefined {
  let truncateLine: number | undefined;
  walk<Nodes>(root, (node) => node.type === 'heading' && markHeading(node));
  rewrite<Nodes>(root, (node, parent) => {
    const { type, value = '' }: TreeNode = node;
    if (/^(html|mdx\w+Expression)/.test(type) && TRUNCATE.test(value)) truncateLine ??= lineOf(node);
    if (type === 'htmlComment') return [];
    if (type === 'headingId') return [{ type: 'text', value, position: node.position }];
    return node.type === 'paragraph' ? unwrapParagraph(node, parent) : undefined;
  });
  return truncateLine;
}

/** A browser shows nothing of `<Tabs>` or of the `<String>` in `List<String>`. */
function warnOfComponent(html: Html, unit: Unit): void {
  const name = /^\s*<([A-Z][a-z]\w+)[\s/>]/.exec(html.value)?.[1];
  if (!name) return;
  const hint = 'For a component, make the file .mdx. For text, put it in backticks.';
  unit.page.diagnostics.push(
    warning(placeIn(unit, lineOf(html)), `<${name}> is read as an HTML tag, and does not show.`, hint),
  );
}

/** Runs after the owner's plugins. Gives whether the tree holds raw HTML. */
export function lowerBlocks(root: Root, unit: Unit): boolean {
  let hasHtml = false;
  rewrite<Nodes>(root, (node) => {
    if (node.type === 'html') {
      hasHtml = true;
      warnOfComponent(node, unit);
    }
    // rehype-raw drops a fence's meta unless it is an attribute.
    if (node.type === 'code' && node.meta)
      node.data = { ...node.data, hProperties: { ...node.data?.hProperties, metastring: node.meta } };
    if ((node as TreeNode).type === 'containerDirective') return fromDirective(node as TreeNode as Directive, unit);
    return node.type === 'blockquote' ? fromAlert(node) : undefined;
  });
  return hasHtml;
}
