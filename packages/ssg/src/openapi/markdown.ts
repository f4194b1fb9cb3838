import type { Element, ElementContent, Root } from 'hast';
import { defaultSchema, type Schema, sanitize } from 'hast-util-sanitize';
import { toHtml } from 'hast-util-to-html';
import { toString as textIn } from 'hast-util-to-string';
import { gfmAutolinkLiteralFromMarkdown } from 'mdast-util-gfm-autolink-literal';
import { gfmStrikethroughFromMarkdown } from 'mdast-util-gfm-strikethrough';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmAutolinkLiteral } from 'micromark-extension-gfm-autolink-literal';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { gfmTable } from 'micromark-extension-gfm-table';
import rehypeRaw from 'rehype-raw';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { SKIP, visit } from 'unist-util-visit';
import { unescapeHtml } from '../html.ts';
import { highlight } from '../markdown/highlight.ts';
import { textOf } from './json.ts';

/** Gives a heading of the introduction its id. */
export type NameHeading = (text: string, level: number) => string;

/** A description may be shown many times on a page, so it cannot carry ids. */
const ALLOWED: Schema = {
  ...defaultSchema,
  strip: ['script', 'style'],
  tagNames: defaultSchema.tagNames?.filter((name) => !['input', 'picture', 'source'].includes(name)),
  attributes: {
    a: ['href', 'title'],
    img: ['src', 'alt', 'title', 'width', 'height'],
    code: [['className', /^language-./]],
    ol: ['start'],
    details: ['open'],
    '*': ['align', 'colSpan', 'rowSpan'],
  },
};
/** Anything else in angle brackets is a placeholder, as in `Bearer <token>`, and stays text. */
const HTML_TAGS = new Set([
  ...(defaultSchema.tagNames ?? []),
  ...'script style iframe object embed form svg u small center font'.split(' '),
]);

/** Words, punctuation and simple code spans, which is what most descriptions are. */
const SIMPLE_LINE =
  /^(?![-+=#\s]|\d+[.)])(?:[^`*_~<>[\]\\&|@\0]|(?<=[a-z\d])_(?=[a-z\d])|`[^`\s](?:[^`]*[^`\s])?`(?!`))*(?<!\s)$/i;
/** On these the parser takes quadratic time or runs out of stack. */
const EXCESSIVE = /^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){64}/m;
const MAX_PARAGRAPH = 50_000;

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const parser = unified().use(remarkParse).freeze();
const gfmParser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [gfmTable(), gfmStrikethrough({ singleTilde: false }), gfmAutolinkLiteral()])
  .data('fromMarkdownExtensions', [
    gfmTableFromMarkdown(),
    gfmStrikethroughFromMarkdown(),
    gfmAutolinkLiteralFromMarkdown(),
  ])
  .freeze();
const toHast = unified().use(remarkRehype, { allowDangerousHtml: true }).freeze();
const withHtml = unified().use(rehypeRaw).freeze();

const needsGfm = (text: string): boolean => /\||~~|(?<!\]\()https?:|www\.|@/.test(text);

function treeOf(text: string): Root {
  const tree = toHast.runSync((needsGfm(text) ? gfmParser : parser).parse(text));
  let hasHtml = false;
  visit(tree, 'raw', (node) => {
    const tag = /^\s*<\/?([^\s/>!]+)/.exec(node.value)?.[1]?.toLowerCase();
    if (tag && !HTML_TAGS.has(tag)) Object.assign(node, { type: 'text' });
    else hasHtml = true;
  });
  return sanitize(hasHtml ? withHtml.runSync(tree) : tree, ALLOWED) as Root;
}

function element(tagName: string, properties: Element['properties'], children: ElementContent[]): Element {
  return { type: 'element', tagName, properties, children };
}

const DEFAULTS: Record<string, Element['properties']> = { img: { alt: '', loading: 'lazy' }, table: { tabIndex: 0 } };

/** Links and search read this HTML with patterns, so an address comes first and no attribute looks like a tag. */
function tidied({ tagName, properties }: Element): Element['properties'] {
  const tidy = { href: properties.href, src: properties.src, ...DEFAULTS[tagName], ...properties };
  const withoutBrackets = ([name, value]: [string, unknown]): unknown[] => [
    name,
    typeof value === 'string' ? value.replaceAll('<', '‹').replaceAll('>', '›') : value,
  ];
  return Object.fromEntries(Object.entries(tidy).map(withoutBrackets));
}

function restyle(tree: Root, nameHeading?: NameHeading): void {
  const levels: number[] = [];
  visit(tree, 'element', (node, index = 0, parent = tree) => {
    node.properties = tidied(node);
    const level = Number(/^h(\d)$/.exec(node.tagName)?.[1]);
    if (level && nameHeading) {
      // Whatever levels were typed, they start under the page's title and skip none.
      while ((levels.at(-1) ?? 0) >= level) levels.pop();
      const depth = Math.min(levels.push(level) + 1, 6);
      Object.assign(node, element(`h${depth}`, { id: nameHeading(textIn(node), depth) }, node.children));
    } else if (level) {
      Object.assign(node, element('p', {}, [element('strong', {}, node.children)]));
    } else if (node.tagName === 'pre') {
      const language = /language-(\S+)/.exec(
        String((node.children[0] as Element | undefined)?.properties?.className),
      )?.[1];
      const value = highlight(textIn(node).replace(/\n$/, ''), language);
      parent.children[index] = element('pre', { tabIndex: 0 }, [element('code', {}, [{ type: 'raw', value }])]);
      return SKIP;
    }
    return undefined;
  });
}

/** Markdown as HTML that cannot carry script. Without `nameHeading`, headings become bold lines. */
export function renderMarkdown(text: string, nameHeading?: NameHeading): string {
  const paragraphs = text.split(/\n\n+/);
  const isExcessive = EXCESSIVE.test(text) || paragraphs.some(({ length }) => length > MAX_PARAGRAPH);
  const isSimple = !isExcessive && !needsGfm(text) && text.split('\n').every((line) => SIMPLE_LINE.test(line));
  const plain = (): string => paragraphs.map((paragraph) => `<p>${escaped(paragraph)}</p>`).join('\n');
  if (isExcessive) return plain();
  if (isSimple) return plain().replace(/`([^`]+)`/g, '<code>$1</code>');
  try {
    const tree = treeOf(text);
    restyle(tree, nameHeading);
    return toHtml(tree, { allowDangerousHtml: true, characterReferences: { useNamedReferences: true } });
  } catch (thrown) {
    if (thrown instanceof RangeError) return plain();
    throw thrown;
  }
}

/** The start of some rendered Markdown, as text. */
export function summaryOf(html: string | undefined): string | undefined {
  const paragraph = /<p>(.*?)<\/p>/s.exec(html ?? '')?.[1] ?? '';
  const text = unescapeHtml(paragraph.replace(/<[^>]*>/g, '')).replace(/\s+/g, ' ');
  return text.length > 200 ? `${text.slice(0, 200).replace(/ \S*$/, '')}…` : text || undefined;
}

/** A URL from a description, unless it could run script. */
export function safeUrl(value: unknown): string | undefined {
  const url = textOf(value);
  if (url?.startsWith('www.')) return `https://${url}`;
  return url && /^(https?:|mailto:|[./#]|[^:]*$)/i.test(url) ? url : undefined;
}
