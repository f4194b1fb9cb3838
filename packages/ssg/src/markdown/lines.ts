/** A reading of Markdown by lines, for decisions that have to be made before parsing. */

const FENCE = /^(?:[ \t>]|[-*+] |\d{1,9}[.)] )*(`{3,}(?!.*`)|~{3,})[ \t]*(.*)$/;

interface Fence {
  /** Indexes of the opening and the closing line. */
  first: number;
  last: number;
  info: string;
}

/** Closed fences, outermost only. */
function findFences(lines: string[]): Fence[] {
  const fences: Fence[] = [];
  let open: { first: number; marks: string; info: string } | undefined;
  for (const [index, line] of lines.entries()) {
    if (!line.includes('```') && !line.includes('~~~')) continue;
    const [, marks, info = ''] = FENCE.exec(line) ?? [];
    if (!marks) continue;
    if (!open) {
      open = { first: index, marks, info: info.trim() };
    } else if (marks.startsWith(open.marks) && !info.trim()) {
      fences.push({ first: open.first, last: index, info: open.info });
      open = undefined;
    }
  }
  return fences;
}

/** The text with every code fence blanked. Line numbers stay. */
export function withoutCode(text: string): string {
  const lines = text.split('\n');
  for (const { first, last } of findFences(lines)) lines.fill('', first, last + 1);
  return lines.join('\n');
}

/** Docusaurus sites hide MDX from other tools in `mdx-code-block` fences. Line numbers stay. */
export function unwrapMdxFences(text: string): string {
  if (!text.includes('mdx-code-block')) return text;
  const lines = text.split('\n');
  for (const { first, last, info } of findFences(lines)) {
    if (info === 'mdx-code-block') [lines[first], lines[last]] = ['', ''];
  }
  return lines.join('\n');
}

export const TABLE_RULE = /^(?=.*-)(?=.*[|:])[ \t>|:-]+$/m;
