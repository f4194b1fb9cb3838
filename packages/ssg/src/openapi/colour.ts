import { escapeHtml } from '../../../shared/src/html.ts';

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/.source;
const SHELL_STRING = /'[^']*'(?:\\''[^']*')*/.source;
const PATTERNS = {
  property: `${STRING}(?=:)`,
  string: `${STRING}|${SHELL_STRING}`,
  number: /-?\b\d[\d.e+-]*|\b(?:[Tt]rue|[Ff]alse|null|None)\b/.source,
  keyword: /\b(?:curl|import|from|const|await|new)\b/.source,
  function: /\w+(?=\()/.source,
};
const KINDS = Object.keys(PATTERNS);
const TOKEN = new RegExp(`(${Object.values(PATTERNS).join(')|(')})`, 'g');

/**
 * Highlights the JSON and the samples that we wrote ourselves. A reference holds thousands of lines of
 * them, on which a real grammar takes a fifth of the time and makes three times as many elements.
 */
export function colour(code: string): string {
  let html = '';
  let position = 0;
  for (const match of code.matchAll(TOKEN)) {
    const [token, ...groups] = match;
    html += escapeHtml(code.slice(position, match.index));
    html += `<span class="token ${KINDS[groups.findIndex(Boolean)]}">${escapeHtml(token)}</span>`;
    position = match.index + token.length;
  }
  return html + escapeHtml(code.slice(position));
}
