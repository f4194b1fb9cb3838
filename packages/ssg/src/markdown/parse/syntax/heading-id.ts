import type { Heading } from 'mdast';
import { addProperties } from '../../tree.ts';
import { asLeaf, restOfLine, type Syntax } from './construct.ts';

const BRACED_ID = /^\{#([^{}]+)\}\s*$/;
/** Sites write `\{#id}` to get past other MDX tools, and Docusaurus takes that as an id too. */
const ESCAPED_ID = /\{#([^\s{}]+)\}$/;
/** A note may follow the id. */
const COMMENTED_ID = /^(?:<!--|\{?\s*\/\*)\s*#(\S+?)(?:\s[\s\S]*?)?(?:-->|\*\/\s*\}?)\s*$/;

/** Reads `{#id}` as one piece, before emphasis or MDX can claim its characters. */
export const headingIdSyntax: Syntax = {
  micromark: { text: { 123: restOfLine('headingId', '{#', BRACED_ID) } },
  mdast: asLeaf('headingId'),
};

/** In Markdown, where MDX's comments are text, one that holds an id still counts. */
export const commentedIdSyntax: Syntax = {
  micromark: { text: { 123: restOfLine('headingId', '{/*', COMMENTED_ID) } },
  mdast: asLeaf('headingId'),
};

/** Takes `{#id}`, or an id in a comment, off the end of a heading. */
export function takeExplicitId(heading: Heading): string | undefined {
  const last = heading.children.at(-1);
  if (!last || !('value' in last) || last.type === 'inlineCode') return undefined;
  if (last.type === 'text') {
    const escaped = ESCAPED_ID.exec(last.value);
    if (escaped) last.value = last.value.slice(0, escaped.index).trimEnd();
    return escaped?.[1];
  }
  const id = (BRACED_ID.exec(last.value) ?? COMMENTED_ID.exec(last.value.trim()))?.[1]?.trim();
  if (!id) return undefined;
  heading.children.pop();
  const before = heading.children.at(-1);
  if (before?.type === 'text') before.value = before.value.trimEnd();
  return id;
}

/** A heading that a plugin has brought in from another file still has its `{#id}` as text. */
export function takeAddedId(heading: Heading): void {
  const id = heading.data?.hProperties?.id ?? takeExplicitId(heading);
  if (id) addProperties(heading, { id: String(id) });
}
