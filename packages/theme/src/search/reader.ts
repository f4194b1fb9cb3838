import {
  CATALOG_PATH,
  type Catalog,
  type Fragment,
  fragmentName,
  MANIFEST_NAME,
  type Manifest,
  type Shard,
  type StoredSection,
  shardName,
} from '../../../shared/src/search/format.ts';

/** Gives the parsed JSON file at a path relative to `baseUrl`. */
type Load = (path: string) => Promise<unknown>;

/** One scope's index, of which only the manifest has been fetched. */
export interface Scope {
  docLengths: number[];
  entries: Set<number>;
  /** The number of each doc's first section. */
  docStarts: number[];
  /** The entries of all terms that start with `prefix`. */
  termsFrom(prefix: string): Promise<Shard>;
  section(number: number): Promise<StoredSection>;
}

/** A first letter alone could span much of a large index. The next keystroke narrows it. */
const MAX_SHARDS_PER_TERM = 3;

/** The index of the last item that is not greater than `value`, or 0. */
export function findRange<T>(starts: T[], value: T): number {
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] as T) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

function accumulateStarts(sizes: number[]): number[] {
  let total = 0;
  return sizes.map((size) => {
    total += size;
    return total - size;
  });
}

async function openScope(load: Load, folder: string): Promise<Scope> {
  const manifest = (await load(folder + MANIFEST_NAME)) as Manifest;
  const { shardStarts, fragmentSizes, docSizes, docLengths, entries } = manifest;
  const fragmentStarts = accumulateStarts(fragmentSizes);
  return {
    docLengths,
    entries: new Set(entries),
    docStarts: accumulateStarts(docSizes),
    async termsFrom(prefix) {
      const first = findRange(shardStarts, prefix);
      const last = findRange(shardStarts, `${prefix}\uffff`);
      const names = shardStarts.map((_, index) => shardName(index)).slice(first, last + 1);
      const shards = await Promise.all(names.slice(0, MAX_SHARDS_PER_TERM).map((name) => load(folder + name)));
      return (shards as Shard[]).flat().filter(([term]) => term.startsWith(prefix));
    },
    async section(number) {
      const index = findRange(fragmentStarts, number);
      const fragment = (await load(folder + fragmentName(index))) as Fragment;
      return fragment[number - (fragmentStarts[index] ?? 0)] as StoredSection;
    },
  };
}

/** Opens those of the named scopes that the site has. */
export async function openScopes(load: Load, names: string[]): Promise<Scope[]> {
  const catalog = (await load(CATALOG_PATH)) as Catalog;
  return Promise.all(catalog.filter(([name]) => names.includes(name)).map(([, folder]) => openScope(load, folder)));
}

/** Fetches each file once. Failures are kept too: to try again, make a new loader. */
export function createLoader(baseUrl: string): Load {
  const files = new Map<string, Promise<unknown>>();
  async function request(path: string): Promise<unknown> {
    // A stored catalog could name folders that a later deploy has removed.
    const response = await fetch(baseUrl + path, { cache: path === CATALOG_PATH ? 'no-cache' : 'default' });
    if (!response.ok) throw new Error(`${response.status} ${response.url}`);
    return response.json();
  }
  return (path) => {
    const file = files.get(path) ?? request(path);
    files.set(path, file);
    return file;
  };
}
