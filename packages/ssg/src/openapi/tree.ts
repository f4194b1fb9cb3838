import type { ApiField } from '../../../shared/src/api.ts';
import type { Context } from './context.ts';
import { listFacts, listFlags, listValues } from './facts.ts';
import { asObject, asText, isObject, isTrue, type Json, listEntries } from './json.ts';
import { inferTypes, isSent, type Merged, type Sender } from './merge.ts';
import { addModel, findModel, listChoices } from './models.ts';

/**
 * A tree is filled level by level, and turns to links once it has used its rows. So the size of a
 * reference follows the number of operations and schemas, not the number of paths through them.
 */
export interface TreeOptions {
  sender: Sender;
  /** Named schemas are spelled out while the tree stays within this many rows. */
  rows: number;
  /** The same, for the root alone. */
  rootRows?: number;
}

/** Past this many rows, even a nameless schema is a link if another tree has spelled it out. */
const MAX_ROWS = 300;
const MAX_DEPTH = 12;
const MAX_DIMENSIONS = 4;
const MAX_REPEATED_VALUES = 40;

interface Pending {
  field: ApiField;
  merged: Merged;
  ancestors: Json[];
}

/** An array's row stands for its items too: `Claim[]` opens to the fields of a claim. */
function listLayers(context: Context, outer: Merged): Merged[] {
  const layers = [outer];
  while (layers.length <= MAX_DIMENSIONS) {
    const { items, prefixItems } = (layers.at(-1) ?? outer).keywords;
    if (!isObject(items) || prefixItems) break;
    const inner = context.merge(items);
    if (layers.some(({ identity }) => identity === inner.identity)) break;
    layers.push(inner);
  }
  return layers;
}

function typeLabel(context: Context, merged: Merged): string {
  const own = inferTypes(merged);
  const ofOptions = merged.choices.flatMap(({ options }) =>
    options.flatMap((option) => inferTypes(context.merge(option))),
  );
  return [...new Set(own.length > 0 ? own : ofOptions)].join(' | ') || 'any';
}

/** One row, without what lies below it. */
function createRow(context: Context, schema: unknown, ancestors: Json[]): Pending {
  const outer = context.merge(schema);
  const layers = listLayers(context, outer);
  const merged = layers.at(-1) ?? outer;
  // An enum is known by its values, and needs no link.
  const model = merged.keywords.enum === undefined ? findModel(context, merged) : undefined;
  const label = model?.title ?? typeLabel(context, merged);
  const facts = layers.flatMap(listFacts);
  const field: ApiField = {
    type: (layers.length > 1 && label.includes(' | ') ? `(${label})` : label) + '[]'.repeat(layers.length - 1),
    format: asText(merged.keywords.format),
    href: model && `#${model.anchor}`,
    flags: listFlags(outer.keywords),
    html: context.markdown(layers.map(({ keywords }) => keywords.description).find(Boolean)),
    // Where an array and its items both have a fact, the array's is shown.
    facts: facts.filter((fact) => fact === facts.find(({ name }) => name === fact.name)),
    values: listValues(context, merged.keywords),
  };
  // What is long, or seldom matters, is left to a named schema's own entry.
  const entry = ancestors.length > 0 ? findModel(context, merged) : undefined;
  if (entry) field.flags = field.flags.filter((flag) => flag !== 'closed');
  if (entry && (field.values?.length ?? 0) > MAX_REPEATED_VALUES) {
    field.type = field.type.replace(/^[^[]*/, () => entry.title);
    field.href = `#${entry.anchor}`;
    field.values = undefined;
  }
  if (schema === false) field.type = 'never';
  return { field, merged, ancestors };
}

/** The named and unnamed members of an object, or the places of a tuple. */
function listSentMembers(context: Context, { properties, keywords }: Merged, sender: Sender): [string, unknown][] {
  const tuple = keywords.prefixItems ?? keywords.items;
  const { additionalProperties: others } = keywords;
  const members: [string, unknown][] = [...properties].filter(([, schema]) => isSent(context.merge(schema), sender));
  for (const [pattern, schema] of listEntries(keywords.patternProperties)) members.push([`/${pattern}/`, schema]);
  if (listEntries(others).length > 0)
    members.push([`{${asText(asObject(others)['x-additionalPropertiesName']) ?? 'key'}}`, others]);
  if (Array.isArray(tuple)) for (const [index, schema] of tuple.entries()) members.push([`[${index}]`, schema]);
  return members;
}

export function buildSchemaTree(
  context: Context,
  schema: unknown,
  { sender, rows, rootRows = MAX_ROWS }: TreeOptions,
): ApiField {
  const root = createRow(context, schema, []);
  const queue = [root];
  for (const { field, merged, ancestors } of queue) {
    const { identity } = merged;
    const members = listSentMembers(context, merged, sender);
    const choices = listChoices(context, merged);
    const size = members.length + choices.reduce((sum, { options }) => sum + options.length, 0);
    if (size === 0) continue;

    const isFresh = context.origins.has(identity) && !context.expanded.has(identity);
    let allowed = isFresh ? Number.POSITIVE_INFINITY : MAX_ROWS;
    if (context.models.has(identity)) allowed = ancestors.length === 0 ? rootRows : rows;
    if (ancestors.includes(identity) || ancestors.length > MAX_DEPTH || queue.length + size > allowed) {
      addModel(context, identity);
      const model = context.models.get(identity);
      if (model) field.href = `#${model.anchor}`;
      continue;
    }
    context.expanded.add(identity);

    const below = [...ancestors, identity];
    const add = (name: string | undefined, child: unknown): ApiField => {
      const pending = createRow(context, child, below);
      queue.push(pending);
      return Object.assign(pending.field, { name });
    };
    field.fields = members.map(([name, child]) => {
      const row = add(name, child);
      // Marking the property itself is a habit from older JSON Schema.
      if (merged.required.has(name) || isTrue(asObject(child).required)) row.flags.unshift('required');
      return row;
    });
    // Whoever writes a request looks first for what it must hold.
    const isRequired = ({ flags }: ApiField): number => Number(flags.includes('required'));
    if (sender === 'client') field.fields.sort((a, b) => isRequired(b) - isRequired(a));
    field.choices = choices.map(({ options, ...choice }) => ({
      ...choice,
      options: options.map(({ schema: option, values }) =>
        add(values.join(', ') || asText(asObject(option).title), option),
      ),
    }));
  }
  return root.field;
}
