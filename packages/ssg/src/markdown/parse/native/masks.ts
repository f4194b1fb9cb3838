/** The native parser takes no extensions, so each piece of our own syntax is masked for it. */

import type { Format } from '../../source/lines.ts';
import { FENCE } from '../syntax/admonition.ts';
import type { Mask } from '../syntax/disguises.ts';

const FENCE_LINE = /^((?:[ \t>]|[-*+][ \t]|\d{1,9}[.)][ \t])*)(:::.*)$/;
const HEADING = /^[ \t>]*#{1,6}[ \t]/;
const ID_AT_END = /(?<!\\)\{#[^{}]+\}(?=[ \t]*$)/;

/** Finds what to mask, some of which may stand in code or in HTML. `prose` is the text without its code fences. */
export function findMasks(text: string, prose: string, format: Format): Mask[] {
  const masks: Mask[] = [];
  if (!/:::|\{#/.test(prose) && !(format === 'mdx' && prose.includes('<!--'))) return masks;
  const proseLines = prose.split('\n');
  let lineStart = 0;
  let lastEnd = 0;
  const add = (type: Mask['type'], start: number, typed: string): void => {
    if (start < lastEnd) return;
    masks.push({ type, start, typed });
    lastEnd = start + typed.length;
  };
  for (const [index, line] of text.split('\n').entries()) {
    if (proseLines[index]) {
      const [, prefix = '', fence] = (line.includes(':::') && FENCE_LINE.exec(line)) || [];
      if (fence && FENCE.test(fence)) add('admonitionFence', lineStart + prefix.length, fence);
      for (const { index: column } of format === 'mdx' ? line.matchAll(/(?<!\\)<!--/g) : []) {
        const close = text.indexOf('-->', lineStart + column + '<!'.length);
        if (close < 0) return masks;
        add('htmlComment', lineStart + column, text.slice(lineStart + column, close + '-->'.length));
      }
      const id = HEADING.test(line) && ID_AT_END.exec(line);
      if (id) add('headingId', lineStart + id.index, id[0]);
    }
    lineStart += line.length + 1;
  }
  return masks;
}
