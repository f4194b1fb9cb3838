/** BM25 over docs, with extra weight for titles, and for the one section that has most of the query. */
import type { DocMatch, Match } from './match.ts';
import type { Scope } from './reader.ts';

interface WordMatch {
  whole: Match;
  parts: Match[];
}

export interface Ranked {
  scope: Scope;
  doc: number;
  /** The section to lead to. */
  section: number;
  score: number;
  isEntry: boolean;
}

/** What one clause adds to one doc. */
interface Evidence {
  weight: number;
  doc: DocMatch;
}

const WEIGHT = { title: 2, heading: 1, sectionText: 0.6, phrase: 0.5 };
const SATURATION = 1.5;
const LENGTH_PENALTY = 0.6;
const ENTRY_PENALTY = 0.2;

/** Below this, a word comes from a description or a long title, and says little about where to lead. */
const MIN_SUBJECT_STRENGTH = 0.4;

/** A doc with less than this share of the words that the best one has is noise. */
const MIN_COVERAGE = 0.5;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const saturate = (count: number): number => count / (count + SATURATION);

/** BM25's inverse document frequency. It is taken over all scopes, so that their scores can be compared. */
function measureRarity(match: Match, docCount: number): number {
  const having = sum(match.docs.flatMap((docs) => Array.from(docs.values(), (doc) => doc.closeness)));
  return Math.log(1 + (docCount + 1) / (having + 1));
}

function scoreDoc(
  evidence: Evidence[],
  firstSection: number,
  lengthFactor: number,
): { score: number; section: number } {
  const sectionScores = new Map<number, number>();
  let score = 0;
  let titleHasAll = true;
  for (const { weight, doc } of evidence) {
    const title = doc.sections.get(firstSection)?.name ?? 0;
    let count = 0;
    for (const [section, { text, name }] of doc.sections) {
      count += text + name;
      const gain = weight * (WEIGHT.sectionText * saturate(text) + WEIGHT.heading * name);
      // A word of the title is the subject of every section, so the other words choose among them.
      sectionScores.set(section, (sectionScores.get(section) ?? 0) + gain / (1 + 3 * title));
    }
    score += weight * (saturate(count / lengthFactor) + WEIGHT.title * title);
    titleHasAll &&= title >= MIN_SUBJECT_STRENGTH;
  }
  const [section, sectionScore] = [...sectionScores].reduce((best, next) => (next[1] > best[1] ? next : best));
  return { score: score + sectionScore, section: titleHasAll ? firstSection : section };
}

const bestFirst = (a: Ranked, b: Ranked): number => b.score - a.score;

/** A dozen operations may share a subject and push its guide off the list, so each further one counts less. */
function spreadEntries(docs: Ranked[]): Ranked[] {
  const entries = docs.filter(({ isEntry }) => isEntry).sort(bestFirst);
  for (const [index, entry] of entries.entries()) entry.score /= 1 + ENTRY_PENALTY * Math.sqrt(index * 3 + 1);
  return docs.sort(bestFirst);
}

/** The docs that have at least one of the words, best first. */
export function rank(scopes: Scope[], words: WordMatch[], phrase?: Match): Ranked[] {
  const lengths = scopes.flatMap((scope) => scope.docLengths);
  const meanLength = sum(lengths) / lengths.length;
  const clauses = words.flatMap(({ whole, parts }) => [
    { match: whole, weight: measureRarity(whole, lengths.length) },
    ...parts.map((part) => ({ match: part, weight: measureRarity(part, lengths.length) / parts.length })),
  ]);
  if (phrase) clauses.push({ match: phrase, weight: WEIGHT.phrase * measureRarity(phrase, lengths.length) });

  const candidates = scopes.flatMap((scope, scopeIndex) =>
    scope.docStarts.flatMap((firstSection, number) => {
      const find = (match: Match): DocMatch | undefined => match.docs[scopeIndex]?.get(number);
      const had = words.filter(({ whole, parts }) => find(whole) || (parts.length > 0 && parts.every(find)));
      if (had.length === 0) return [];
      const evidence = clauses.flatMap(({ match, weight }) => {
        const doc = find(match);
        return doc ? { weight, doc } : [];
      });
      const lengthFactor = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * (scope.docLengths[number] ?? 0)) / meanLength;
      const { score, section } = scoreDoc(evidence, firstSection, lengthFactor);
      return { scope, doc: number, section, score, coverage: had.length, isEntry: scope.entries.has(number) };
    }),
  );

  const bestCoverage = candidates.reduce((best, { coverage }) => Math.max(best, coverage), 0);
  return spreadEntries(candidates.filter(({ coverage }) => coverage >= bestCoverage * MIN_COVERAGE));
}
