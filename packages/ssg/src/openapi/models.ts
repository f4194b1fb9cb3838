import { parse } from 'node:path';
import { claim, isUsable, slugOf } from './anchors.ts';
import type { Context } from './context.ts';
import { entriesOf, type Json, listOf, objectOf, textOf } from './json.ts';
import { hasShape, type Merged } from './merge.ts';
import { keysOf } from './parse.ts';
import { follow, type Origin } from './sources.ts';

/** A whole file, a top-level key of one, or an entry of a map of schemas. */
const NAMED_POINTER = /^(\/[^/]+)?$|\/(schemas|definitions|\$defs)\/[^/]+$/;

export function nameOf({ file, pointer }: Origin): string {
  const telling = keysOf(pointer).filter(
    (key) => !/^(\d{1,2}|schema|items|content|(all|one|any)Of|\w+\/\S+)$/.test(key),
  );
  return (NAMED_POINTER.test(pointer) ? keysOf(pointer) : telling).at(-1) ?? parse(file).name;
}

/** Gives a schema an entry of its own. One that only merging made up has no place to be named after. */
export function addModel(context: Context, identity: Json, name?: string): void {
  const origin = context.origins.get(identity);
  if (!origin || context.models.has(identity)) return;
  const title = name ?? nameOf(origin);
  const anchor = claim(context.anchors, `schema-${isUsable(title) ? title : slugOf(title)}`);
  context.anchors.aliases.set(`schema/${title}`, anchor);
  context.models.set(identity, { title, anchor, schema: identity });
}

/** A plain string or number says all there is to say where it is used. */
const deservesEntry = (merged: Merged): boolean => hasShape(merged) || listOf(merged.keywords.enum).length > 1;

export function modelOf(context: Context, merged: Merged): { title: string; anchor: string } | undefined {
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
  const named = entriesOf(schemas).map(([name, schema]) => ({ name, schema, merged: merge(schema) }));
  const direct = new Set(named.map(({ schema }) => schema));
  for (const { name, schema, merged } of named) {
    // An alias must not lend its name to the schema that it stands for.
    const isAlias = merged.identity !== schema && direct.has(merged.identity);
    if (deservesEntry(merged) && !isAlias) addModel(context, merged.identity, name);
    for (const parent of listOf(follow(context, schema).allOf).map((part) => merge(part).identity)) {
      context.subtypes.set(parent, [...(context.subtypes.get(parent) ?? []), schema]);
    }
  }
}

export interface Choice {
  kind: 'oneOf' | 'anyOf';
  discriminator?: string;
  /** `value` is what the discriminator holds for that option. */
  options: { schema: unknown; value?: string }[];
}

/** A schema's alternatives. A discriminator without `oneOf` chooses among the schemas that extend it. */
export function choicesOf(context: Context, merged: Merged): Choice[] {
  const { discriminator: typed } = merged.keywords;
  const discriminator = textOf(typed) ?? textOf(objectOf(typed).propertyName);
  const values = new Map<Json, string[]>();
  for (const [value, schema] of context.mappings.get(objectOf(objectOf(typed).mapping)) ?? []) {
    const { identity } = context.merge(schema);
    values.set(identity, [...(values.get(identity) ?? []), value]);
  }
  const subtypes = values.size > 0 ? [...values.keys()] : (context.subtypes.get(merged.identity) ?? []);
  const isImplied = discriminator && merged.choices.length === 0 && subtypes.length > 0;
  const choices = isImplied ? [{ kind: 'oneOf' as const, options: subtypes }] : merged.choices;

  const tagOf = (schema: unknown): string | undefined => {
    if (!discriminator) return undefined;
    const option = context.merge(schema);
    const { keywords } = context.merge(option.properties.get(discriminator));
    const fixed = listOf(keywords.const ?? keywords.enum);
    return (
      values.get(option.identity)?.join(', ') ??
      (fixed.length === 1 ? textOf(fixed[0]) : modelOf(context, option)?.title)
    );
  };
  return choices.map(({ kind, options }) => ({
    kind,
    discriminator,
    options: options.map((schema) => ({ schema, value: tagOf(schema) })),
  }));
}
