import type { ApiCode } from '../../../theme/src/api-types.ts';
import { highlight } from '../markdown/highlight.ts';
import type { Anchors } from './anchors.ts';
import { type Json, objectOf, textOf } from './json.ts';
import { renderMarkdown } from './markdown.ts';
import { createMerge, type Merge } from './merge.ts';
import type { Sources } from './sources.ts';

/** What the steps that turn one description into view data share. */
export interface Context extends Sources {
  isSwagger: boolean;
  anchors: Anchors;
  merge: Merge;
  /** Sanitised HTML from a description. */
  markdown(value: unknown): string | undefined;
  code(label: string, language: string, text: string): ApiCode;
  /** The schemas with an entry of their own, by identity. It grows as links to them are made. */
  models: Map<Json, { title: string; anchor: string; schema: unknown }>;
  /** The named schemas that extend each schema through `allOf`. */
  subtypes: Map<Json, unknown[]>;
  /** Schemas that some tree has spelled out already. */
  expanded: Set<Json>;
  generated: Map<string, unknown>;
  /** Security schemes by name, in the form of OpenAPI 3. */
  schemes: Map<string, { scheme: Json; anchor: string }>;
}

/** Descriptions repeat their texts and examples many times over. */
function remembered(cache: Map<string, string>, key: string, make: () => string): string {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** A reference holds thousands of lines of code. Without an element for each line and comma, it has half as many. */
const lightened = (html: string): string =>
  html.replace(/<span class="token (?:punctuation|operator)">([^<]*)<\/span>|(\n)<\/span><span class="line">/g, '$1$2');

export function createContext(sources: Sources, isSwagger: boolean): Context {
  const rendered = new Map<string, string>();
  const highlighted = new Map<string, string>();
  return {
    ...sources,
    isSwagger,
    anchors: { taken: new Map(), aliases: new Map() },
    merge: createMerge(sources),
    markdown(value) {
      const text = textOf(sources.targets.get(objectOf(value)) ?? value);
      return text && remembered(rendered, text, () => renderMarkdown(text));
    },
    code: (label, language, text) => ({
      label,
      language,
      code: remembered(highlighted, `${language} ${text}`, () => lightened(highlight(text, language))),
    }),
    models: new Map(),
    subtypes: new Map(),
    expanded: new Set(),
    generated: new Map(),
    schemes: new Map(),
  };
}
