import type { Anchors } from './anchors.ts';
import { asText, type Json } from './json.ts';
import { renderMarkdown } from './markdown.ts';
import { createMerge, type Merge } from './merge.ts';
import { included, type Sources } from './sources.ts';

/** What the steps that turn one description into view data share. */
export interface Context extends Sources {
  isSwagger: boolean;
  anchors: Anchors;
  merge: Merge;
  /** Sanitised HTML from a description. */
  markdown(value: unknown): string | undefined;
  /** The schemas with an entry of their own, by identity. It grows as links to them are made. */
  models: Map<Json, { title: string; anchor: string; schema: unknown }>;
  /** The named schemas that extend each schema through `allOf`. */
  subtypes: Map<Json, unknown[]>;
  /** Schemas that some tree has spelled out already. */
  expanded: Set<Json>;
  /** Generated examples, by their schema. */
  generated: Map<string, unknown>;
  /** Security schemes by name, in the form of OpenAPI 3. */
  schemes: Map<string, { scheme: Json; anchor: string }>;
}

export function createContext(sources: Sources, isSwagger: boolean): Context {
  const rendered = new Map<string, string>();
  return {
    ...sources,
    isSwagger,
    anchors: { taken: new Map(), aliases: new Map() },
    merge: createMerge(sources),
    markdown(value) {
      const text = asText(included(sources, value));
      if (text && !rendered.has(text)) rendered.set(text, renderMarkdown(text));
      return text && rendered.get(text);
    },
    models: new Map(),
    subtypes: new Map(),
    expanded: new Set(),
    generated: new Map(),
    schemes: new Map(),
  };
}
