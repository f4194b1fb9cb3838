import { distance } from 'fastest-levenshtein';
import { stemmer } from 'stemmer';
import { type Shard, unpackPostings } from '../../../shared/src/search/format.ts';
import type { Clause } from './query.ts';
import { findRange, type Scope } from './reader.ts';

/** How strongly one section has a clause: in its text, and (from 0 to 1) in its heading or title. */
interface Strength {
  text: number;
  name: number;
}

export interface DocMatch {
  /** How close the doc's best term is to what was typed, from 0 to 1. */
  closeness: number;
  sections: Map<number, Strength>;
}

export interface Match {
  /** The terms of the index that stand for the clause. */
  terms: string[];
  /** For each scope, by doc number. */
  docs: Map<number, DocMatch>[];
}

const CLOSENESS = { exact: 1, sameStem: 0.85, completion: 0.7, longerWord: 0.25, misspelt: 0.5 };
const MIN_MISSPELT_LENGTH = 5;

/** What all words with this stem start with. The stemmer may have added a last letter: `policy` gives `polici`. */
function sharedStart({ term, stem }: Clause): string {
  const start = stem.length > 2 ? stem.replace(/[eil]$/, '') : stem;
  return term.startsWith(start) ? start : term;
}

/** The index keeps words as written, so that a half-typed one can be completed. Stems are compared here. */
function relatives(clause: Clause, terms: string[]): Map<string, number> {
  const found = new Map<string, number>();
  for (const term of terms) {
    if (term === clause.term) found.set(term, CLOSENESS.exact);
    else if (stemmer(term) === clause.stem) found.set(term, CLOSENESS.sameStem);
  }
  if (!clause.isOpen) return found;
  // `pay` is a word already, so it is less likely than `paym` to be the start of `payment`.
  const closeness = found.size > 0 ? CLOSENESS.longerWord : CLOSENESS.completion;
  for (const term of terms) {
    if (!found.has(term) && term.startsWith(clause.term)) found.set(term, closeness);
  }
  return found;
}

function nearMisses({ term: typed }: Clause, terms: string[]): Map<string, number> {
  const allowed = typed.length < 9 ? 1 : 2;
  return new Map(terms.filter((term) => distance(term, typed) <= allowed).map((term) => [term, CLOSENESS.misspelt]));
}

function matchDocs(scope: Scope, entries: Shard, closenessByTerm: Map<string, number>): Map<number, DocMatch> {
  const docs = new Map<number, DocMatch>();
  for (const [term, packed] of entries) {
    const closeness = closenessByTerm.get(term);
    if (!closeness) continue;
    for (const { section, count, nameLength } of unpackPostings(packed)) {
      const number = findRange(scope.docStarts, section);
      const doc = docs.get(number) ?? { closeness, sections: new Map<number, Strength>() };
      const strength = doc.sections.get(section) ?? { text: 0, name: 0 };
      strength.text += count * closeness;
      if (nameLength > 0) strength.name = Math.max(strength.name, closeness / Math.sqrt(nameLength));
      doc.closeness = Math.max(doc.closeness, closeness);
      doc.sections.set(section, strength);
      docs.set(number, doc);
    }
  }
  return docs;
}

async function lookUp(scopes: Scope[], clause: Clause, prefix: string, choose: typeof relatives): Promise<Match> {
  const entries = await Promise.all(scopes.map((scope) => scope.termsFrom(prefix)));
  const candidates = entries.flat().map(([term]) => term);
  const closenessByTerm = choose(clause, candidates);
  return {
    terms: [...closenessByTerm.keys()],
    docs: scopes.map((scope, index) => matchDocs(scope, entries[index] ?? [], closenessByTerm)),
  };
}

/** Finds where a clause occurs. With `forgive`, a word that occurs nowhere is taken for a typing mistake. */
export async function matchClause(scopes: Scope[], clause: Clause, forgive: boolean): Promise<Match> {
  const match = await lookUp(scopes, clause, sharedStart(clause), relatives);
  const mayBeMisspelt = forgive && clause.term.length >= MIN_MISSPELT_LENGTH && /^\p{L}+$/u.test(clause.term);
  if (match.terms.length > 0 || !mayBeMisspelt) return match;
  return lookUp(scopes, clause, clause.term.slice(0, 3), nearMisses);
}
