/**
 * MDX reads a line that starts with a tag or a comment by itself, and stops at the `!` of a comment that shares
 * the line. Such comments are parsed as empty tags of the same length, all at once, and are then turned back.
 */

import type { Root } from 'mdast';
import { applyMasks, liftMasks, type Mask } from './disguises.ts';

/** The offset of each comment's end, by that of its start. */
type Comments = Map<number, number>;

const AT_START_OR_AFTER_CODE = /(?:^[ \t>*+\d.)-]*|[>}][ \t]*)<!--/gm;

/** The comments that may share a line. Some may turn out to stand in a code span or a string. */
function findCandidates(text: string, prose: string): Comments {
  const comments: Comments = new Map();
  const proseLines = prose.split('\n');
  let lineStart = 0;
  let lastEnd = 0;
  for (const [index, line] of text.split('\n').entries()) {
    for (const match of proseLines[index] ? line.matchAll(AT_START_OR_AFTER_CODE) : []) {
      const start = lineStart + match.index + match[0].length - '<!--'.length;
      if (start < lastEnd || line.lastIndexOf('`', match.index) >= 0) continue;
      const close = text.indexOf('-->', start + '<!--'.length);
      if (close < 0) return comments;
      lastEnd = close + '-->'.length;
      comments.set(start, lastEnd);
    }
    lineStart += line.length + 1;
  }
  return comments;
}

const toMasks = (text: string, comments: Comments): Mask[] =>
  [...comments]
    .sort(([a], [b]) => a - b)
    .map(([start, end]) => ({ type: 'htmlComment', start, typed: text.slice(start, end) }));

/** The comment that MDX stopped at, if that is why it threw. */
function findCulprit(text: string, thrown: unknown): [number, number] | undefined {
  const start = ((thrown as { place?: { offset?: number } } | undefined)?.place?.offset ?? 0) - 1;
  const close = start >= 0 && text.startsWith('<!--', start) ? text.indexOf('-->', start + '<!--'.length) : -1;
  return close < 0 ? undefined : [start, close + '-->'.length];
}

/** `prose` is the text without its code fences. */
export function parseWithSharedLines(text: string, prose: string, parse: (text: string) => Root): Root {
  let comments: Comments = new Map();
  let hasGuessed = false;
  for (;;) {
    try {
      const masks = toMasks(text, comments);
      const root = parse(applyMasks(text, masks));
      const lifted = masks.length > 0 ? liftMasks(root, masks) : masks;
      if (lifted.length === masks.length) return root;
      comments = new Map(lifted.map(({ start, typed }) => [start, start + typed.length]));
    } catch (thrown) {
      const culprit = findCulprit(text, thrown);
      if (!culprit || comments.has(culprit[0])) throw thrown;
      if (!hasGuessed) comments = findCandidates(text, prose);
      hasGuessed = true;
      comments.set(...culprit);
    }
  }
}
