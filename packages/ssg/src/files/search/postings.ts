import { GAP, MAX_COUNT, MAX_NAME_LENGTH, NAME } from '../../../../shared/src/search/format.ts';
import {
  extractTerms,
  fold,
  OR_SIGNS,
  STOP_WORDS,
  splitIntoParts,
  splitIntoWords,
} from '../../../../shared/src/search/words.ts';
import type { Doc } from './docs.ts';

/** A term's postings in the page at hand. Sections come in order, so only the last posting, `open`, still changes. */
interface PostingList {
  term: string;
  closed: number[];
  open: number;
  section: number;
}

/** A term of a heading or title, with the length of the name that it is one word or part of. */
type NameTerm = [term: string, length: number];

const MAX_PHRASE_WORDS = 4;

/** A cheap first cut, which never divides one of the tokenizer's words. */
const RUN = new RegExp(String.raw`[\w\u0080-\uffff]+(?:[-./:{}]+[\w\u0080-\uffff]+)*${OR_SIGNS}`, 'g');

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

/* Most runs repeat from page to page, and tokenizing is the dear part. So lists are emptied after a page, and kept. */
const listsByTerm = new Map<string, PostingList>();
const listsByRun = new Map<string, PostingList[]>();
const MAX_REMEMBERED = 200_000;

function findList(term: string): PostingList {
  let list = listsByTerm.get(term);
  if (!list) {
    list = { term, closed: [], open: 0, section: 0 };
    listsByTerm.set(term, list);
  }
  return list;
}

function tokenizeRun(run: string): PostingList[] {
  const lists = extractTerms(run)
    .filter((term) => !STOP_WORDS.has(term))
    .map(findList);
  listsByRun.set(run, lists);
  return lists;
}

export interface PagePostings {
  terms: string[];
  /** The packed postings of each term in turn. A 0, which no posting is, ends a term's. */
  postings: number[];
}

/** Every term of one page's docs, with the sections that have it. */
export function invert(docs: Doc[]): PagePostings {
  if (listsByTerm.size + listsByRun.size > MAX_REMEMBERED) {
    listsByTerm.clear();
    listsByRun.clear();
  }
  const used: PostingList[] = [];
  let section = 0;

  function moveToSection(list: PostingList): void {
    if (list.open === 0) used.push(list);
    else if (list.section === section) return;
    else list.closed.push(list.open);
    list.open = (section - list.section) * GAP;
    list.section = section;
  }

  function addText(text: string): void {
    for (const run of text.match(RUN) ?? []) {
      for (const list of listsByRun.get(run) ?? tokenizeRun(run)) {
        moveToSection(list);
        if (list.open % NAME < MAX_COUNT) list.open += 1;
      }
    }
  }

  function addName(terms: NameTerm[]): void {
    for (const [term, length] of terms) {
      const list = findList(term);
      moveToSection(list);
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
  for (const list of used) {
    for (const posting of list.closed) postings.push(posting);
    postings.push(list.open, 0);
    if (list.closed.length > 0) list.closed = [];
    list.open = 0;
    list.section = 0;
  }
  return { terms: used.map(({ term }) => term), postings };
}
