import { escapeHtml } from '../html.ts';

/** One group for each of `KINDS`. */
const TOKEN =
  /("[^"\\]*(?:\\.[^"\\]*)*"(?=:))|("[^"\\]*(?:\\.[^"\\]*)*"|'[^']*'(?:\\''[^']*')*)|(-?\b\d[\d.e+-]*|\b(?:[Tt]rue|[Ff]alse|null|None)\b)|\b(curl|import|from|const|await|new)\b|(\w+(?=\())/g;
const KINDS = ['property', 'string', 'number', 'keyword', 'function'];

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
