import Slugger from 'github-slugger';
import type { Element, ElementContent, Nodes, Root } from 'hast';
import rehypeSlug from 'rehype-slug';
import type { TocEntry } from '../../../theme/src/types.ts';
import type { Article } from './article.ts';
import { isJsx, knownAttribute, plainTextOf, rewrite, THEME_PREFIX, themed, walk } from './tree.ts';
import type { Unit } from './unit.ts';

const isHeading = (node: Nodes): node is Element => node.type === 'element' && /^h[1-6]$/.test(node.tagName);
const isH1 = (node: Nodes): boolean => (node.type === 'element' ? node.tagName : isJsx(node) && node.name) === 'h1';

/** Marks the headings that were written in Markdown. It is an attribute, as nothing else survives rehype-raw. */
const RANK = 'dataSsgRank';
const [EXPLICIT, OWN, FROM_PARTIAL] = [0, 1, 2];

/** Gives one file's Markdown headings their ids. It runs before raw HTML is parsed: HTML headings get none. */
export function slugHeadings(root: Root, unit: Unit): void {
  const headings: Element[] = [];
  walk<Nodes>(root, (node) => isHeading(node) && node.properties.id !== 'footnote-label' && headings.push(node));
  for (const { properties } of headings)
    properties[RANK] = String(properties.id ? EXPLICIT : unit.chain.length > 1 ? FROM_PARTIAL : OWN);
  rehypeSlug()({ type: 'root', children: headings });
}

/** Explicit ids keep their name, then the page's own, and a partial's take what is left. */
function makeIdsUnique(headings: Element[]): void {
  const slugger = new Slugger();
  const losers: Element[] = [];
  for (const heading of headings.toSorted((a, b) => Number(a.properties[RANK]) - Number(b.properties[RANK]))) {
    const id = String(heading.properties.id);
    if (!id || Object.hasOwn(slugger.occurrences, id)) losers.push(heading);
    else slugger.occurrences[id] = 0;
  }
  for (const { properties } of losers) properties.id = slugger.slug(String(properties.id) || 'section', true);
}

const isVisible = (node: Nodes): boolean => node.type !== 'text' || node.value.trim() !== '';

/** When the theme sets an opening `# Title` itself: never, when it has no markup, or when it repeats a post's title. */
type TitleRule = 'keep' | 'plain' | { text: string };

function takeTitle(root: Root, rule: TitleRule): string | undefined {
  const first = root.children.find((node) => isVisible(node) && !(isJsx(node) && node.name === `${THEME_PREFIX}Head`));
  if (!first || !isHeading(first) || first.tagName !== 'h1') return undefined;
  const text = plainTextOf(first);
  const canTake =
    typeof rule === 'object'
      ? text === rule.text
      : rule === 'plain' && first.children.every(({ type }) => type === 'text');
  if (!canTake || !text) return undefined;
  root.children.splice(root.children.indexOf(first), 1);
  return text;
}

/** Settles ids, the one `<h1>` and the table of contents, once all partials are in place. */
export function finishHeadings(root: Root, rule: TitleRule): Pick<Article, 'toc' | 'heading' | 'hasOwnH1'> {
  const headings: Element[] = [];
  walk<Nodes>(root, (node) => isHeading(node) && RANK in node.properties && headings.push(node));
  makeIdsUnique(headings);
  for (const { properties } of headings) delete properties[RANK];
  const toc: TocEntry[] = headings
    .filter(({ tagName }) => tagName !== 'h1')
    .map((node) => ({ id: String(node.properties.id), value: plainTextOf(node), level: Number(node.tagName[1]) }));

  const heading = takeTitle(root, rule);
  const fromMarkdown = new Set<Nodes>(headings);
  let mayHaveH1 = heading === undefined && typeof rule === 'string';
  let hasOwnH1 = false;
  rewrite<Nodes>(root, (node) => {
    if (isH1(node) && mayHaveH1) hasOwnH1 = true;
    else if (isH1(node)) demote(node as ElementContent);
    if (hasOwnH1 || isHeading(node)) mayHaveH1 = false;

    if (
      isJsx(node) &&
      node.name === `${THEME_PREFIX}TOCInline` &&
      !node.attributes.some((item) => 'name' in item && item.name === 'toc')
    ) {
      node.attributes.push(knownAttribute('toc', toc));
    }
    if (!fromMarkdown.has(node) || !isHeading(node) || node.tagName === 'h1') return undefined;
    const { id, className } = node.properties;
    return [
      themed(
        'Heading',
        { as: node.tagName, id, className: [className ?? []].flat().join(' ') || undefined },
        node.children,
        node,
      ),
    ];
  });
  return { toc, heading, hasOwnH1 };
}

/** A page has one `<h1>`. Further ones look like it, and are announced one level below. */
function demote(node: ElementContent): void {
  const props = { role: 'heading', 'aria-level': '2', className: 'ssg-major-heading' };
  if (node.type === 'element') Object.assign(node, { tagName: 'div', properties: { ...node.properties, ...props } });
  if (isJsx(node))
    Object.assign(node, {
      name: 'div',
      attributes: [...node.attributes, ...Object.entries(props).map(([name, value]) => knownAttribute(name, value))],
    });
}
