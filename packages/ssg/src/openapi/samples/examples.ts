import type { ApiCode, ApiExample } from '../../../../shared/src/api.ts';
import { FILE } from '../../../../shared/src/openapi/call.ts';
import { highlight } from '../../markdown/code/highlight.ts';
import type { Context } from '../context.ts';
import { asObject, asText, type Json, listEntries, parseContainer, stringify } from '../json.ts';
import { safeUrl } from '../markdown.ts';
import { follow, included } from '../read/sources.ts';
import type { Sender } from '../schema/merge.ts';
import { generate } from './generate.ts';
import { isJson, isXml, writeMedia } from './media.ts';
import { omitUnsent } from './written.ts';

export interface GivenExample {
  about: Omit<ApiExample, 'text'>;
  value?: unknown;
  /** The author's own serialisation. */
  serialized?: string;
}

export interface Example extends GivenExample {
  mediaType: string;
  media: Json;
}

export const hasContent = ({ value, serialized }: GivenExample): boolean =>
  value !== undefined || serialized !== undefined;

/** The schema of a whole body, which for a stream may be known only by its items. */
export const findBodySchema = ({ schema, itemSchema }: Json): unknown =>
  itemSchema ? { type: 'array', items: itemSchema } : schema;

/** Authors often give a JSON example as a string that holds it. */
export function parseHeld(value: unknown, mediaType: string): unknown {
  return typeof value === 'string' && isJson(mediaType) ? (parseContainer(value) ?? value) : value;
}

/** The examples on a media type, a parameter or a header. */
export function listGivenExamples(context: Context, holder: Json): GivenExample[] {
  const named = listEntries(holder.examples).map(([name, typed]): GivenExample => {
    const example = follow(context, typed);
    const href = safeUrl(example.externalValue);
    const external = href ? { href, label: href } : undefined;
    return {
      about: { title: asText(example.summary) ?? name, html: context.markdown(example.description), external },
      value: included(context, 'dataValue' in example ? example.dataValue : example.value),
      serialized: typeof example.serializedValue === 'string' ? example.serializedValue : undefined,
    };
  });
  return holder.example === undefined ? named : [...named, { about: {}, value: included(context, holder.example) }];
}

function generateOnce(context: Context, media: Json, sender: Sender): unknown {
  const typed = media.itemSchema ?? media.schema;
  if (!typed) return undefined;
  // Many operations share a schema, above all that of their errors.
  const key = `${sender} ${context.origins.get(asObject(typed))?.file} ${stringify(typed)}`;
  if (!context.generated.has(key)) context.generated.set(key, generate(context, typed, sender) ?? undefined);
  const value = context.generated.get(key);
  return media.itemSchema && value !== undefined ? [value] : value;
}

/** For each media type the given examples, and a generated one if none of those is at hand. */
export function collectExamples(context: Context, content: unknown, sender: Sender): Example[] {
  return listEntries(content).flatMap(([mediaType, typed]) => {
    const media = follow(context, typed);
    const examples = listGivenExamples(context, media);
    const generated = examples.some(hasContent) ? undefined : generateOnce(context, media, sender);
    if (generated !== undefined) examples.push({ about: {}, value: generated });
    return examples.map(({ about, value, serialized }) => {
      const data = parseHeld(value, mediaType);
      const schema = Array.isArray(data) ? findBodySchema(media) : (media.itemSchema ?? media.schema);
      const sent = omitUnsent(context, data, schema, sender);
      // The author's serialisation would still hold what was just left out.
      const isWhole = serialized !== undefined && stringify(sent) === stringify(data);
      return { about, mediaType, media, value: sent, serialized: isWhole ? serialized : undefined };
    });
  });
}

function printExample(context: Context, { about, mediaType, media, value, serialized }: Example): ApiCode {
  const label = about.title ?? mediaType;
  const hasValue = value !== undefined && value !== FILE;
  const text = serialized ?? (hasValue ? writeMedia(context, mediaType, value, media.schema) : undefined);
  if (text === undefined) return { ...about, label, language: 'text' };
  if (isJson(mediaType) || /^\P{L}?[[{]/u.test(text)) return { ...about, label, language: 'json', text };
  const language = isXml(mediaType) ? 'xml' : 'text';
  return { ...about, label, language, text, highlighted: highlight(text, language) };
}

/** A file has no example to show. */
export const printExamples = (context: Context, examples: Example[]): ApiCode[] =>
  examples.map((example) => printExample(context, example)).filter(({ title, text }) => title || text !== undefined);
