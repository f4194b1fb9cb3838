import type { Nodes, Root } from 'mdast';
import { decodeUrl } from '../../../shared/src/urls.ts';
import { markLink } from './slots.ts';
import { isExpression, type TreeNode, walk } from './tree.ts';
import { getPartialFile, type Unit } from './unit.ts';

/** A stretch of the source, and what stands there in the Markdown copy. */
export interface Edit {
  start: number;
  end: number;
  text?: string;
  url?: string;
}

export function createEdit(node: TreeNode, text: string): Edit[] {
  const [start, end] = [node.position?.start.offset, node.position?.end.offset];
  return start === undefined || end === undefined ? [] : [{ start, end, text }];
}

function isComment(node: TreeNode): boolean {
  if (isExpression(node)) return node.data?.estree?.body.length === 0;
  const html = node.type === 'html' || node.type === 'htmlComment' ? node.value?.trim() : undefined;
  return !!html?.startsWith('<!--') && html.indexOf('-->') === html.length - '-->'.length;
}

/** Finds imports, comments and link targets. It has to see the tree as parsed, before anything moves. */
export function findEdits(root: Root, text: string): Edit[] {
  const edits: Edit[] = [];
  walk<Nodes>(root, (node) => {
    if (node.type === 'mdxjsEsm' || isComment(node)) edits.push(...createEdit(node, ''));
    if (!('url' in node) || !node.url) return;
    for (const { start, end } of createEdit(node, '')) {
      const offset = text.slice(start, end).lastIndexOf(node.url);
      if (offset > 0) edits.push({ start: start + offset, end: start + offset + node.url.length, url: node.url });
    }
  });
  return edits;
}

/** The source as it reads on its own, away from the site's folders. */
export function markdownCopy(text: string, edits: Edit[], unit: Unit): string {
  const file = getPartialFile(unit);
  const indexByUrl = new Map<string, number>();
  for (const [index, link] of unit.page.links.entries()) {
    if (link.file === file) indexByUrl.set(decodeUrl(link.url), index);
  }
  let copy = '';
  let position = 0;
  for (const { start, end, url = '', text: replacement } of edits.sort((a, b) => a.start - b.start)) {
    if (start < position) continue;
    const index = indexByUrl.get(decodeUrl(url));
    copy += text.slice(position, start) + (replacement ?? (index === undefined ? url : markLink(index)));
    position = end;
  }
  return (copy + text.slice(position)).replace(/^\s*\n/, '').trimEnd();
}
