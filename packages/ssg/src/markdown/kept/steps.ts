/**
 * What a kept theme expects of a Markdown tree. These steps run where Docusaurus has its own: after a section's
 * `beforeDefaultRemarkPlugins`, and before its `remarkPlugins`.
 */
import Slugger from 'github-slugger';
import type { Heading, Nodes, Paragraph, Root } from 'mdast';
import { toString as plainText } from 'mdast-util-to-string';
import { escapeHtml } from '../../../../shared/src/html.ts';
import { digest } from '../../hash.ts';
import type { Directive } from '../parse/syntax/admonition.ts';
import { takeAddedId } from '../parse/syntax/heading-id.ts';
import { withEmoji } from '../steps/emoji.ts';
import { addNotes, addProperties, isExpression, rewrite, type TreeNode, walk } from '../tree.ts';
import type { Unit } from '../unit.ts';

/** Attributes for later steps, as nothing else survives rehype-raw: a heading's entry, and the mark of a link or image. */
export const TOC_VALUE = 'dataSsgToc';
export const IN_MARKDOWN = 'dataSsgMarkdown';

const KEYWORDS = ['note', 'tip', 'info', 'warning', 'danger', 'caution', 'important', 'secondary', 'success'];
const MARKS: Record<string, string> = { emphasis: 'em', strong: 'strong', delete: 'del' };

/** As in MDX, a paragraph of nothing but JSX and expressions is none. */
export function unravel({ children }: Paragraph): Nodes[] | undefined {
  const shown = children.filter((node) => node.type !== 'text' || /[^\t\r\n ]/.test(node.value));
  const isCode = ({ type }: Nodes): boolean => type === 'mdxJsxTextElement' || type === 'mdxTextExpression';
  if (!shown.every(isCode)) return undefined;
  return shown.map((node) =>
    node.type === 'mdxJsxTextElement' ? ({ ...node, type: 'mdxJsxFlowElement' } as Nodes) : node,
  );
}

/** A tag that the author wrote is not replaced by a component. One that a plugin makes is. */
export function markWrittenTags(root: Root): void {
  walk<Nodes>(root, (node) => node.type.startsWith('mdxJsx') && addNotes(node, { isWritten: true }));
}

function printTocValue(node: Nodes): string {
  if (node.type === 'text') return escapeHtml(withEmoji(node.value));
  if (node.type === 'inlineCode') return `<code>${escapeHtml(node.value)}</code>`;
  if (!('children' in node)) return isExpression(node) && !node.data?.estree?.body.length ? '' : plainText(node);
  const inner = node.children.map(printTocValue).join('').trim();
  if (node.type !== 'mdxJsxTextElement')
    return MARKS[node.type] ? `<${MARKS[node.type]}>${inner}</${MARKS[node.type]}>` : inner;
  if (!node.name || node.name === 'img') return inner;
  const className = node.attributes.find((item) => 'name' in item && /^class(Name)?$/.test(item.name))?.value;
  return `<${node.name}${typeof className === 'string' ? ` class="${escapeHtml(className)}"` : ''}>${inner}</${node.name}>`;
}

/** Docusaurus reads the `:b` of `a:b` as a directive, and puts the text back only after it has made the id. */
const DIRECTIVE = /(?<!:):[^\s\p{P}\p{S}](?:[^\s\p{P}\p{S}]|[_-])*(?<![_-])(?![^\s\p{P}\p{S}]|[:_-])/gu;

function readIdText(node: Nodes, body: string): string {
  if ('children' in node) return node.children.map((child) => readIdText(child, body)).join('');
  const isEscaped =
    node.type !== 'text' || !node.value.includes(':') || body.includes(node.value.replaceAll(':', '\\:'));
  return isEscaped ? plainText(node, { includeHtml: false }) : node.value.replace(DIRECTIVE, '');
}

export function markKeptHeading(heading: Heading, slugger: Slugger, { source, page }: Unit): void {
  takeAddedId(heading);
  const given = heading.data?.hProperties?.id?.toString();
  const id = given ?? slugger.slug(readIdText(heading, source.body), page.settings.maintainCase);
  if (given === undefined) addNotes(heading, { madeId: id });
  const isListed = heading.depth > 1 && plainText(heading);
  addProperties(heading, { id, [TOC_VALUE]: isListed ? printTocValue(heading) : undefined });
  // Plugins that are written for Docusaurus look for it here.
  Object.assign(heading.data ?? {}, { id });
}

function toAdmonition(directive: Directive): void {
  const { name: type, attributes, children } = directive;
  const label = children[0]?.data?.directiveLabel ? children.shift() : undefined;
  const [first, second] = label?.children ?? [];
  const title = attributes?.title ?? (first?.type === 'text' && !second ? withEmoji(first.value ?? '') : undefined);
  if (label && !title) children.unshift({ ...label, data: { hName: 'mdxAdmonitionTitle' } } as never);
  const hProperties = { title, className: attributes?.class, id: attributes?.id, type };
  Object.assign(directive, { data: { hName: 'admonition', hProperties } });
}

/** The title is a first heading of the top level, with no rule before it. A post's is shown by the theme. */
function placeTitle(root: Root, { page, chain }: Unit): void {
  let first: Nodes | undefined;
  walk<Nodes>(root, (node) => {
    if (node.type === 'heading' || node.type === 'thematicBreak') first ??= node;
  });
  if (first?.type !== 'heading' || first.depth > 1) return;
  const isOwn = chain.length === 1;
  if (isOwn) page.contentTitle = plainText(first);
  const header = {
    type: 'mdxJsxFlowElement',
    name: 'header',
    attributes: [],
    children: [first],
    position: first.position,
  };
  rewrite<Nodes>(root, (node) => (node !== first ? undefined : isOwn && page.isPost ? [] : [header as Nodes]));
}

export function runKeptSteps(root: Root, unit: Unit): void {
  const { admonitionKeywords, mermaid } = unit.page.settings;
  const slugger = new Slugger();
  // A list shows several posts, each with its own footnotes.
  const suffix = unit.page.isPost ? `-${digest(unit.source.body, 6)}` : '';
  placeTitle(root, unit);
  walk<Nodes>(root, (node) => {
    const other: TreeNode = node;
    if (node.type === 'heading') markKeptHeading(node, slugger, unit);
    else if (node.type === 'footnoteReference' || node.type === 'footnoteDefinition') node.identifier += suffix;
    else if (/^(link|image)(Reference)?$/.test(node.type)) addProperties(node, { [IN_MARKDOWN]: '' });
    else if (node.type === 'mdxJsxFlowElement' && (node.name === 'details' || node.name === 'head'))
      node.name = node.name === 'head' ? 'Head' : 'Details';
    else if (node.type === 'code' && node.lang === 'mermaid' && mermaid)
      Object.assign(node, {
        type: 'mermaidCodeBlock',
        value: undefined,
        children: [],
        data: { hName: 'mermaid', hProperties: { value: node.value } },
      });
    else if (
      other.type === 'containerDirective' &&
      [...KEYWORDS, ...admonitionKeywords].includes((other as Directive).name)
    )
      toAdmonition(other as Directive);
  });
}
