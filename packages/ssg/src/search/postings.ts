import { GAP, MAX_COUNT, MAX_NAME_LENGTH, NAME, type Shard } from '../../../theme/src/search/format.ts';
import { STOP_WORDS, termsOf, wordsOf } from '../../../theme/src/search/words.ts';
import type { Doc } from './docs.ts';

/** A term's postings so far. Sections arrive in order, so only the last posting ever changes. */
interface PostingList {
  packed: number[];
  lastSection: number;
}

interface Inversion {
  byTerm: Map<string, PostingList>;
  /** The lists that each distinct run of text counts towards. Most runs repeat, and tokenizing is the dear part. */
  byRun: Map<string, PostingList[]>;
  section: number;
}

/** A cheap first cut, which never divides one of the tokenizer's words. */
const RUN = /[\w\u0080-\uffff]+(?:[-./:{}]+[\w\u0080-\uffff]+)*/g;

function listOf({ byTerm }: Inversion, term: string): PostingList {
  const list = byTerm.get(term) ?? { packed: [], lastSection: -1 };
  byTerm.set(term, list);
  return list;
}

/** The index of the list's posting for this section, which is added if need be. */
function postingIndex(list: PostingList, section: number): number {
  if (list.lastSection !== section) {
    list.packed.push((section - Math.max(list.lastSection, 0)) * GAP);
    list.lastSection = section;
  }
  return list.packed.length - 1;
}

function addText(inversion: Inversion, text: string): void {
  for (const run of text.match(RUN) ?? []) {
    let lists = inversion.byRun.get(run);
    if (!lists) {
      lists = termsOf(run)
        .filter((term) => !STOP_WORDS.has(term))
        .map((term) => listOf(inversion, term));
      inversion.byRun.set(run, lists);
    }
    for (const list of lists) {
      const index = postingIndex(list, inversion.section);
      const posting = list.packed[index] as number;
      if (posting % NAME < MAX_COUNT) list.packed[index] = posting + 1;
    }
  }
}

function addName(inversion: Inversion, name: string): void {
  const words = wordsOf(name).filter((word) => !STOP_WORDS.has(word.toLowerCase()));
  const length = Math.min(Math.max(words.length, 1), MAX_NAME_LENGTH);
  for (const term of termsOf(name)) {
    const list = listOf(inversion, term);
    const index = postingIndex(list, inversion.section);
    const posting = list.packed[index] as number;
    if (posting % GAP < NAME) list.packed[index] = posting + length * NAME;
  }
}

/** Every term of the docs, in order, with the sections that have it. */
export function invert(docs: Doc[]): Shard {
  const inversion: Inversion = { byTerm: new Map(), byRun: new Map(), section: 0 };
  for (const doc of docs) {
    addName(inversion, doc.title);
    addName(inversion, doc.otherNames);
    addText(inversion, doc.context);
    for (const [index, section] of doc.sections.entries()) {
      if (index > 0) addName(inversion, section.heading);
      addText(inversion, section.text);
      inversion.section += 1;
    }
  }
  return [...inversion.byTerm.keys()].sort().map((term) => [term, listOf(inversion, term).packed]);
}
