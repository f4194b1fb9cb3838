import { sample } from 'openapi-sampler';
import type { ApiCode } from '../../../shared/src/api.ts';
import { highlight } from '../markdown/highlight.ts';
import { colour } from './colour.ts';
import type { Context } from './context.ts';
import { asList, asObject, asText, inline, isObject, type Json, listEntries, stringify } from './json.ts';
import { inferTypes, isSent, type Merged, type Sender } from './merge.ts';
import { findModel, listChoices } from './models.ts';
import { follow, included } from './sources.ts';

export interface Example {
  label: string;
  mediaType: string;
  value: unknown;
}

const MAX_VALUES = 150;
const DEPTHS = [8, 4, 3, 2, 1];
const BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'];
/** Stands where a file's bytes would be. */
export const FILE = 'path/to/file';

export const isJson = (mediaType: string): boolean => /json\s*(;|$)|^\*\/\*$/i.test(mediaType);
const isXml = (mediaType: string): boolean => /xml\s*(;|$)/i.test(mediaType);

export function isFile(context: Context, schema: unknown): boolean {
  const { types, keywords } = context.merge(schema);
  const isRaw = keywords.contentMediaType !== undefined && !keywords.contentEncoding;
  return types.includes('file') || keywords.format === 'binary' || isRaw;
}

/** The value that the author offers for a schema, if any. */
export function offered(keywords: Json): unknown {
  const candidates = [keywords.const, keywords.example, asList(keywords.examples)[0], keywords.default];
  return [...candidates, asList(keywords.enum)[0]].find((value) => value !== undefined);
}

interface Pruning {
  context: Context;
  sender: Sender;
  depth: number;
  values: number;
}

/** The keywords that the sampler needs for a value, with the sizes kept small. */
function sketchSchema(merged: Merged, depth: number): Json {
  const { keywords } = merged;
  const count = (key: string): number | undefined => Number(asText(keywords[key])) || undefined;
  const outline: Json = {
    type: inferTypes(merged)[0],
    format: asText(keywords.format),
    xml: isObject(keywords.xml) ? keywords.xml : undefined,
    minItems: Math.min(count('minItems') ?? 1, depth < 2 ? 3 : 1),
  };
  for (const key of BOUNDS.filter((bound) => bound in keywords)) {
    outline[key] = typeof keywords[key] === 'boolean' ? keywords[key] : Number(inline(keywords[key]));
  }
  if (!outline.format) {
    outline.minLength = Math.min(count('minLength') ?? 0, 64);
    outline.maxLength = count('maxLength');
  }
  return outline;
}

function shownMembers({ context, sender }: Pruning, { properties, required, keywords }: Merged): [string, unknown][] {
  const members = [...properties].slice(0, MAX_VALUES * 2).filter(([name, schema]) => {
    const property = context.merge(schema);
    return isSent(property, sender) && (required.has(name) || !property.keywords.deprecated);
  });
  const isMap = members.length === 0 && listEntries(keywords.additionalProperties).length > 0;
  return isMap ? [['key', keywords.additionalProperties]] : members;
}

/** The sampler walks every path of a schema, so it is given a small tree: merged, chosen, and cut at cycles. */
function prune(pruning: Pruning, schema: unknown, ancestors: Json[], depth: number): Json | undefined {
  const { context } = pruning;
  const merged = context.merge(schema);
  const { keywords, identity } = merged;
  pruning.values += 1;
  if (isFile(context, schema)) return { example: FILE };
  if (offered(keywords) !== undefined) return { example: included(context, offered(keywords)) };
  if (ancestors.includes(identity) || ancestors.length > 30 || pruning.values > MAX_VALUES * 4) return undefined;

  const pruned = sketchSchema(merged, depth);
  const isFull = depth > 0 && (depth >= pruning.depth || pruning.values > MAX_VALUES * 2);
  if (isFull && (pruned.type === 'object' || pruned.type === 'array')) return pruned;

  const below = [...ancestors, identity];
  const child = (value: unknown): Json | undefined => prune(pruning, value, below, depth + 1);
  const tuple = keywords.prefixItems ?? keywords.items;
  if (Array.isArray(tuple)) pruned.items = tuple.map((item) => child(item) ?? {});
  else if (tuple) pruned.items = prune(pruning, tuple, below, depth);

  const members = shownMembers(pruning, merged);
  const properties = Object.fromEntries(
    members.map(([name, value]) => [name, child(value)]).filter(([, value]) => value),
  );

  for (const { options, discriminator } of listChoices(context, merged)) {
    const [first] = options;
    const chosen = first && prune(pruning, first.schema, below, depth);
    if (chosen && !isObject(chosen.properties) && (chosen.type || 'example' in chosen)) return chosen;
    Object.assign(properties, chosen?.properties);
    if (discriminator && first?.values[0]) properties[discriminator] = { example: first.values[0] };
  }
  return Object.keys(properties).length > 0 ? { ...pruned, type: 'object', properties } : pruned;
}

/** An example that is as deep as it can be while it stays short. */
export function generate(context: Context, schema: unknown, sender: Sender, mediaType = ''): unknown {
  let pruned: Json = {};
  for (const depth of DEPTHS) {
    const pruning = { context, sender, depth, values: 0 };
    pruned = prune(pruning, schema, [], 0) ?? {};
    if (pruning.values <= MAX_VALUES) break;
  }
  try {
    if (!isXml(mediaType) || typeof pruned.example === 'string') return sample(pruned, { quiet: true });
    const xml = { name: findModel(context, context.merge(schema))?.title, ...asObject(pruned.xml) };
    return String(sample({ ...pruned, xml } as Json, { quiet: true, format: 'xml' })).trim();
  } catch {
    // The sampler refuses some schemas, which are then shown without an example.
    return undefined;
  }
}

/** Authors often give a JSON example as a string that holds it. */
function parsed(value: unknown, mediaType: string): unknown {
  if (typeof value !== 'string' || !isJson(mediaType) || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** The examples on a media type, a parameter or a header. */
export function givenExamples(context: Context, holder: Json, mediaType = ''): Example[] {
  const named = listEntries(holder.examples).map(([name, typed]) => {
    const example = follow(context, typed);
    return { label: asText(example.summary) ?? name, value: example.value };
  });
  return [...named, { label: '', value: holder.example }]
    .filter(({ value }) => value !== undefined)
    .map(({ label, value }) => ({ label, mediaType, value: parsed(included(context, value), mediaType) }));
}

/** For each media type the given examples, else a generated one. */
export function collectExamples(context: Context, content: unknown, sender: Sender): Example[] {
  return listEntries(content).flatMap(([mediaType, typed]) => {
    const media = follow(context, typed);
    const given = givenExamples(context, media, mediaType);
    if (given.length > 0 || !media.schema) return given;
    // Many operations share a schema, above all that of their errors.
    const key = `${sender} ${mediaType} ${context.origins.get(asObject(media.schema))?.file} ${stringify(media.schema)}`;
    if (!context.generated.has(key)) context.generated.set(key, generate(context, media.schema, sender, mediaType));
    const value = context.generated.get(key);
    return value === undefined || value === null ? [] : [{ label: '', mediaType, value: parsed(value, mediaType) }];
  });
}

export function exampleCode({ label, mediaType, value }: Example): ApiCode {
  const title = label || mediaType;
  if (typeof value !== 'string' || isJson(mediaType))
    return { label: title, language: 'json', code: colour(stringify(value)) };
  const language = isXml(mediaType) ? 'xml' : 'text';
  return { label: title, language, code: highlight(value, language) };
}
