/** Turns text into search terms. The generator and the browser must agree on it, so both use this file. */

/** A term, and where it stands in its word. */
export interface Token {
  term: string;
  start: number;
  end: number;
}

/** Scripts whose words are not set apart by spaces. They are indexed by characters and pairs of characters. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`;
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');

/** A word may be an identifier, a path or an address: `claim.status_changed`, `v1/claims/{id`. */
export const WORD = new RegExp(`[${UNSPACED}]+|${LETTERS}(?:[-_./:{}]{1,3}${LETTERS})*`, 'gu');

/* Short cuts for the usual cases, since patterns with Unicode classes are slow. */
const NOT_ASCII = /[^ -~]/;
const ASCII_WORD = /[A-Za-z\d]+(?:[-_./:{}]{1,3}[A-Za-z\d]+)*/g;
const PLAIN_WORD = /^[A-Za-z\d][a-z\d]*$/;

/** The smallest parts of an identifier: `HTTP`, `Client` and `IDs` in `HTTPClientIDs`. */
const PART = /\p{Lu}{2,}s?(?!\p{Ll})\p{N}*|\p{Lu}?[^\p{Lu}\-_./:{}]+|\p{Lu}/gu;

/** From the whole word down to its parts, so that `events/claim.status_changed` is found by `status_changed`. */
const GRAINS = [/.+/g, /[^/:{}]+/g, /[^/:{}.]+/g, /[^-_/:{}.]+/g, PART];

/** Anything longer is a key or encoded data, which nobody types. */
const MAX_TERM_LENGTH = 64;

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** Words that say nothing about a subject. They are indexed in names only, and count only in a query of nothing else. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  `a about am an and are as at be been but by can could did do does doesn don for from had has have how i if in into is
  isn it its me my of on or our s should so t than that the their them then there these they this to us was we were what
  when where which who why will with would you your`.split(/\s+/),
);

export const isUnspaced = (word: string): boolean => NOT_ASCII.test(word) && STARTS_UNSPACED.test(word);

/**
 * Drops case, accents, separators and the names of placeholders, so that `externalId` equals
 * `external_id`, and `claims/{id}` equals `claims/{claimId}`. `1.10` keeps its dot.
 */
export function fold(text: string): string {
  const joined = text
    .replace(/\{[^}]*/g, '*')
    .replace(/[-_/:}]|\.(?!\d)/g, '')
    .toLowerCase();
  if (!NOT_ASCII.test(joined)) return joined;
  return joined
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
}

function tokensMatching(word: string, pattern: RegExp): Token[] {
  let end = 0;
  // `matchAll` would give the positions, but it copies the pattern at every call.
  return (word.match(pattern) ?? []).map((text) => {
    const start = word.indexOf(text, end);
    end = start + text.length;
    return { term: fold(text), start, end };
  });
}

function splitIntoPairs(word: string): Token[] {
  return Array.from(word.matchAll(/(?=(..))/gu), ({ 1: pair = '', index }) => ({
    term: fold(pair),
    start: index,
    end: index + pair.length,
  }));
}

/** Every term that a word can be found by, the larger first. A term may come more than once. */
export function tokenizeWord(word: string): Token[] {
  if (PLAIN_WORD.test(word) && word.length <= MAX_TERM_LENGTH) {
    return [{ term: word.toLowerCase(), start: 0, end: word.length }];
  }
  const tokens = isUnspaced(word)
    ? [...splitIntoPairs(word), ...tokensMatching(word, /./gu)]
    : GRAINS.flatMap((grain) => tokensMatching(word, grain));
  return tokens.filter(({ term }) => term !== '' && term.length <= MAX_TERM_LENGTH);
}

/** The terms that a reader who types this word is asking for. */
export function splitIntoParts(word: string): string[] {
  if (PLAIN_WORD.test(word)) return [word.toLowerCase()];
  const parts = isUnspaced(word) ? splitIntoPairs(word) : tokensMatching(word, PART);
  return parts.length > 0 ? parts.map((part) => part.term) : [fold(word)];
}

export const splitIntoWords = (text: string): string[] => text.match(NOT_ASCII.test(text) ? WORD : ASCII_WORD) ?? [];

/** The distinct terms of a text. */
export function extractTerms(text: string): string[] {
  const terms = new Set<string>();
  for (const word of splitIntoWords(text)) {
    for (const { term } of tokenizeWord(word)) terms.add(term);
  }
  return [...terms];
}
