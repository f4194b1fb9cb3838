import { parse } from 'node:path';
import { claim, isUsable, slugify } from './anchors.ts';
import type { Context } from './context.ts';
import { asList, asObject, asText, asTexts, type Json, listEntries, splitPointer } from './json.ts';
import { hasShape, type Merged } from './merge.ts';
import { follow, type Origin } from './sources.ts';

/** A whole file, a top-level key of one, or an entry of a map of schemas. */
const NAMED_POINTER = /^(\/[^/]+)?$|\/(schemas|definitions|\$defs)\/[^/]+$/;

/** The keys on the way to a schema that say nothing about it: indexes, keywords and media types. */
const UNTELLING_KEY = /^(\d{1,2}|schema|items|content|(all|one|any)Of|\w+\/\S+)$/;

export function nameModel({ file, pointer }: Origin): string {
  const isNamed = NAMED_POINTER.test(pointer);
  return splitPointer(pointer).findLast((key) => isNamed || !UNTELLING_KEY.test(key)) ?? parse(file).name;
}

/** Gives a schema an entry of its own. One that only merging made up has no place to be named after. */
export function addModel(context: Context, identity: Json, name?: string): void {
  const origin = context.origins.get(identity);
  if (!origin || context.models.has(identity)) return;
  const title = name ?? nameModel(origin);
  const anchor = claim(context.anchors, `schema-${isUsable(title) ? title : slugify(title)}`);
  context.anchors.aliases.set(`schema/${title}`, anchor);
  context.models.set(identity, { title, anchor, schema: identity });
}

/** A plain string or number says all there is to say where it is used. */
const deservesEntry = (merged: Merged): boolean => hasShape(merged) || asList(merged.keywords.enum).length > 1;

export function findModel(context: Context, merged: Merged): { title: string; anchor: string } | undefined {
  const { identity } = merged;
  const pointer = context.origins.get(identity)?.pointer;
  const isNew = !context.models.has(identity) && pointer !== undefined;
  if (isNew && NAMED_POINTER.test(pointer) && deservesEntry(context.merge(identity))) addModel(context, identity);
  return context.models.get(identity);
}

/** Lists the description's named schemas, in its order and under its names. */
export function addNamedModels(context: Context): void {
  const { root, merge } = context;
  const schemas = follow(context, context.isSwagger ? root.definitions : follow(context, root.components).schemas);
  const named = listEntries(schemas).map(([name, schema]) => ({ name, schema, merged: merge(schema) }));
  const direct = new Set(named.map(({ schema }) => schema));
  for (const { name, schema, merged } of named) {
    // An alias must not lend its name to the schema that it stands for.
    const isAlias = merged.identity !== schema && direct.has(merged.identity);
    if (deservesEntry(merged) && !isAlias) addModel(context, merged.identity, name);
    for (const parent of asList(follow(context, schema).allOf).map((part) => merge(part).identity)) {
      context.subtypes.set(parent, [...(context.subtypes.get(parent) ?? []), schema]);
    }
  }
}

interface Choice {
  kind: 'oneOf' | 'anyOf';
  discriminator?: string;
  /** `values` are what the discriminator may hold for that option. */
  options: { schema: unknown; values: string[] }[];
}

/** A schema's alternatives. A discriminator without `oneOf` chooses among the schemas that extend it. */
export function listChoices(context: Context, merged: Merged): Choice[] {
  const { discriminator: typed } = merged.keywords;
  const discriminator = asText(typed) ?? asText(asObject(typed).propertyName);
  const mapped = new Map<Json, string[]>();
  for (const [value, schema] of context.mappings.get(asObject(asObject(typed).mapping)) ?? []) {
    const { identity } = context.merge(schema);
    mapped.set(identity, [...(mapped.get(identity) ?? []), value]);
  }
  const subtypes = mapped.size > 0 ? [...mapped.keys()] : (context.subtypes.get(merged.identity) ?? []);
  const isImplied = discriminator && merged.choices.length === 0 && subtypes.length > 0;
  const choices = isImplied ? [{ kind: 'oneOf' as const, options: subtypes }] : merged.choices;

  function valuesFor(schema: unknown): string[] {
    if (!discriminator) return [];
    const option = context.merge(schema);
    const { keywords } = context.merge(option.properties.get(discriminator));
    const fixed = asList(keywords.const ?? keywords.enum);
    return mapped.get(option.identity) ?? asTexts(fixed.length === 1 ? fixed : findModel(context, option)?.title);
  }
  return choices.map(({ kind, options }) => ({
    kind,
    discriminator,
    options: options.map((schema) => ({ schema, values: valuesFor(schema) })),
  }));
}
