/** Finds the blocks in a Markdown tree. It runs after the owner's plugins, and takes only what nobody else has a name for. */
import type { Nodes, Root, RootContent } from 'mdast';
import { listDeclared } from '../mdx/declared.ts';
import type { Directive } from '../parse/syntax/admonition.ts';
import { isExpression, readNotes, rewrite, type TreeNode, walk } from '../tree.ts';
import type { Unit } from '../unit.ts';
import { joinBadgeTags, lowerBadge, remakeHeadingIds } from './badge.ts';
import { lowerCard, lowerCards } from './cards.ts';
import { lowerFileTree } from './file-tree.ts';
import { addImport, addProvided, KEPT_PREFIX, KEPT_STYLES } from './imports.ts';
import { BLOCK_NAMES } from './names.ts';
import { type Block, createTag } from './nodes.ts';
import { pairNotes } from './notes.ts';
import { lowerSteps } from './steps.ts';
import { lowerTabs } from './tabs.ts';

type Lower = (block: Block, unit: Unit, text: string) => RootContent[];

const BY_TAG = new Map<string, Lower>(
  Object.entries({ Steps: lowerSteps, Cards: lowerCards, Card: lowerCard, FileTree: lowerFileTree, Badge: lowerBadge }),
);
const BY_DIRECTIVE = new Map<string, Lower>(
  Object.entries({ steps: lowerSteps, cards: lowerCards, files: lowerFileTree, tabs: lowerTabs }),
);

/** A title, as in `:::steps[Title]`, stands above the block. */
function fromDirective(directive: Directive, lower: Lower, unit: Unit, text: string): RootContent[] {
  const { name, attributes: { title: _, ...props } = {}, position } = directive;
  const label = directive.children.find(({ data }) => data?.directiveLabel);
  const children = directive.children.filter((child) => child !== label) as RootContent[];
  const title = label ? [createTag('p', 'ssg-block-title', [createTag('strong', '', label.children ?? [])])] : [];
  return [...title, ...lower({ label: `:::${name}`, props, children, position }, unit, text)];
}

const isTag = (node: Nodes) => node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

/** The names of blocks that are still tags, or that stand inside code, as in `list.map(…)`. */
function listLeftOver(root: Root, names: string[]): string[] {
  const code: string[] = [];
  walk<Nodes>(root, (node) => {
    if (isExpression(node) || node.type === 'mdxjsEsm') code.push(node.value);
    if (!isTag(node)) return;
    code.push(`<${node.name} `);
    for (const { value } of node.attributes) code.push((typeof value === 'object' ? value?.value : '') ?? '');
  });
  const all = code.join('\n');
  return names.filter((name) => new RegExp(`<${name}[\\s/>]`).test(all));
}

export function lowerAuthoringBlocks(root: Root, text: string, unit: Unit): void {
  const { form, ownBlocks, settings } = unit.page;
  const declared = new Set([...listDeclared(root), ...(unit.givenBlocks ?? [])]);
  const free = BLOCK_NAMES.filter((name) => !declared.has(name) && ownBlocks[name] !== 'provided');
  const { providedBlocks = [] } = unit;
  const ours = free.filter((name) => !ownBlocks[name] && !providedBlocks.includes(name));
  const used = new Set<string>();

  walk<Nodes>(root, (node) => {
    if (ours.includes('Badge')) joinBadgeTags(node);
    if (pairNotes(node, unit)) used.add('notes');
  });
  rewrite<Nodes>(root, (node) => {
    const directive = node as TreeNode as Directive;
    if (directive.type === 'containerDirective') {
      const lower = BY_DIRECTIVE.get(directive.name);
      if (!lower || node.data?.hName || settings.admonitionKeywords.includes(directive.name)) return undefined;
      used.add(directive.name);
      return fromDirective(directive, lower, unit, text);
    }
    const lower = isTag(node) && ours.includes(node.name ?? '') && BY_TAG.get(node.name ?? '');
    if (!lower || node.attributes.some(({ type }) => type !== 'mdxJsxAttribute')) return undefined;
    used.add(String(node.name));
    const props = Object.fromEntries(node.attributes.map((item) => ['name' in item && item.name, item.value]));
    return lower({ label: `<${node.name}>`, props, children: node.children, position: node.position }, unit, text);
  });

  let hasBadgeInHeading = false;
  walk<Nodes>(root, (node) => {
    hasBadgeInHeading ||= node.type === 'heading' && node.children.some((child) => readNotes(child).isBadge);
  });
  if (hasBadgeInHeading) remakeHeadingIds(root, unit);

  for (const name of listLeftOver(root, free)) {
    const [source, imported] = ownBlocks[name] ? [`@theme/${name}`] : ['ssg:blocks', name];
    if (providedBlocks.includes(name)) addProvided(root, name, source, imported);
    else addImport(root, source, name, imported);
    if (!ownBlocks[name]) used.add(name);
  }
  if (form !== 'mdx' || used.size === 0) return;
  addImport(root, KEPT_STYLES);
  for (const name of used.has('tabs') ? ['Tabs', 'TabItem'] : []) addImport(root, `@theme/${name}`, KEPT_PREFIX + name);
}
