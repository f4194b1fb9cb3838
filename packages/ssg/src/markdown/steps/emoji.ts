import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Nodes } from 'hast';
import { distDir } from '../../generator.ts';
import { getTagName } from '../tree.ts';

const VERBATIM = /^(code|pre|kbd|samp|math|script|style|textarea|CodeBlock)$/;

/** A letter or digit that a space would set apart from a code. Some scripts have no spaces to go by. */
const IN_WORD = String.raw`(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])[\p{L}\d]`;
const CODE = new RegExp(String.raw`(?<!${IN_WORD}):([a-z\d_+-]+):(?!${IN_WORD})`, 'gu');

let emojiByName: Record<string, string> | undefined;

/** Turns `:rocket:` into its emoji. Colons inside a word or a number, as in `a:b:c` or `1:100:2`, stay. */
export function withEmoji(text: string): string {
  if (!text.includes(':')) return text;
  return text.replace(CODE, (typed, name: string) => {
    // The table is large, and most sites never need it.
    emojiByName ??= (createRequire(import.meta.url)(join(distDir, 'emoji.cjs')) as typeof import('gemoji')).nameToEmoji;
    return Object.hasOwn(emojiByName, name) ? (emojiByName[name] ?? typed) : typed;
  });
}

export function addEmoji(node: Nodes): void {
  if (node.type === 'text') node.value = withEmoji(node.value);
  else if ('children' in node && !VERBATIM.test(getTagName(node) ?? '')) node.children.forEach(addEmoji);
}
