import { GAP, MAX_COUNT, MAX_NAME_LENGTH, NAME } from '../../../../shared/src/search/format.ts';
import { extractTerms, fold, STOP_WORDS, splitIntoParts, splitIntoWords } from '../../../../shared/src/search/words.ts';
import type { Doc } from './docs.ts';

/** A term's postings so far. Sections come in order, so only the last posting, `open`, still changes. */
interface PostingList {
  closed: number[];
  open: number;
  section: number;
}

function moveTo(list: PostingList, section: number): void {
  if (list.section === section) return;
  if (list.open > 0) list.closed.push(list.open);
  list.open = (section - list.section) * GAP;
  list.section = section;
}

/** A term of a heading or title, with the length of the name that it is one word or part of. */
type NameTerm = [term: string, length: number];

const MAX_PHRASE_WORDS = 4;

/** A cheap first cut, which never divides one of the tokenizer's words. */
const RUN = /[\w\u0080-\uffff]+(?:[-./:{}]+[\w\u0080-\uffff]+)*/g;

const pickKeywords = (name: string): string[] =>
  splitIntoWords(name).filter((word) => !STOP_WORDS.has(word.toLowerCase()));

function nameTerms(name: string): NameTerm[] {
  const words = pickKeywords(name);
  const wholes = words.map(fold);
  const partCount = words.reduce((count, word) => count + splitIntoParts(word).length, 0);
  return extractTerms(name).map((term) => [term, wholes.includes(term) ? words.length : partCount]);
}

/** The first words of a title, run together. They tell `POST /claims` from all that merely has both words. */
function openingPhrases(name: string): NameTerm[] {
  const words = pickKeywords(name).map(fold);
  return words
    .slice(1, MAX_PHRASE_WORDS)
    .map((_, index) => [words.slice(0, index + 2).join(''), words.length - index - 1]);
}

/** Most runs repeat from page to page, and tokenizing is the dear part. */
const termsByRun = new Map<string, string[]>();
const MAX_REMEMBERED_RUNS = 100_000;

function tokenizeRun(run: string): string[] {
  if (termsByRun.size >= MAX_REMEMBERED_RUNS) termsByRun.clear();
  const terms = extractTerms(run).filter((term) => !STOP_WORDS.has(term));
  termsByRun.set(run, terms);
  return terms;
}

export interface PagePostings {
  terms: string[];
  /** The packed postings of each term in turn. A 0, which no posting is, ends a term's. */
  postings: number[];
}

/** Every term of one page's docs, with the sections that have it. */
export function invert(docs: Doc[]): PagePostings {
  const lists = new Map<string, PostingList>();
  let section = 0;

  function findList(term: string): PostingList {
    let list = lists.get(term);
    if (!list) {
      list = { closed: [], open: 0, section: 0 };
      lists.set(term, list);
    }
    return list;
  }

  function addText(text: string): void {
    for (const run of text.match(RUN) ?? []) {
      for (const term of termsByRun.get(run) ?? tokenizeRun(run)) {
        const list = findList(term);
        moveTo(list, section);
        if (list.open % NAME < MAX_COUNT) list.open += 1;
      }
    }
  }

  function addName(terms: NameTerm[]): void {
    for (const [term, length] of terms) {
      const list = findList(term);
      moveTo(list, section);
      if (list.open % GAP < NAME) list.open += Math.min(length || 1, MAX_NAME_LENGTH) * NAME;
    }
  }

  for (const doc of docs) {
    for (const name of [doc.title, doc.otherNames ?? '']) addName([...nameTerms(name), ...openingPhrases(name)]);
    addName(extractTerms(pickKeywords(doc.about ?? '').join(' ')).map((term) => [term, MAX_NAME_LENGTH]));
    addText(doc.context);
    for (const [index, { heading, text }] of doc.sections.entries()) {
      if (index > 0) addName(nameTerms(heading));
      addText(text);
      section += 1;
    }
  }
  const postings: number[] = [];
  for (const { closed, open } of lists.values()) {
    for (const posting of closed) postings.push(posting);
    postings.push(open, 0);
  }
  return { terms: [...lists.keys()], postings };
}
