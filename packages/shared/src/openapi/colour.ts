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
 * Cuts up the JSON and the samples that we wrote ourselves, for highlighting. A reference holds thousands of lines
 * of them, so this is done in the browser, for those that are about to be seen.
 */
export function listTokens(code: string): { text: string; kind?: string }[] {
  const tokens = [];
  let position = 0;
  for (const match of code.matchAll(TOKEN)) {
    const [text, ...groups] = match;
    tokens.push({ text: code.slice(position, match.index) }, { text, kind: KINDS[groups.findIndex(Boolean)] });
    position = match.index + text.length;
  }
  return [...tokens, { text: code.slice(position) }];
}
