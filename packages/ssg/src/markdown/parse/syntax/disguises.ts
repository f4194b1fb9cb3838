/** For a parser that cannot take a piece of our syntax: standard syntax of the same length stands in, and is turned back. */

import type { Root } from 'mdast';
import { rewrite, type TreeNode } from '../../tree.ts';

export interface Mask {
  type: 'admonitionFence' | 'headingId' | 'htmlComment';
  start: number;
  typed: string;
}

/** An empty JSX tag of the comment's length, for a parser that knows no comments. The marks of a quote around it stay. */
const disguiseAsTag = (typed: string): string =>
  `<_${typed.slice(2, -2).replace(/(\n[ \t>]*)|[^\n]/g, (_, lineStart) => lineStart ?? ' ')}/>`;

const DISGUISES: Record<Mask['type'], { type: RegExp; make(typed: string): string }> = {
  admonitionFence: { type: /^heading$/, make: (typed) => '# '.padEnd(typed.length, 'x') },
  headingId: { type: /^inlineCode$/, make: (typed) => `\`${'x'.repeat(typed.length - 2)}\`` },
  htmlComment: { type: /^mdxJsx/, make: disguiseAsTag },
};

/** `masks` are in the order of the text. One that starts inside another is passed over. */
export function applyMasks(text: string, masks: Mask[]): string {
  let masked = '';
  for (const { type, start, typed } of masks)
    if (start >= masked.length) masked += text.slice(masked.length, start) + DISGUISES[type].make(typed);
  return masked + text.slice(masked.length);
}

/** Gives the masks that the tree had as nodes. */
export function liftMasks(root: Root, masks: Mask[]): Mask[] {
  const byStart = new Map(masks.map((mask) => [mask.start, mask]));
  const lifted = new Set<Mask>();
  rewrite<TreeNode>(root, ({ type, position }) => {
    const mask = byStart.get(position?.start.offset ?? -1);
    if (!mask || !DISGUISES[mask.type].type.test(type) || position?.end.offset !== mask.start + mask.typed.length)
      return undefined;
    lifted.add(mask);
    return [{ type: mask.type, value: mask.typed, position }];
  });
  return masks.filter((mask) => lifted.has(mask));
}
