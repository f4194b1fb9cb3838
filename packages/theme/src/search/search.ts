import { excerpt, type Marked, mark } from './excerpt.ts';
import { matchClause } from './match.ts';
import { joinPhrase, parseQuery, type QueryWord } from './query.ts';
import { rank, type WordMatch } from './rank.ts';
import type { Scope } from './reader.ts';

export interface Result {
  href: string;
  context: string;
  title: Marked;
  /** Absent when the result leads to the top of its doc. */
  heading?: Marked;
  excerpt: Marked;
}

export interface Results {
  total: number;
  shown: Result[];
}

async function matchWord(scopes: Scope[], word: QueryWord): Promise<WordMatch> {
  const [whole, ...parts] = await Promise.all([
    // Identifiers that differ by a letter are different things, so only plain words are corrected.
    matchClause(scopes, word.whole, word.parts.length === 0),
    ...word.parts.map((part) => matchClause(scopes, part, false)),
  ]);
  return { whole, parts };
}

/** Ranks every doc, and fetches the text of the first `limit` only. */
export async function search(scopes: Scope[], query: string, limit: number): Promise<Results> {
  const typed = parseQuery(query);
  const phrase = joinPhrase(typed);
  const [phraseMatch, ...words] = await Promise.all([
    phrase && matchClause(scopes, phrase, false),
    ...typed.map((word) => matchWord(scopes, word)),
  ]);
  const ranked = rank(scopes, words, phraseMatch);
  const terms = new Set(words.flatMap(({ whole, parts }) => [whole, ...parts]).flatMap((match) => match.terms));
  const sections = await Promise.all(ranked.slice(0, limit).map(({ scope, section }) => scope.section(section)));
  const shown = sections.map(([href, context, title, heading, text]) => ({
    href,
    context,
    title: mark(title, terms),
    heading: heading ? mark(heading, terms) : undefined,
    excerpt: excerpt(text, terms),
  }));
  return { total: ranked.length, shown };
}
