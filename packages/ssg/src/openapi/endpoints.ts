import { claim, isUsable, slugify } from './anchors.ts';
import { checkKeys, METHODS } from './checks.ts';
import type { Context } from './context.ts';
import type { Endpoint } from './endpoint.ts';
import { asList, asText, isObject, type Json, listMembers } from './json.ts';
import { follow, warn } from './sources.ts';
import { upgradeOperation } from './swagger.ts';

const LOCATIONS = ['path', 'query', 'header', 'cookie', 'body', 'formData'];

function mergeParameters(context: Context, item: Json, operation: Json): Json[] {
  const byName = new Map<string, Json>();
  for (const typed of [...asList(item.parameters), ...asList(operation.parameters)]) {
    const parameter = follow(context, typed);
    const name = asText(parameter.name);
    const locations = context.isSwagger ? LOCATIONS : LOCATIONS.slice(0, 4);
    checkKeys(context, parameter, 'parameter');
    if (name && locations.some((location) => location === parameter.in)) {
      byName.set(`${parameter.in} ${name}`, parameter);
    } else if (!parameter.$ref) {
      const hint = `It needs a "name", and an "in" that is one of: ${locations.join(', ')}.`;
      warn(context, isObject(typed) ? parameter : operation, 'in', 'This parameter is left out.', hint);
    }
  }
  return [...byName.values()];
}

/** Declares the `{names}` in a path that the author did not. */
function undeclared(context: Context, path: string, operation: Json, parameters: Json[]): Json[] {
  const names = [...path.matchAll(/\{([^{}]+)\}/g)].map(([, name]) => name);
  const missing = names.filter(
    (name) => !parameters.some((known) => known.in === 'path' && asText(known.name) === name),
  );
  for (const name of missing)
    warn(context, operation, 'parameters', `The path parameter "${name}" of ${path} is not declared.`);
  return missing.map((name) => ({ name, in: 'path', type: 'string' }));
}

/** The operations in a map of paths, of webhooks or of a callback's URLs. */
export function endpointsIn(context: Context, paths: unknown, kind: Endpoint['kind']): Endpoint[] {
  return listMembers(follow(context, paths)).flatMap(([path, typed]) => {
    const item = follow(context, typed);
    checkKeys(context, item, 'path');
    return listMembers(item).flatMap(([key, value]) => {
      if (!METHODS.has(key.toLowerCase())) return [];
      if (!isObject(value)) warn(context, item, key, `The operation ${key.toUpperCase()} ${path} is empty.`);
      const operation = follow(context, value);
      checkKeys(context, operation, 'operation');
      const parameters = mergeParameters(context, item, operation);
      if (kind === 'operation') parameters.push(...undeclared(context, path, operation, parameters));
      const node = { summary: item.summary, description: item.description, ...operation };
      const origin = context.origins.get(operation);
      const servers = asList(operation.servers ?? item.servers);
      const endpoint = { kind, method: key.toUpperCase(), path, anchor: '', node, parameters, servers };
      if (context.isSwagger) upgradeOperation(context, endpoint);
      if (origin) context.origins.set(endpoint.node, origin);
      return endpoint;
    });
  });
}

/** Operation ids choose first, so that nothing else in a description can move a link to one. */
export function assignAnchors(context: Context, endpoints: Endpoint[]): void {
  const { anchors } = context;
  for (const endpoint of endpoints) {
    const id = asText(endpoint.node.operationId);
    if (!id) continue;
    if (endpoint.kind !== 'callback' && anchors.aliases.has(`operation/${id}`)) {
      warn(context, endpoint.node, 'operationId', `The operationId "${id}" is used twice; links lead to the first.`);
    } else if (isUsable(id) && !anchors.taken.has(id)) {
      endpoint.anchor = claim(anchors, id);
      anchors.aliases.set(`operation/${id}`, id);
    }
  }
  for (const endpoint of endpoints.filter(({ anchor }) => !anchor)) {
    endpoint.anchor = claim(anchors, slugify(`${endpoint.method} ${endpoint.path}`));
    const alias = `operation/${asText(endpoint.node.operationId) ?? ''}`;
    if (!anchors.aliases.has(alias)) anchors.aliases.set(alias, endpoint.anchor);
  }
}
