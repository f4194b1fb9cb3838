import { type Token, tokenizeWord, WORD } from '../../../shared/src/search/words.ts';

/** Text cut into pieces, of which every second one is a match. It never becomes markup. */
export type Marked = string[];

const EXCERPT_LENGTH = 170;

/** Short enough that the first match is in view on a phone. */
const LEAD_LENGTH = 36;

function findTerms(text: string, terms: ReadonlySet<string>): Token[] {
  const found: Token[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    for (const { term, start, end } of tokenizeWord(word)) {
      if (terms.has(term)) found.push({ term, start: index + start, end: index + end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

export function mark(text: string, terms: ReadonlySet<string>): Marked {
  const cuts: number[] = [];
  for (const { start, end } of findTerms(text, terms)) {
    const previousEnd = cuts.at(-1) ?? -1;
    if (start > previousEnd) cuts.push(start, end);
    else cuts[cuts.length - 1] = Math.max(previousEnd, end);
  }
  return [0, ...cuts].map((start, index) => text.slice(start, cuts[index]));
}

/** Where the stretch with the most different terms begins. */
function richestPlace(found: Token[]): number {
  let best = { start: 0, variety: 0 };
  for (const [index, { start }] of found.entries()) {
    const near = found.slice(index, index + 20).filter(({ end }) => end <= start + EXCERPT_LENGTH - LEAD_LENGTH);
    const variety = new Set(near.map(({ term }) => term)).size;
    if (variety > best.variety) best = { start, variety };
  }
  return best.start;
}

/** The start of the sentence if that is near, else that of a word shortly before `place`. */
function leadIn(text: string, place: number): number {
  if (place <= LEAD_LENGTH) return 0;
  const from = place - LEAD_LENGTH;
  const lead = text.slice(from, place);
  const boundary = /^.*[.!?] /.exec(lead) ?? /^\S* /.exec(lead);
  return from + (boundary?.[0].length ?? 0);
}

export function excerpt(text: string, terms: ReadonlySet<string>): Marked {
  const start = leadIn(text, richestPlace(findTerms(text, terms)));
  const end = start + EXCERPT_LENGTH;
  // Cutting may have split a character that takes two code units.
  const stretch = text.slice(start, end).replace(/\p{Cs}/gu, '');
  const ended = end < text.length ? `${stretch.replace(/ \S{0,20}$/, '')} …` : stretch;
  const startsSentence = start === 0 || /[.!?] $/.test(text.slice(start - 2, start));
  return mark(startsSentence ? ended : `… ${ended}`, terms);
}
