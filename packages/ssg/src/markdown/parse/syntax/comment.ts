import type { Construct, State, TokenType } from 'micromark-util-types';
import { asLeaf, isLineEnd, restOfLine, type Syntax, toCharacter } from './construct.ts';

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

/** In Markdown, where MDX's comments are text, the one that cuts a post still counts. */
export const truncateSyntax: Syntax = {
  micromark: { flow: { 123: restOfLine(COMMENT, '{', /^\{\s*\/\*\s*truncate\s*\*\/\s*\}\s*$/) } },
  mdast: asLeaf(COMMENT),
};
