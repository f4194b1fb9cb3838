import {
  fragmentName,
  MANIFEST_NAME,
  type Manifest,
  type StoredSection,
  shardName,
} from '../../../../shared/src/search/format.ts';
import type { Doc } from './docs.ts';
import { invert } from './postings.ts';

/* Rough sizes in characters. Smaller files save the reader bytes; fewer files save the build time. */
const SHARD_SIZE = 16_000;
const FRAGMENT_SIZE = 16_000;

/** Cuts a list into runs of at most `limit`. An item that is larger has a run to itself. */
function batch<T>(items: T[], limit: number, sizeOf: (item: T) => number): T[][] {
  const batches: T[][] = [];
  let filled = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const size = sizeOf(item);
    if (filled + size > limit) {
      batches.push([]);
      filled = 0;
    }
    batches.at(-1)?.push(item);
    filled += size;
  }
  return batches;
}

function storedSections({ href, context, title, sections }: Doc): StoredSection[] {
  return sections.map(({ id, heading, text }, index) => [
    id ? `${href}#${encodeURIComponent(id)}` : href,
    context,
    title,
    index > 0 ? heading : '',
    // A heading that is followed at once by another borrows that one's text for its excerpt.
    text || (sections[index + 1]?.text.slice(0, 300) ?? ''),
  ]);
}

const lengthOf = (doc: Doc): number => doc.sections.reduce((total, { text }) => total + text.length, 0);

/** The files of one scope, by name. */
export function scopeFiles(docs: Doc[]): Map<string, string> {
  const shards = batch(invert(docs), SHARD_SIZE, ([term, postings]) => term.length + 6 + postings.length * 4);
  const fragments = batch(docs.flatMap(storedSections), FRAGMENT_SIZE, (fields) =>
    fields.reduce((total, field) => total + field.length, 0),
  );
  const manifest: Manifest = {
    shardStarts: shards.map((shard) => shard[0]?.[0] ?? ''),
    fragmentSizes: fragments.map((fragment) => fragment.length),
    docSizes: docs.map((doc) => doc.sections.length),
    docLengths: docs.map((doc) => Math.floor(lengthOf(doc) / 100) + 1),
    entries: docs.flatMap((doc, number) => (doc.sections[0]?.id ? number : [])),
  };
  const files = new Map([[MANIFEST_NAME, JSON.stringify(manifest)]]);
  for (const [index, shard] of shards.entries()) files.set(shardName(index), JSON.stringify(shard));
  for (const [index, fragment] of fragments.entries()) files.set(fragmentName(index), JSON.stringify(fragment));
  return files;
}
