import type { Construct, State, TokenType } from 'micromark-util-types';
import { asLeaf, isLineEnd, type Syntax, toCharacter } from './construct.ts';

const COMMENT = 'htmlComment' as TokenType;
const COMMENT_TEXT = 'htmlCommentText' as TokenType;

/** As a block, a comment may hold blank lines, but nothing may follow it on its last line. */
function comment(isBlock: boolean): Construct {
  return {
    name: COMMENT,
    concrete: isBlock,
    tokenize(effects, ok, nok) {
      let length = 0;
      let tail = '';

      const after: State = (code) => {
        if (isBlock && code !== null && toCharacter(code) === ' ') {
          effects.consume(code);
          return after;
        }
        effects.exit(COMMENT_TEXT);
        effects.exit(COMMENT);
        return !isBlock || isLineEnd(code) ? ok(code) : nok(code);
      };
      // The parser joins lines through their own tokens, so a line ending cannot be inside the text's.
      const lineStart: State = (code) => {
        if (code === null) return nok(code);
        if (!isLineEnd(code)) {
          effects.enter(COMMENT_TEXT);
          return inside(code);
        }
        effects.enter('lineEnding');
        effects.consume(code);
        effects.exit('lineEnding');
        tail = '';
        return lineStart;
      };
      const inside: State = (code) => {
        if (code === null || (length < 4 && toCharacter(code) !== '<!--'[length])) return nok(code);
        if (isLineEnd(code)) {
          effects.exit(COMMENT_TEXT);
          return lineStart(code);
        }
        effects.consume(code);
        length++;
        tail = tail.slice(-2) + toCharacter(code);
        return tail === '-->' ? after : inside;
      };

      effects.enter(COMMENT);
      return lineStart;
    },
  };
}

/** MDX itself refuses `<!-- comments -->`; Docusaurus allows them. */
export const commentSyntax: Syntax = {
  micromark: { flow: { 60: comment(true) }, text: { 60: comment(false) } },
  mdast: asLeaf(COMMENT),
};

/**
 * MDX reads a line that starts with a tag or a comment by itself, and stops at the `!` of a comment that
 * shares the line. Given that offset, this rewrites the comment as MDX's own kind, of the same length.
 */
export function withCommentAsExpression(text: string, offset = 0): string | undefined {
  const start = offset - 1;
  const end = offset > 0 && text.startsWith('<!--', start) ? text.indexOf('-->', start + 4) : -1;
  if (end < 0) return undefined;
  const content = text.slice(start + 4, end).replaceAll('*/', '* ');
  return `${text.slice(0, start)}{/* ${content}*/}${text.slice(end + 3)}`;
}
