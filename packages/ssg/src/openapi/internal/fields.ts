/** A field that was removed from its schema is still named in `required`, and shown in examples. */
import { asList, asObject, asText, isContainer, isObject, type Json, parseContainer } from '../json.ts';
import { included, type Sources } from '../read/sources.ts';
import { listLayers, reach, removeEntries } from './graph.ts';

/** By each map that lost entries, such as a schema's `properties`: their keys. */
export type RemovedKeys = Map<unknown, string[]>;

/** Another of the layers, such as an alternative, may have a public field of the same name. */
function listRemovedFields(layers: Json[], removed: RemovedKeys): string[] {
  const names = layers.flatMap(({ properties }) => removed.get(properties) ?? []);
  return names.filter((name) => !layers.some(({ properties }) => Object.hasOwn(asObject(properties), name)));
}

/** The schema that a value picks with the discriminator of `layer`. It may extend that layer without being named there. */
function findSubtype({ root, mappings }: Sources, { discriminator }: Json, value: unknown): unknown {
  const { propertyName = discriminator, mapping } = asObject(discriminator);
  const name = typeof propertyName === 'string' ? asText(asObject(value)[propertyName]) : undefined;
  const named = asObject(asObject(root.components).schemas ?? root.definitions);
  return name && (mappings.get(asObject(mapping))?.get(name) ?? named[name]);
}

/** The schemas that `layer` has for the item at an index of a list. */
function listItemSchemas(layer: Json, index: number): unknown[] {
  const { items, prefixItems = Array.isArray(items) ? items : [], additionalItems, unevaluatedItems, contains } = layer;
  const placed = asList(prefixItems)[index];
  return placed ? [placed, contains] : [items, additionalItems, unevaluatedItems, contains];
}

/** The schemas that `layer` may have for a field of an object. */
function listFieldSchemas(layer: Json, name: string): unknown[] {
  const { properties, patternProperties, additionalProperties, unevaluatedProperties } = layer;
  const named = asObject(properties)[name];
  return named ? [named] : [...Object.values(asObject(patternProperties)), additionalProperties, unevaluatedProperties];
}

function cleanValue(sources: Sources, removed: RemovedKeys, value: unknown, schemas: unknown[]): void {
  if (!isContainer(value)) return;
  const subtypes = listLayers(sources, schemas).map((layer) => findSubtype(sources, layer, value));
  const layers = listLayers(sources, [...schemas, ...subtypes]);
  const names = listRemovedFields(layers, removed);
  removeEntries(value, (_, key) => names.includes(key));
  for (const [key, inner] of Object.entries(value)) {
    const own = layers.flatMap((layer) =>
      Array.isArray(value) ? listItemSchemas(layer, Number(key)) : listFieldSchemas(layer, key),
    );
    cleanValue(sources, removed, inner, own);
  }
}

/** Text such as XML, a form or JSON Lines is not taken apart. XML may have a field under another name. */
const mayShow = (text: string, names: string[]): boolean =>
  names.some((name) => /^\s*</.test(text) || text.includes(name));

/** Gives a function that gives the example to keep, if any can be. An example may be JSON in a string. */
function createCleaner(sources: Sources, removed: RemovedKeys, schema: unknown): (example: unknown) => unknown {
  let names: string[] | undefined;
  return (example) => {
    const value = included(sources, example);
    cleanValue(sources, removed, value, [schema]);
    if (typeof value !== 'string') return example;
    const parsed = parseContainer(value);
    if (!parsed) {
      names ??= [...reach(sources, [schema])].flatMap((node) => removed.get(asObject(node).properties) ?? []);
      return mayShow(value, names) ? undefined : example;
    }
    const before = JSON.stringify(parsed);
    cleanValue(sources, removed, parsed, [schema]);
    return JSON.stringify(parsed) === before ? example : JSON.stringify(parsed, null, 2);
  };
}

/** `node` is a schema, or what has one: a parameter, a header, a media type. */
export function forgetFields(sources: Sources, removed: RemovedKeys, node: Json): void {
  // The example of a stream may be one item, or a list of them.
  const schema = node.itemSchema
    ? { allOf: [node.schema, node.itemSchema], items: node.itemSchema }
    : (node.schema ?? node);
  const layers = listLayers(sources, [schema]);
  const names = listRemovedFields(layers, removed);
  const isRemoved = (value: unknown, key: string): boolean => names.includes(typeof value === 'string' ? value : key);
  for (const layer of names.length > 0 ? layers : []) {
    const { required, dependentRequired, dependentSchemas } = layer;
    for (const list of [required, dependentRequired, dependentSchemas, ...Object.values(asObject(dependentRequired))])
      removeEntries(list, isRemoved);
    if (Array.isArray(required) && required.length === 0) delete layer.required;
  }
  removeEntries(node.encoding, isRemoved);

  const cleanExample = createCleaner(sources, removed, schema);
  const clean = (holder: Json, keys: string[]): void => {
    for (const key of keys) if (key in holder) holder[key] = cleanExample(holder[key]);
    removeEntries(holder, (value) => value === undefined);
  };
  clean(node, ['example', 'x-example', 'default', 'const']);
  for (const examples of [node.examples, node['x-examples'], node.enum].filter(isContainer)) {
    clean(examples as Json, Object.keys(examples));
    const named = Object.values(examples).map((example) => included(sources, example));
    for (const example of named.filter(isObject)) clean(example, ['value', 'dataValue', 'serializedValue']);
  }
}
