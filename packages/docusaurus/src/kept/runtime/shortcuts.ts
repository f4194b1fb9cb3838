/** What `bundle/hot-spots.ts` has a theme's packages call on the server. Each gives what the lines that it replaces would. */

function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? (known.set(key, compute(key)).get(key) as Value);
}

interface SidebarItem {
  type: string;
  href?: string;
  items: SidebarItem[];
}

/** Equal for all paths that the theme or the router takes for one, and for a few more. */
const simplify = (path: string): string => path.replace(/\/+$/, '').toLowerCase().toUpperCase();

const listPaths = memoize(
  (items: SidebarItem[]): Set<string> =>
    new Set(
      items.flatMap(({ type, href, items: inner }) => [
        ...(typeof href === 'string' ? [simplify(href)] : []),
        ...(type === 'category' ? listPaths(inner) : []),
      ]),
    ),
);

let asked = { path: '', simple: '' };

/** False if no item has the path, at any depth. */
export function mayHavePath(items: SidebarItem[], path: unknown): boolean {
  if (typeof path !== 'string') return true;
  if (asked.path !== path) asked = { path, simple: simplify(path) };
  return listPaths(items).has(asked.simple);
}

/** To the router, these make a path a pattern. */
const PATTERN = /[:(*\\]/;

const indexDocs = memoize((docs: { path: string }[]) => {
  const byPath = new Map<string, number[]>();
  for (const [index, { path }] of docs.entries()) {
    const key = PATTERN.test(path) ? '*' : simplify(path);
    byPath.set(key, [...(byPath.get(key) ?? []), index]);
  }
  return byPath;
});

/** The docs whose path can match, in their order. */
export function listCandidates<Doc extends { path: string }>(docs: Doc[] | undefined, path: string): Doc[] | undefined {
  if (!docs) return undefined;
  const indexes = [simplify(path), '*'].flatMap((key) => indexDocs(docs).get(key) ?? []);
  return indexes.sort((a, b) => a - b).map((index) => docs[index] as Doc);
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function findDateFormat(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([locale, options]);
  if (!dateFormats.has(key)) dateFormats.set(key, new Intl.DateTimeFormat(locale, options));
  return dateFormats.get(key) as Intl.DateTimeFormat;
}

type Head = Record<string, unknown>;

interface Dispatcher {
  props: { context: { setHelmet(head: Head): void } };
  emitChange(): void;
}

const HEAD_PARTS = 'priority base bodyAttributes htmlAttributes link meta noscript script style title'.split(' ');

/** Has the head worked out when it is first read. */
export function deferHead({ props: { context }, emitChange }: Dispatcher): void {
  let head: Head | undefined;
  function setHelmet(given: Head): void {
    head = given;
  }
  const deferred: Head = {};
  for (const part of HEAD_PARTS) {
    function get(): unknown {
      if (!head) emitChange.call({ props: { context: { ...context, setHelmet } } });
      return head?.[part];
    }
    Object.defineProperty(deferred, part, { get, enumerable: true });
  }
  context.setHelmet(deferred);
}
