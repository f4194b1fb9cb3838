/** Merges the entries of a scope's pages into the files that the browser reads. It runs after every edit. */
import {
  ENDING_LENGTH,
  endingsName,
  findEndingList,
  fragmentName,
  GAP,
  MANIFEST_NAME,
  type Manifest,
  type Shard,
  shardName,
} from '../../../../shared/src/search/format.ts';
import { digest } from '../../hash.ts';
import type { EntryHead } from './entry.ts';

/* Rough sizes in characters. Smaller files save the reader bytes; fewer files save the build time. */
const SHARD_SIZE = 16_000;
const FRAGMENT_SIZE = 16_000;
const TERMS_PER_ENDING_LIST = 1500;

/** By term: its postings so far, and the section of the last. */
type PostingLists = Map<string, { postings: number[]; section: number }>;

/** Cuts a list into runs of at most `limit`. An item that is larger has a run to itself. */
function batch<T>(items: T[], limit: number, measure: (item: T) => number): T[][] {
  const batches: T[][] = [];
  let filled = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const size = measure(item);
    if (filled + size > limit) {
      batches.push([]);
      filled = 0;
    }
    batches.at(-1)?.push(item);
    filled += size;
  }
  return batches;
}

function appendPostings(lists: PostingLists, { terms, postings }: EntryHead, firstSection: number): void {
  let position = 0;
  for (const term of terms) {
    let list = lists.get(term);
    if (!list) {
      list = { postings: [], section: 0 };
      lists.set(term, list);
    }
    // Only a term's first gap changes: it reached back to the start of the page.
    let shift = (firstSection - list.section) * GAP;
    for (let posting = postings[position++]; posting; posting = postings[position++]) {
      list.postings.push(posting + shift);
      list.section += Math.floor((posting + shift) / GAP);
      shift = 0;
    }
  }
}

/** They find the word whose start was mistyped, and the compounds that end in a word. */
function listByEnding(terms: Shard): string[][] {
  const long = terms.filter(([term]) => term.length > ENDING_LENGTH);
  const lists = Array.from({ length: Math.floor(long.length / TERMS_PER_ENDING_LIST) + 1 }, (): string[] => []);
  for (const [term] of long) lists[findEndingList(term, lists.length)]?.push(term);
  return lists;
}

/** `entries` come from `indexPage`, in the order of their hrefs. `files` are by name within `folder`. */
export function indexScope(entries: string[]): { folder: string; files: Map<string, string> } {
  const lists: PostingLists = new Map();
  const sections: string[] = [];
  const docs: Pick<Manifest, 'docSizes' | 'docLengths' | 'entries'> = { docSizes: [], docLengths: [], entries: [] };
  for (const entry of entries) {
    const [firstLine = '', ...stored] = entry.split('\n');
    const head: EntryHead = JSON.parse(firstLine);
    appendPostings(lists, head, sections.length);
    for (const number of head.entries) docs.entries.push(docs.docSizes.length + number);
    docs.docSizes.push(...head.docSizes);
    docs.docLengths.push(...head.docLengths);
    for (const section of stored) sections.push(section);
  }

  const terms: Shard = [...lists.keys()].sort().map((term) => [term, lists.get(term)?.postings ?? []]);
  const shards = batch(terms, SHARD_SIZE, ([term, postings]) => term.length + 6 + postings.length * 4);
  const fragments = batch(sections, FRAGMENT_SIZE, (section) => section.length);
  const endings = listByEnding(terms);
  const manifest: Manifest = {
    endingLists: endings.length,
    shardStarts: shards.map((shard) => shard[0]?.[0] ?? ''),
    fragmentSizes: fragments.map((fragment) => fragment.length),
    ...docs,
  };
  const files = new Map([[MANIFEST_NAME, JSON.stringify(manifest)]]);
  for (const [index, shard] of shards.entries()) files.set(shardName(index), JSON.stringify(shard));
  for (const [index, list] of endings.entries()) files.set(endingsName(index), JSON.stringify(list));
  for (const [index, fragment] of fragments.entries()) files.set(fragmentName(index), `[${fragment.join(',')}]`);

  // One hash for the folder, since a hash for each file would have to be listed in the manifest.
  const digests = Array.from(files.values(), (content) => digest(content));
  return { folder: `assets/search/${digest(digests.join(''))}/`, files };
}
