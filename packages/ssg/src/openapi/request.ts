import type { Context } from './context.ts';
import type { Endpoint } from './endpoint.ts';
import { type Example, FILE, generate, givenExamples, isFile, isJson, offered } from './examples.ts';
import { asList, asObject, inline, isObject, isTrue, type Json, listEntries } from './json.ts';
import { createSampleCredential, listRequirements } from './security.ts';
import { listRootServers, serverUrl } from './servers.ts';
import { follow } from './sources.ts';

export type Pair = [name: string, value: string];

type Body =
  | { kind: 'json'; value: unknown }
  | { kind: 'text'; text: string }
  | { kind: 'file' }
  | { kind: 'form'; fields: Pair[] }
  | { kind: 'multipart'; fields: Pair[]; files: string[] };

/** One call of an operation, before it is written in any language. */
export interface SampleRequest {
  method: string;
  url: string;
  headers: Pair[];
  basic?: Pair;
  body?: Body;
}

const DELIMITERS = new Map([
  ['spaceDelimited', ' '],
  ['pipeDelimited', '|'],
  ['tabDelimited', '\t'],
]);

/** `encodeURIComponent` throws on half a surrogate pair. */
const encode = (text: string): string => encodeURIComponent(text.toWellFormed());

const placeholder = (name: string): string => name.replace(/([a-z])([A-Z])|[^\p{L}\p{N}]+/gu, '$1_$2').toUpperCase();

/** `fetch` refuses a body on the other methods. */
export const takesBody = (method: string): boolean => method !== 'GET' && method !== 'HEAD';

/** A parameter has a schema, or a media type with one; in Swagger and by mistake, it is its own. */
export function findParameterSchema(parameter: Json): unknown {
  const [, media] = listEntries(parameter.content)[0] ?? [];
  return parameter.schema ?? asObject(media).schema ?? parameter;
}

function exampleFor(context: Context, parameter: Json): unknown {
  const schema = findParameterSchema(parameter);
  const [given] = givenExamples(context, asObject(listEntries(parameter.content)[0]?.[1] ?? parameter));
  const value = given ? given.value : generate(context, schema, 'client');
  // A name in capitals says what to put there, and the word "string" does not.
  const isVague =
    !given && /^(string|null)/.test(inline(value)) && offered(context.merge(schema).keywords) === undefined;
  if (isVague || (value === '' && parameter.in === 'path')) return placeholder(inline(parameter.name));
  return parameter.content ? inline(value) : value;
}

const flattenValue = (value: unknown): string[] =>
  (isObject(value) ? Object.entries(value).flat() : asList(value)).map(inline);

/** A value in a query or a form, in its `style`. */
function serializeParameter(
  name: string,
  value: unknown,
  { style = 'form', explode = style === 'form' }: Json,
): Pair[] {
  if (style === 'deepObject' && isObject(value)) {
    return Object.entries(value).flatMap(([key, item]) =>
      serializeParameter(`${name}[${key}]`, item, { style, explode: true }),
    );
  }
  if (!explode) return [[name, flattenValue(value).join(DELIMITERS.get(inline(style)) ?? ',')]];
  if (isObject(value)) return Object.entries(value).map(([key, item]) => [key, inline(item)]);
  return asList(value).map((item) => [name, inline(item)]);
}

function pathSegment(name: string, value: unknown, { style, explode }: Json): string {
  const isSpread = explode && isObject(value);
  const parts = isSpread
    ? listEntries(value).map((entry) => entry.map(inline).map(encode).join('='))
    : flattenValue(value).map(encode);
  if (style === 'label') return `.${parts.join(explode ? '.' : ',')}`;
  if (style !== 'matrix') return parts.join(',');
  const prefix = isSpread ? ';' : `;${encode(name)}=`;
  return prefix + parts.join(explode ? prefix : ',');
}

function createBody(context: Context, mediaType: string, media: Json, value: unknown): Body {
  if (/^multipart\//i.test(mediaType) && isObject(value)) {
    const { properties } = context.merge(media.schema);
    const holdsFile = (schema: unknown): boolean => isFile(context, context.merge(schema).keywords.items ?? schema);
    const files = [...properties.keys()].filter((name) => holdsFile(properties.get(name)));
    const others = Object.entries(value).filter(([name]) => !files.includes(name));
    const fields = others.flatMap(([name, item]) => asList(item).map((part): Pair => [name, inline(part)]));
    return { kind: 'multipart', fields, files };
  }
  if (/x-www-form-urlencoded/i.test(mediaType) && isObject(value)) {
    const findEncoding = (name: string): Json => asObject(asObject(media.encoding)[name]);
    const fields = Object.entries(value).flatMap(([name, item]) =>
      serializeParameter(name, isObject(item) && !findEncoding(name).style ? inline(item) : item, findEncoding(name)),
    );
    return { kind: 'form', fields };
  }
  if (value === undefined || value === FILE) return { kind: 'file' };
  return isJson(mediaType) ? { kind: 'json', value } : { kind: 'text', text: inline(value) };
}

const joined = (pairs: Pair[], separator: string): string =>
  pairs.map((pair) => pair.map(encode).join('=')).join(separator);

/** The credentials and the required parameters, by where they go. */
function sentBy(context: Context, endpoint: Endpoint): (location: string) => Pair[] {
  const requirement = listRequirements(context, endpoint).find((needed) => listEntries(needed).length > 0);
  const sent = listEntries(requirement).flatMap(
    ([name]) => createSampleCredential(context.schemes.get(name)?.scheme ?? {}) ?? [],
  );
  for (const parameter of endpoint.parameters) {
    const location = inline(parameter.in);
    if (location === 'path' || !isTrue(parameter.required)) continue;
    const style = location === 'query' ? parameter : { explode: false };
    const pairs = serializeParameter(inline(parameter.name), exampleFor(context, parameter), style);
    for (const pair of pairs) sent.push({ location, pair });
  }
  return (wanted) => sent.filter(({ location }) => location === wanted).map(({ pair }) => pair);
}

function createUrl(context: Context, endpoint: Endpoint, query: Pair[]): string {
  // Authors add a fragment to tell apart two operations with one method and path.
  let path = endpoint.path.replace(/#.*/s, '').replace(/^\/?/, '/');
  for (const parameter of endpoint.parameters.filter((candidate) => candidate.in === 'path')) {
    const name = inline(parameter.name);
    path = path.replaceAll(`{${name}}`, () => pathSegment(name, exampleFor(context, parameter), parameter));
  }
  if (query.length > 0) path += (path.includes('?') ? '&' : '?') + joined(query, '&');
  const [server] = endpoint.servers.length > 0 ? endpoint.servers : listRootServers(context);
  return (serverUrl(server) + path).replace(/[^!-~]+|["<>\\^`{|}]/g, encode);
}

/** Each header once, and on one line. */
function tidyHeaders(headers: Pair[]): Pair[] {
  const byName = new Map<string, Pair>();
  for (const [name, value] of headers) byName.set(name.toLowerCase(), [name, value.replace(/\s+/g, ' ').trim()]);
  return [...byName.values()];
}

/** The smallest complete call: credentials, the required parameters and the first example of a body. */
export function createSampleRequest(context: Context, endpoint: Endpoint, example?: Example): SampleRequest {
  const { method } = endpoint;
  const sentIn = sentBy(context, endpoint);
  const headers = sentIn('header');
  if (sentIn('cookie').length > 0) headers.push(['Cookie', joined(sentIn('cookie'), '; ')]);

  const content = asObject(follow(context, endpoint.node.requestBody).content);
  const mediaType = example?.mediaType ?? Object.keys(content)[0];
  let body: Body | undefined;
  if (mediaType && takesBody(method) && (example || !isJson(mediaType))) {
    body = createBody(context, mediaType, follow(context, content[mediaType]), example?.value);
    const concrete = isJson(mediaType) ? 'application/json' : 'application/octet-stream';
    if (body.kind !== 'multipart') headers.push(['Content-Type', mediaType.includes('*') ? concrete : mediaType]);
  }
  const url = createUrl(context, endpoint, sentIn('query'));
  return { method, url, headers: tidyHeaders(headers), basic: sentIn('basic')[0], body };
}
