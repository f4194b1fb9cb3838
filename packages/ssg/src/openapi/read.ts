import { statSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { readText } from '../config/text.ts';
import { didYouMean, fail } from '../diagnostic.ts';
import { entriesOf, inline, isObject, type Json, objectOf, Verbatim } from './json.ts';
import { keysOf, parse, pointerTo } from './parse.ts';
import { locate, type Sources, warn } from './sources.ts';

interface Reference {
  node: Json;
  /** `$ref`, or a value of a discriminator. */
  key: string;
  file: string;
  /** In an example or an extension, where `$ref` may be just another key. */
  isData: boolean;
}

interface Reading extends Sources {
  maxBytes: number;
  bytes: number;
  references: Reference[];
  /** Schemas by `$id`, and by `#` and their `$anchor`. */
  ids: Map<string, Json>;
}

const MAX_DEPTH = 100;
const MAX_ALIASED_VALUES = 500_000;
const DATA_KEY = /^(example|default|enum|const|value|x-(?!webhooks$).*)$/;
/** The keys of these maps are the author's names, so a `default` or an `example` in them is no keyword. */
const NAME_MAP = /^(properties|responses|schemas|definitions|\$defs|parameters|headers|examples|requestBodies)$/;
const TEXT_FILE = /\.(?!json$|ya?ml$)\w+$/i;

function sizeOf(file: string): number | undefined {
  try {
    const stats = statSync(file);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    return undefined;
  }
}

/** Notes where each object came from and which ones refer elsewhere. */
function survey(reading: Reading, file: string, data: unknown): void {
  let aliased = 0;
  const visit = (node: unknown, pointer: string, depth: number, isData: boolean, holdsNames: boolean): void => {
    if (!isObject(node) && !Array.isArray(node)) return;
    const entries = Object.entries(node);
    const isAlias = reading.origins.has(node);
    if (isAlias) aliased += entries.length;
    else reading.origins.set(node, { file, pointer });
    if (depth > MAX_DEPTH || aliased > MAX_ALIASED_VALUES) {
      const what =
        depth > MAX_DEPTH ? `is nested over ${MAX_DEPTH} levels deep` : 'repeats too much through YAML aliases';
      fail(locate(reading, { file, pointer }), `The API description ${what}.`, 'Use $ref for what is shared.');
    }
    if (isObject(node) && !isAlias) {
      if (typeof node.$ref === 'string') reading.references.push({ node, key: '$ref', file, isData });
      if (typeof node.$id === 'string' && !isData) reading.ids.set(node.$id, node);
      if (typeof node.$anchor === 'string' && !isData) reading.ids.set(`#${node.$anchor}`, node);
      if (pointer.endsWith('/discriminator/mapping') && !isData) {
        reading.mappings.set(node, new Map());
        for (const [key] of entries) reading.references.push({ node, key, file, isData });
      }
    }
    for (const [key, value] of entries) {
      if (typeof value !== 'object') continue;
      const startsData = !holdsNames && (DATA_KEY.test(key) || (key === 'examples' && Array.isArray(value)));
      visit(value, pointerTo(pointer, key), depth + 1, isData || startsData, !holdsNames && NAME_MAP.test(key));
    }
  };
  visit(data, '', 0, false, false);
}

async function load(reading: Reading, file: string, isText = false): Promise<unknown> {
  const known = reading.files.get(file);
  if (known) return known.data;
  reading.bytes += sizeOf(file) ?? 0;
  if (reading.bytes > reading.maxBytes) {
    const message = `The API description has ${reading.bytes} bytes; the limit is ${reading.maxBytes}.`;
    fail({ file }, message, 'Raise limits.openapiBytes in the config.');
  }
  const text = readText(file, reading.diagnostics);
  const data = isText ? text : await parse(text, file, reading.diagnostics);
  reading.files.set(file, { text, data });
  survey(reading, file, data);
  return data;
}

/** What a reference points to, or why it points to nothing. */
async function lookUp(reading: Reading, from: string, typed: string): Promise<{ value?: unknown; hint?: string }> {
  const [address = '', fragment = ''] = typed.split('#');
  if (reading.ids.has(typed)) return { value: reading.ids.get(typed) };
  let value: unknown = reading.ids.get(address);
  if (!value) {
    const paths = [decodePercents(address), address].map((path) => resolve(dirname(from), path.replaceAll('\\', '/')));
    const file = address ? paths.find((path) => sizeOf(path) !== undefined) : from;
    if (isAbsolute(address)) return { hint: 'Give the path relative to this file.' };
    if (!file) {
      reading.missing.push(...paths.slice(0, 1));
      return { hint: 'There is no such file. Its path starts from this one.' };
    }
    value = await load(reading, file, !fragment && TEXT_FILE.test(file));
  }
  for (const key of keysOf(decodePercents(fragment).replace(/^(?=[^/])/, '/'))) {
    const parent = Array.isArray(value) ? Object.fromEntries(value.entries()) : objectOf(value);
    if (!Object.hasOwn(parent, key)) return { hint: didYouMean(key, Object.keys(parent)) };
    value = parent[key];
  }
  return { value };
}

async function link(reading: Reading, { node, key, file, isData }: Reference): Promise<void> {
  const typed = inline(node[key]).trim();
  const mapping = reading.mappings.get(node);
  const isRemote = /^([a-z][a-z\d+.-]+:|\/\/|\\\\)/i.test(typed) && !reading.ids.has(typed.split('#')[0] ?? '');
  const named = mapping && entriesOf(objectOf(reading.root.components).schemas).find(([name]) => name === typed);
  const { value, hint } = isRemote || named ? { value: named?.[1], hint: '' } : await lookUp(reading, file, typed);
  if (value !== undefined) {
    if (mapping) mapping.set(key, value);
    else reading.targets.set(node, value);
    return;
  }
  // Out of the bundler's sight, and still in the download as typed.
  if (!mapping) node.$ref = new Verbatim(JSON.stringify(typed));
  if (isData) return;
  if (!isRemote) return warn(reading, node, key, `The reference "${typed}" leads nowhere.`, hint);
  const place = locate(reading, { file, pointer: pointerTo(reading.origins.get(node)?.pointer ?? '', key) });
  const advice = 'Save that file beside the description, and refer to it by a relative path.';
  fail(place, `The $ref "${typed}" is remote, and a build never fetches anything.`, advice);
}

/** Reads a description and the local files that it refers to. */
export async function readSources(file: string, maxBytes: number): Promise<Sources> {
  const reading: Reading = {
    file,
    root: {},
    files: new Map(),
    missing: [],
    origins: new Map(),
    targets: new Map(),
    mappings: new Map(),
    diagnostics: [],
    warned: new Set(),
    maxBytes,
    bytes: 0,
    references: [],
    ids: new Map(),
  };
  reading.root = objectOf(await load(reading, file));
  // The list grows as files are loaded.
  for (const reference of reading.references) await link(reading, reference);
  return reading;
}
