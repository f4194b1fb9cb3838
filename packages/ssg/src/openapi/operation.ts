import type { ApiBody, ApiCode, ApiField, ApiLink, ApiOperation, ApiResponse } from '../../../shared/src/api.ts';
import { highlight } from '../markdown/highlight.ts';
import { checkKeys } from './checks.ts';
import { colour } from './colour.ts';
import type { Context } from './context.ts';
import type { Endpoint } from './endpoint.ts';
import { assignAnchors, endpointsIn } from './endpoints.ts';
import { collectExamples, type Example, exampleCode, FILE, givenExamples } from './examples.ts';
import { exampleFact, toFacts } from './facts.ts';
import { asList, asObject, asText, isTrue, type Json, listEntries, listMembers } from './json.ts';
import { safeUrl } from './markdown.ts';
import type { Sender } from './merge.ts';
import { createSampleRequest, findParameterSchema, takesBody } from './request.ts';
import { LANGUAGES } from './samples.ts';
import { describeSecurity } from './security.ts';
import { typedUrl } from './servers.ts';
import { follow, included } from './sources.ts';
import { buildSchemaTree, type TreeOptions } from './tree.ts';

const LOCATIONS = ['path', 'query', 'header', 'cookie'] as const;
/** How far a body spells out the named schemas in it. A reader who writes a request needs more of them. */
const REQUEST_ROWS = 80;
const RESPONSE_ROWS = 50;

export function readExternalDocs({ externalDocs }: Json): ApiLink | undefined {
  const { url, description } = asObject(externalDocs);
  const href = safeUrl(url);
  return href ? { href, label: asText(description) ?? href } : undefined;
}

function parameterView(context: Context, name: string, parameter: Json): ApiField {
  const row = buildSchemaTree(context, findParameterSchema(parameter), { sender: 'either', rows: 20 });
  const explode = typeof parameter.explode === 'boolean' ? `explode=${parameter.explode}` : undefined;
  const isCompound = row.type.endsWith('[]') || row.fields !== undefined;
  const facts = toFacts({
    style: isCompound ? [asText(parameter.style), explode].filter(Boolean).join(', ') : undefined,
    mediaType: listEntries(parameter.content)[0]?.[0],
    example: row.values ? undefined : exampleFact(givenExamples(context, parameter)[0]?.value),
  });
  if (isTrue(parameter.required) || parameter.in === 'path') row.flags.unshift('required');
  if (isTrue(parameter.deprecated) && !row.flags.includes('deprecated')) row.flags.push('deprecated');
  return {
    ...row,
    name,
    html: context.markdown(parameter.description) ?? row.html,
    facts: [...row.facts.filter((fact) => !facts.some((own) => own.name === fact.name)), ...facts],
  };
}

function describeBodies(context: Context, content: unknown, options: TreeOptions): ApiBody[] {
  const bodies = new Map<unknown, ApiBody>();
  for (const [mediaType, typed] of listEntries(content)) {
    const media = follow(context, typed);
    checkKeys(context, media, 'body');
    const key = included(context, media.schema);
    const body = bodies.get(key) ?? {
      mediaTypes: [],
      schema: key ? buildSchemaTree(context, media.schema, options) : undefined,
    };
    body.mediaTypes.push(mediaType);
    bodies.set(key, body);
  }
  return [...bodies.values()];
}

const printExamples = (examples: Example[]): ApiCode[] =>
  examples.filter(({ value }) => value !== FILE).map(exampleCode);

function describeResponses(context: Context, node: Json, sender: Sender): ApiResponse[] {
  const shown = new Set<string>();
  const responses = listMembers(follow(context, node.responses));
  return responses.map(([status, typed]) => {
    const response = follow(context, typed);
    checkKeys(context, response, 'body');
    // Errors mostly share one schema: it is a link, and an example of it is shown once.
    const isMain = /^[123]/.test(status) || responses.length === 1;
    const options = isMain ? { sender, rows: RESPONSE_ROWS } : { sender, rows: 0, rootRows: 0 };
    const examples: ApiCode[] = [];
    for (const example of printExamples(collectExamples(context, response.content, sender))) {
      if (!shown.has(example.code)) examples.push(example);
      shown.add(example.code);
    }
    return {
      status,
      html: context.markdown(response.description),
      headers: listEntries(response.headers).map(([name, header]) =>
        parameterView(context, name, follow(context, header)),
      ),
      bodies: describeBodies(context, response.content, options),
      examples,
    };
  });
}

/** The author's own samples come first, and replace ours of the same name. */
function createSamples(context: Context, endpoint: Endpoint, example?: Example): ApiCode[] {
  const samples = new Map<string, ApiCode>();
  for (const typed of asList(endpoint.node['x-codeSamples'] ?? endpoint.node['x-code-samples'])) {
    const { lang, label = lang, source } = follow(context, typed);
    const [name, text] = [asText(label), asText(included(context, source))];
    const language = asText(lang)?.toLowerCase() ?? 'text';
    if (name && text) samples.set(name.toLowerCase(), { label: name, language, code: highlight(text, language) });
  }
  const request = createSampleRequest(context, endpoint, example);
  for (const { label, language, write } of LANGUAGES) {
    if (!samples.has(label.toLowerCase()))
      samples.set(label.toLowerCase(), { label, language, code: colour(write(request)) });
  }
  return [...samples.values()];
}

function describeCallbacks(context: Context, { node, kind }: Endpoint): ApiOperation[] {
  // A callback's own callbacks could lead back to it.
  if (kind === 'callback') return [];
  return listEntries(node.callbacks).flatMap(([name, callback]) => {
    const endpoints = endpointsIn(context, callback, 'callback');
    assignAnchors(context, endpoints);
    return endpoints.map((endpoint) => operationView(context, endpoint, name));
  });
}

/** `createSiteDeploy` as `Create site deploy`. */
function inWords(id: string): string {
  const words = id
    .replace(/(?<=[a-z\d])[A-Z](?![A-Z])/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/[_-]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function operationView(context: Context, endpoint: Endpoint, name?: string): ApiOperation {
  const { kind, method, path, anchor, node } = endpoint;
  const isCall = kind === 'operation';
  const [sender, responder]: [Sender, Sender] = isCall ? ['client', 'api'] : ['api', 'client'];
  const operationId = asText(node.operationId);
  const body = follow(context, node.requestBody);
  checkKeys(context, body, 'body');
  const examples = collectExamples(context, body.content, sender);
  const isInSamples = isCall && takesBody(method);

  const parameters = LOCATIONS.map((location) => ({
    location,
    fields: endpoint.parameters
      .filter((parameter) => parameter.in === location)
      .map((parameter) => parameterView(context, asText(parameter.name) ?? '', parameter)),
  }));
  const request = {
    required: isTrue(body.required),
    html: context.markdown(body.description),
    bodies: describeBodies(context, body.content, { sender, rows: REQUEST_ROWS }),
  };
  return {
    kind,
    method,
    path,
    anchor,
    operationId,
    title: asText(node.summary) ?? name ?? (operationId ? inWords(operationId) : path),
    deprecated: isTrue(node.deprecated),
    html: context.markdown(node.description),
    externalDocs: readExternalDocs(node),
    servers: endpoint.servers.map(typedUrl),
    security: describeSecurity(context, endpoint),
    parameters: parameters.filter(({ fields }) => fields.length > 0),
    request: request.html || request.bodies.length > 0 ? request : undefined,
    responses: describeResponses(context, node, responder),
    callbacks: describeCallbacks(context, endpoint),
    samples: isCall ? createSamples(context, endpoint, examples[0]) : [],
    examples: printExamples(isInSamples ? examples.slice(1) : examples),
  };
}
