import { placeOf } from '../config/text.ts';
import { type Diagnostic, lineAt, type Place, warning } from '../diagnostic.ts';
import { isObject, type Json, objectOf } from './json.ts';
import { keysOf, offsetsOf, pointerTo } from './parse.ts';

export interface Origin {
  file: string;
  pointer: string;
}

/** A description's files, parsed, with every `$ref` looked up. */
export interface Sources {
  file: string;
  root: Json;
  files: Map<string, { text: string; data: unknown; offsets?: Map<string, number> }>;
  /** Files that are referred to and do not exist. */
  missing: string[];
  origins: Map<object, Origin>;
  /** What each object with a `$ref` points to. */
  targets: Map<Json, unknown>;
  /** For each discriminator's `mapping`, the schema of each value. */
  mappings: Map<Json, Map<string, unknown>>;
  diagnostics: Diagnostic[];
  warned: Set<string>;
}

const MAX_WARNINGS = 50;

export function locate(sources: Sources, { file, pointer }: Origin): Place {
  const source = sources.files.get(file);
  if (!source) return { file };
  source.offsets ??= offsetsOf(source.text);
  const offset = source.offsets.get(pointer);
  if (offset !== undefined) return { file, line: lineAt(source.text, offset) };
  return placeOf(file, ...keysOf(pointer).filter((key) => !/^\d{1,2}$/.test(key)));
}

/** Warns about `node[key]`, once however often it is used. */
export function warn(sources: Sources, node: object, key: string, message: string, hint?: string): void {
  const { file, pointer } = sources.origins.get(node) ?? { file: sources.file, pointer: '' };
  const id = `${file}#${pointer} ${message}`;
  if (sources.warned.has(id)) return;
  sources.warned.add(id);
  if (sources.warned.size <= MAX_WARNINGS) {
    const place = locate(sources, { file, pointer: key in node ? pointerTo(pointer, key) : pointer });
    sources.diagnostics.push(warning(place, message, hint));
  } else if (sources.warned.size === MAX_WARNINGS + 1) {
    sources.diagnostics.push(warning({ file: sources.file }, `Only the first ${MAX_WARNINGS} warnings are shown.`));
  }
}

/** The object that a value is or refers to. Keys beside a `$ref` override its target's. */
export function follow(sources: Sources, value: unknown): Json {
  const chain = new Set<Json>();
  for (let link = value; isObject(link); link = sources.targets.get(link)) {
    if (chain.has(link)) {
      warn(sources, link, '$ref', 'This $ref leads back to itself.');
      break;
    }
    chain.add(link);
  }
  const [target = {}, ...references] = [...chain].reverse();
  if (references.every((reference) => Object.keys(reference).length === 1)) return objectOf(target);
  const merged: Json = Object.assign({}, target, ...references);
  sources.origins.set(merged, sources.origins.get(target) ?? { file: sources.file, pointer: '' });
  return merged;
}
