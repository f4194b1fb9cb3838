import type { ApiModel, ApiSection } from '../../../shared/src/api.ts';
import { claim, slugify } from './anchors.ts';
import type { Context } from './context.ts';
import type { Endpoint } from './endpoint.ts';
import { exampleCode, generate } from './examples.ts';
import { asList, asObject, asText, asTexts, type Json } from './json.ts';
import type { Labels } from './labels.ts';
import { hasShape } from './merge.ts';
import { operationView, readExternalDocs } from './operation.ts';
import { follow } from './sources.ts';
import { buildSchemaTree } from './tree.ts';

/** Tags in the order of `x-tagGroups`, then as declared. */
function declaredTags(context: Context): Map<string, { tag: Json; group?: string }> {
  const tags = new Map<string, { tag: Json; group?: string }>();
  for (const group of asList(context.root['x-tagGroups']).map(asObject)) {
    for (const name of asTexts(group.tags)) if (!tags.has(name)) tags.set(name, { tag: {}, group: asText(group.name) });
  }
  for (const typed of asList(context.root.tags)) {
    const tag = follow(context, typed);
    const name = asText(tag.name) ?? asText(typed);
    if (name) tags.set(name, { ...tags.get(name), tag });
  }
  return tags;
}

/** An operation is shown under its first tag, and listed under all of them. */
export function tagSections(context: Context, endpoints: Endpoint[], labels: Labels): ApiSection[] {
  const declared = declaredTags(context);
  const sections = new Map<string, ApiSection>();
  const sectionFor = (name: string): ApiSection => {
    const known = sections.get(name);
    if (known) return known;
    const { tag = {}, group } = declared.get(name) ?? {};
    const anchor = claim(context.anchors, `tag-${slugify(name)}`);
    for (const alias of [name, name.replaceAll(' ', '-')]) context.anchors.aliases.set(`tag/${alias}`, anchor);
    const title = asText(tag['x-displayName']) ?? name;
    const html = context.markdown(tag.description);
    const section = { anchor, title, group, html, externalDocs: readExternalDocs(tag), endpoints: [], entries: [] };
    sections.set(name, section);
    return section;
  };
  for (const name of declared.keys()) sectionFor(name);

  for (const endpoint of endpoints) {
    const operation = operationView(context, endpoint);
    const { method, path, title, deprecated, anchor, kind } = operation;
    const names = new Set(asTexts(endpoint.node.tags));
    if (names.size === 0) names.add(kind === 'webhook' ? labels['api.webhooks'] : labels['api.operations']);
    const homes = [...names].map(sectionFor);
    homes[0]?.entries.push(operation);
    for (const home of homes) home.endpoints.push({ method, path, title, deprecated, href: `#${anchor}` });
  }
  return [...sections.values()].filter(({ html, endpoints: listed }) => html || listed.length > 0);
}

/** Every named schema, once and in full. It comes last, since any tree may add to the list. */
export function schemaSections(context: Context, labels: Labels): ApiSection[] {
  const entries: ApiModel[] = [];
  for (const { anchor, title, schema } of context.models.values()) {
    const tree = buildSchemaTree(context, schema, { sender: 'either', rows: 0, rootRows: Number.POSITIVE_INFINITY });
    const value = hasShape(context.merge(schema)) ? generate(context, schema, 'either') : undefined;
    const examples = value ? [exampleCode({ label: title, mediaType: 'application/json', value })] : [];
    entries.push({
      anchor,
      title,
      examples,
      schema: tree.href === `#${anchor}` ? { ...tree, type: '', href: undefined } : tree,
    });
  }
  if (entries.length === 0) return [];
  entries.sort((a, b) => a.title.localeCompare(b.title, 'en'));
  return [{ anchor: claim(context.anchors, 'schemas'), title: labels['api.schemas'], endpoints: [], entries }];
}
