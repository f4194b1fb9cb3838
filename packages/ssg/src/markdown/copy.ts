import type { Nodes, Root } from 'mdast';
import { decodeUrl } from '../config/url.ts';
import { placeholder } from './article.ts';
import { type TreeNode, walk } from './tree.ts';
import type { Unit } from './unit.ts';

/** A stretch of the source, and what stands there in the Markdown copy. */
export interface Edit {
  start: number;
  end: number;
  text?: string;
  url?: string;
}

export function editOf(node: TreeNode, text: string): Edit[] {
  const [start, end] = [node.position?.start.offset, node.position?.end.offset];
  return start === undefined || end === undefined ? [] : [{ start, end, text }];
}

/** Finds imports, comments and link targets. It has to see the tree as parsed, before anything moves. */
export function findEdits(root: Root, text: string): Edit[] {
  const edits: Edit[] = [];
  walk<Nodes>(root, (node) => {
    const { type, value = '' }: TreeNode = node;
    const isComment =
      /^(html|mdx\w+Expression)/.test(type) && /^\s*(<!--((?!-->)[\s\S])*-->|\/\*[\s\S]*\*\/)\s*$/.test(value);
    if (type === 'mdxjsEsm' || isComment) edits.push(...editOf(node, ''));
    if (!('url' in node) || !node.url) return;
    for (const { start, end } of editOf(node, '')) {
      const offset = text.slice(start, end).lastIndexOf(node.url);
      if (offset > 0) edits.push({ start: start + offset, end: start + offset + node.url.length, url: node.url });
    }
  });
  return edits;
}

/** The source as it reads on its own, away from the site's folders. */
export function markdownCopy(text: string, edits: Edit[], unit: Unit): string {
  const file = unit.chain.length > 1 ? unit.source.file : undefined;
  const indexByUrl = new Map(
    unit.page.links.flatMap((link, index) => (link.file === file ? [[decodeUrl(link.url), index] as const] : [])),
  );
  let copy = '';
  let position = 0;
  for (const { start, end, url = '', text: replacement } of edits.sort((a, b) => a.start - b.start)) {
    if (start < position) continue;
    const index = indexByUrl.get(decodeUrl(url));
    copy += text.slice(position, start) + (replacement ?? (index === undefined ? url : placeholder(index)));
    position = end;
  }
  return (copy + text.slice(position)).replace(/^\s*\n/, '').trimEnd();
}
