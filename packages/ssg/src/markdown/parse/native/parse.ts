/**
 * A parser in Rust, thirty times as fast as remark-parse. That one stays the reference: this gives the same tree,
 * or declines the page.
 */

import type { Root } from 'mdast';
import type { Format } from '../../source/lines.ts';
import { applyMasks, liftMasks } from '../syntax/disguises.ts';
import { isAgreedText, isAgreedTree } from './agreed/index.ts';
import { findMasks } from './masks.ts';
import { mendTree } from './mend.ts';

type NativeParser = Record<'markdownToMdast' | 'mdxToMdast', (text: string, options: object) => Root>;

let loading: Promise<unknown> | undefined;

/** Gives nothing on a platform that has no binary, and where the reference is asked for. */
export async function loadNativeParser(): Promise<NativeParser | undefined> {
  if (process.env.SSG_PARSER === 'remark') return undefined;
  // Node aborts the process when a thread is stopped in a `require` of an ES module, so this is an `import`.
  // The cast keeps out the package's types, which redefine those of mdast.
  loading ??= import('satteri' as string).catch(() => undefined);
  return (await loading) as NativeParser | undefined;
}

const OPTIONS = { features: { gfm: true, frontmatter: false } };

/** `prose` is the text without its code fences. A page with a mistake is declined too, to get the reference's message. */
export async function parseNatively(text: string, prose: string, format: Format): Promise<Root | undefined> {
  const native = await loadNativeParser();
  if (!native || !isAgreedText(text, prose, format)) return undefined;
  const parse = format === 'mdx' ? native.mdxToMdast : native.markdownToMdast;
  try {
    let masks = findMasks(text, prose, format);
    for (let tries = 0; tries < 2; tries++) {
      const root = parse(applyMasks(text, masks), OPTIONS);
      const lifted = masks.length > 0 ? liftMasks(root, masks) : masks;
      if (lifted.length === masks.length) {
        mendTree(root, text);
        if (!isAgreedTree(root, text, format)) return undefined;
        if (format === 'mdx') (await import('./estree.ts')).addEstrees(root);
        return root;
      }
      if (masks.some((mask) => mask.type === 'headingId' && !lifted.includes(mask))) return undefined;
      masks = lifted;
    }
  } catch {}
  return undefined;
}
