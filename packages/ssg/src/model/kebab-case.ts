/** The spelling that Docusaurus gives to the routes of tags and authors: `JavaScript v2` is `java-script-v-2`. */

/** Latin letters that are not a plain letter with an accent. */
const SPELLED_OUT: Record<string, string> = Object.fromEntries(
  'ßss æae ÆAe œoe ŒOe þth ÞTh øo ØO ðd ÐD đd ĐD łl ŁL ħh ĦH ıi'.split(' ').map((pair) => [pair[0], pair.slice(1)]),
);

const GAP = String.raw`\0-/:-@\[-\x60{-\xbf×÷\u2000-\u206f\s`;
const SYMBOL = String.raw`\u2700-\u27bf\u{10000}-\u{10ffff}`;
/** Only A to Z have a case here. Every other script continues the word that it is in. */
const CASELESS = String.raw`[^${GAP}${SYMBOL}\dA-Za-z]`;
const EMOJI = String.raw`(?:\p{RI}{2}|[${SYMBOL}])\ufe0f?\p{Emoji_Modifier}?`;
const WORD = new RegExp(
  [
    `[A-Z]?[a-z]+(?=[${GAP}A-Z]|$)`,
    `(?:[A-Z]|${CASELESS})+(?=[${GAP}]|[A-Z](?:[a-z]|${CASELESS})|$)`,
    `[A-Z]?(?:[a-z]|${CASELESS})+`,
    '[A-Z]+',
    String.raw`\d*(?:1st|2nd|3rd|[04-9]th)(?![a-z\d])`,
    String.raw`\d*(?:1ST|2ND|3RD|[04-9]TH)(?![A-Z\d])`,
    String.raw`\d+`,
    String.raw`${EMOJI}(?:\u200d.\ufe0f?)*`,
  ].join('|'),
  'gu',
);

export function kebabCase(label: string): string {
  const plain = label
    .normalize()
    .replace(/[À-ſ]/g, (letter) => SPELLED_OUT[letter] ?? letter.normalize('NFD').charAt(0))
    .replace(/['’]/g, '');
  return (plain.match(WORD) ?? []).join('-').toLowerCase();
}
