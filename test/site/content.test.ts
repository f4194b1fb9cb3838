// The docs and posts must agree with the API description, and the description with itself. Needs no build.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';

interface Description {
  paths: Record<string, Record<string, { operationId: string }>>;
  webhooks: Record<string, { post: { operationId: string } }>;
  components: { schemas: { EventType: { enum: string[] }; Problem: { properties: { code: { enum: string[] } } } } };
}

interface Call {
  method: string;
  path: string;
  body?: string;
}

const content = fileURLToPath(new URL('../../content/', import.meta.url));
const read = (file: string) => readFileSync(join(content, file), 'utf8');
const api: Description = parse(read('openapi.yaml'));
const pagesIn = (folder: string) =>
  readdirSync(join(content, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.mdx?$/.test(name))
    .map((name) => ({ file: join(folder, name), text: read(join(folder, name)) }));
const currentPages = [...pagesIn('docs'), ...pagesIn('blog')];
const allPages = [...currentPages, ...pagesIn('versioned_docs')];

/** Every object in a document, with the keys that lead to it. */
function* objectsIn(value: unknown, keys: string[] = []): Generator<[Record<string, unknown>, string[]]> {
  if (typeof value !== 'object' || value === null) return;
  yield [value as Record<string, unknown>, keys];
  for (const [key, child] of Object.entries(value)) yield* objectsIn(child, [...keys, key]);
}

// Not strict, because the schemas lie inside a document whose other keys are not JSON Schema.
const ajv = new Ajv2020({ strict: false, allErrors: true });
addFormats(ajv);
ajv.addSchema(api, 'api');

/** What is wrong with a value, by the schema that the keys lead to. */
function violations(keys: string[], value: unknown): string[] {
  const pointer = keys.map((key) => encodeURIComponent(key.replaceAll('~', '~0').replaceAll('/', '~1'))).join('/');
  const validate = ajv.getSchema(`api#/${pointer}`);
  if (!validate) return [`${keys.join(' ')}: no such schema`];
  return validate(value) ? [] : [`${keys.join(' ')}: ${ajv.errorsText(validate.errors)}`];
}

/** The examples of all media types, parameters and headers. */
function examplesIn(description: Description) {
  return [...objectsIn(description)].flatMap(([node, keys]) => {
    if (!node.schema) return [];
    const named = Object.values((node.examples ?? {}) as Record<string, { value: unknown }>).map(({ value }) => value);
    return [...('example' in node ? [node.example] : []), ...named].map((value) => ({ keys, value }));
  });
}

const badExamples = (description: Description) =>
  examplesIn(description).flatMap(({ keys, value }) => violations([...keys, 'schema'], value));

/** The requests that a page names, as `METHOD /path` or as a curl command. */
function callsIn(text: string): Call[] {
  const calls: Call[] = [];
  for (const [, method = '', path = ''] of text.matchAll(/\b(GET|POST|PUT|PATCH|DELETE) (\/[\w{}/-]*)/g)) {
    calls.push({ method, path });
  }
  // A command runs to the end of its line, except after a backslash or inside single quotes.
  for (const [command] of text.matchAll(/\bcurl (?=[-"']|https:)(?:\\\n|'[^']*'|[^\n])*/g)) {
    const path = command.match(/https:\/\/api\.[\w.]*example\.com(\/[^\s"'?]*)/)?.[1];
    if (!path) continue;
    const method = command.match(/-X (\w+)/)?.[1] ?? (/ (--json|--data|-d|-F)\b/.test(command) ? 'POST' : 'GET');
    calls.push({ method, path, body: command.match(/--json '([^']*)'/)?.[1] });
  }
  return calls;
}

/** The described path for a call. A parameter matches its own name or an id such as `clm_7Hq2xK`. */
function templateOf({ method, path }: Call): string | undefined {
  return Object.keys(api.paths).find((template) => {
    const pattern = template.replace(/\{(\w+)\}/g, '(\\{$1\\}|[a-z]{3}_\\w+)');
    return new RegExp(`^${pattern}$`).test(path) && api.paths[template]?.[method.toLowerCase()];
  });
}

const unknownEndpoints = (text: string) =>
  callsIn(text)
    .filter((call) => !templateOf(call))
    .map(({ method, path }) => `${method} ${path}`);

const badBodies = (text: string) =>
  callsIn(text).flatMap((call) => {
    const template = templateOf(call);
    if (!template || !call.body) return [];
    const keys = ['paths', template, call.method.toLowerCase(), 'requestBody', 'content', 'application/json', 'schema'];
    return violations(keys, JSON.parse(call.body));
  });

const fieldNames = new Set([...objectsIn(api)].flatMap(([node]) => Object.keys(node.properties ?? {})));

/** Every quoted `lower.case` name is taken for an event, unless it is a file name or a path of fields. */
const eventsIn = (text: string) =>
  [...text.matchAll(/(?<=[`"'])[a-z_]+\.[a-z_]+(?=[`"'])/g)]
    .map(([name]) => name)
    .filter((name) => !/\.(csv|js|pdf|py|sh)$/.test(name))
    .filter((name) => name in api.webhooks || !name.split('.').every((part) => fieldNames.has(part)));

const unknownEvents = (text: string) => eventsIn(text).filter((name) => !(name in api.webhooks));

const operationIds = [...Object.values(api.paths), ...Object.values(api.webhooks)].flatMap((item) =>
  Object.values(item).map(({ operationId }) => operationId),
);

const unknownOperations = (text: string) =>
  [...text.matchAll(/\/openapi\/#([\w-]+)/g)].map(([, id = '']) => id).filter((id) => !operationIds.includes(id));

const findings = (pages: typeof allPages, check: (text: string) => string[]) =>
  pages.flatMap(({ file, text }) => check(text).map((finding) => `${file}: ${finding}`));

describe('the API description', () => {
  test('has examples that validate against their schemas', () => {
    expect(examplesIn(api).length).toBeGreaterThan(100);
    expect(badExamples(api)).toEqual([]);
  });

  test('gives every operation its own camelCase id', () => {
    expect(operationIds).toEqual([...new Set(operationIds)]);
    expect(operationIds.filter((id) => !/^[a-z][A-Za-z]+$/.test(id))).toEqual([]);
  });

  test('has a webhook for every event type', () => {
    expect(Object.keys(api.webhooks)).toEqual(api.components.schemas.EventType.enum);
  });
});

describe('the docs and posts', () => {
  test('name only endpoints that exist', () => {
    expect(allPages.flatMap(({ text }) => callsIn(text)).length).toBeGreaterThan(100);
    expect(findings(allPages, unknownEndpoints)).toEqual([]);
  });

  test('name only events that exist', () => {
    expect(findings(allPages, unknownEvents)).toEqual([]);
  });

  test('link only to operations that exist', () => {
    expect(findings(allPages, unknownOperations)).toEqual([]);
  });

  // The description is of the current version, and the frozen docs differ from it in some fields.
  test('send request bodies that the current version accepts', () => {
    expect(findings(currentPages, badBodies)).toEqual([]);
  });

  test('explain every event and every error code', () => {
    const events = pagesIn('docs/webhooks').flatMap(({ text }) => eventsIn(text));
    expect(Object.keys(api.webhooks).filter((name) => !events.includes(name))).toEqual([]);

    const guide = read('docs/api/getting-started.mdx');
    const codes = [...guide.matchAll(/^\| \d{3} \| `(\w+)`/gm)].map(([, code]) => code);
    expect(codes.toSorted()).toEqual(api.components.schemas.Problem.properties.code.enum.toSorted());
  });
});
