/** Our changes to the Markdown tree. */

import { slug } from 'github-slugger';
import type { Heading, Html, Nodes, Paragraph, Root } from 'mdast';
import { toString as plainText } from 'mdast-util-to-string';
import { warning } from '../../diagnostic.ts';
import { noteSample } from '../api/samples.ts';
import { unravel } from '../kept/steps.ts';
import type { Directive } from '../parse/syntax/admonition.ts';
import { takeAddedId, takeExplicitId } from '../parse/syntax/heading-id.ts';
import {
  addNotes,
  addProperties,
  isBlank,
  isExpression,
  type Point,
  rewrite,
  startLine,
  type TreeNode,
  walk,
} from '../tree.ts';
import { placeIn, type Unit } from '../unit.ts';
import { fromAlert, fromDirective } from './admonitions.ts';

const TRUNCATE = /^\{?\s*\/\*\s*truncate\s*\*\/\s*\}?\s*$|<!--\s*truncate\s*-->/;
const BLOCK_TAG =
  /^(summary|details|div|p|h[1-6]|[uod]l|li|table|t[rdh]|thead|tbody|pre|blockquote|figure|section|hr|Tabs|TabItem|Admonition|ApiSchema|ApiOperation|CodeBlock|Details)$/;
/** HTML's elements that hold only text, those of SVG and MathML, and the theme's. */
const PHRASING_PARENT = new Set(
  `p span a b i em strong h1 h2 h3 h4 h5 h6 summary button label title pre code small sub sup kbd samp var mark abbr
  q cite dfn u s time data output legend option textarea ruby rt bdi bdo picture select optgroup
  svg g defs symbol text tspan textPath desc math mrow mi mn mo ms mtext Link Heading CodeBlock`.split(/\s+/),
);

/** MDX wraps a line of JSX in a paragraph, also where HTML allows none. */
function unwrapParagraph(paragraph: Paragraph, parent: Nodes): Nodes[] | undefined {
  const { children } = paragraph;
  if (parent.type === 'mdxJsxFlowElement' && PHRASING_PARENT.has(parent.name ?? '')) {
    const hasOthers = parent.children.some((sibling) => sibling.type === 'paragraph' && sibling !== paragraph);
    if (!hasOthers) return children;
  }
  const isCode = (node: Nodes): boolean => node.type === 'mdxJsxTextElement' || node.type === 'mdxTextExpression';
  const isBlock = (node: Nodes): boolean => node.type === 'mdxJsxTextElement' && BLOCK_TAG.test(node.name ?? '');
  if (!children.some(isBlock)) return children.every((child) => isCode(child) || isBlank(child)) ? children : undefined;

  const blocks: Nodes[] = [];
  for (const child of children) {
    const last = blocks.at(-1);
    if (isBlock(child)) blocks.push(child);
    else if (last?.type === 'paragraph') last.children.push(child);
    else if (!isBlank(child)) blocks.push({ type: 'paragraph', children: [child], position: child.position });
  }
  return blocks;
}

const isComment = (node: TreeNode): boolean =>
  node.type === 'htmlComment' || (isExpression(node) && node.data?.estree?.body.length === 0);

/** rehype-slug sees only the visible text; Docusaurus's ids also count images and expressions. No id holds a comment. */
function unseenTextId(heading: Heading, maintainCase: boolean): string | undefined {
  let hasUnseenText = false;
  walk<Nodes>(heading, ({ type }) => {
    hasUnseenText ||= type === 'image' || type === 'imageReference' || type === 'mdxTextExpression';
  });
  if (!hasUnseenText) return undefined;
  const shown = structuredClone(heading);
  rewrite<Nodes>(shown, (node) => (isComment(node) ? [] : undefined));
  return slug(plainText(shown, { includeHtml: false }).trim(), maintainCase);
}

export function markHeading(heading: Heading, maintainCase = false): void {
  const explicit = takeExplicitId(heading) ?? heading.data?.hProperties?.id?.toString();
  const id = explicit ?? unseenTextId(heading, maintainCase);
  if (id) addProperties(heading, { id });
  if (id && !explicit) addNotes(heading, { madeId: id });
}

/** Runs before the owner's plugins, and leaves only nodes that they know. Gives the place of the truncate marker. */
export function tidySyntax(root: Root, isKept: boolean, maintainCase = false): Point | undefined {
  let truncateAt: Point | undefined;
  walk<Nodes>(root, (node) => node.type === 'heading' && markHeading(node, maintainCase));
  rewrite<Nodes>(root, (node, parent) => {
    const { type, value = '' }: TreeNode = node;
    const mayBeComment = type === 'html' || type === 'htmlComment' || isExpression(node);
    if (mayBeComment && TRUNCATE.test(value)) truncateAt ??= node.position?.start;
    if (type === 'htmlComment') return [];
    if (type === 'headingId') return [{ type: 'text', value, position: node.position }];
    if (node.type !== 'paragraph') return undefined;
    return isKept ? unravel(node) : unwrapParagraph(node, parent);
  });
  return truncateAt;
}

/** A browser shows nothing of `<Tabs>` or of the `<String>` in `List<String>`. */
function warnOfComponent(html: Html, unit: Unit): void {
  const name = /^\s*<([A-Z][a-z]\w+)[\s/>]/.exec(html.value)?.[1];
  if (!name) return;
  const hint = 'For a component, make the file .mdx. For text, put it in backticks.';
  unit.page.diagnostics.push(
    warning(placeIn(unit, startLine(html)), `<${name}> is read as an HTML tag, and does not show.`, hint),
  );
}

/** With remark-directive among the plugins, the `:30` of `10:30` is a directive that no plugin claims. */
function asTyped({ type, position }: TreeNode, text: string): Nodes[] {
  const typed: Nodes = { type: 'text', value: position ? text.slice(position.start.offset, position.end.offset) : '' };
  return [type === 'leafDirective' ? { type: 'paragraph', children: [typed], position } : typed];
}

/** Runs after the owner's plugins. Gives whether the tree holds raw HTML. */
export function lowerBlocks(root: Root, text: string, unit: Unit): boolean {
  const isKept = unit.page.form === 'mdx';
  let hasHtml = false;
  rewrite<Nodes>(root, (node) => {
    if (node.type === 'html') {
      hasHtml = true;
      warnOfComponent(node, unit);
    }
    if (node.type === 'heading') takeAddedId(node);
    if (node.type === 'code' && node.meta?.includes('schema=')) noteSample(node, unit);
    // rehype-raw drops a fence's meta unless it is an attribute.
    if (node.type === 'code' && node.meta)
      addProperties(node, {
        metastring: node.meta,
        live: (isKept && node.meta.split(' ').includes('live')) || undefined,
      });
    if (node.type === 'blockquote' && !isKept) return fromAlert(node);
    const other: TreeNode = node;
    if (!other.type.endsWith('Directive') || node.data?.hName) return undefined;
    if (other.type !== 'containerDirective') return asTyped(other, text);
    if (!isKept) return fromDirective(other as Directive, unit);
    const { name, children } = other as Directive;
    // With a space before it, the name is a word of the text.
    if (/^:+\s/.test(text.slice(other.position?.start.offset)))
      children.unshift({ type: 'paragraph', children: [{ type: 'text', value: name }] } as never);
    const problem = `Unknown admonition ":::${name}"; it is shown as plain text.`;
    return void unit.page.diagnostics.push(
      warning(placeIn(unit, startLine(other)), problem, 'Name it in "admonitions.keywords".'),
    );
  });
  return hasHtml;
}
