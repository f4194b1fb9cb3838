import { distance } from 'fastest-levenshtein';
import { fail } from '../diagnostic.ts';
import { asText, type Json } from './json.ts';
import { locate, type Sources, warn } from './sources.ts';

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

export const METHODS = words('get put post delete options head patch trace query');

const SCHEMA = `type format title description default example examples enum const nullable readOnly writeOnly deprecated
  properties required additionalProperties patternProperties items prefixItems allOf oneOf anyOf discriminator minimum
  maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength pattern minItems maxItems uniqueItems
  minProperties maxProperties`;

const KEYS = {
  root: words('openapi swagger info servers paths webhooks components security tags definitions basePath schemes'),
  path: words(`summary description servers parameters ${[...METHODS].join(' ')}`),
  operation: words(`tags summary description operationId parameters requestBody responses callbacks deprecated security
    servers consumes produces schemes externalDocs`),
  parameter: words(`name schema content style explode ${SCHEMA}`),
  body: words('description content required headers schema examples example links encoding'),
  schema: words(SCHEMA),
};

/** A misspelt key would silently drop what it holds. Other unknown keys are somebody's extension. */
export function checkKeys(sources: Sources, node: Json, kind: keyof typeof KEYS): void {
  for (const key of Object.keys(node)) {
    if (KEYS[kind].has(key) || key.length < 4 || /^(x-|\$)/.test(key)) continue;
    const tolerance = key.length > 6 ? 2 : 1;
    const meant = [...KEYS[kind]].find((known) => distance(known.toLowerCase(), key.toLowerCase()) <= tolerance);
    if (meant && !(meant in node) && !METHODS.has(key.toLowerCase())) {
      warn(sources, node, key, `"${key}" means nothing here, and is ignored.`, `Did you mean "${meant}"?`);
    }
  }
}

/** The name and version of the format, such as `OpenAPI 3.1.0`. */
export function detectSpecification(sources: Sources): string {
  const { root, file } = sources;
  const openapi = asText(root.openapi);
  const swagger = asText(root.swagger);
  checkKeys(sources, root, 'root');
  if (swagger && /^2(\.0)*$/.test(swagger)) return 'Swagger 2.0';
  if (openapi && /^3(\.|$)/.test(openapi)) {
    if (/^3\.[2-9]/.test(openapi)) warn(sources, root, 'openapi', `OpenAPI ${openapi} is read as 3.1.`);
    return `OpenAPI ${openapi}`;
  }
  const version = openapi ?? swagger;
  const hint = 'A description begins with "openapi: 3.1.0", "openapi: 3.0.3" or "swagger: \'2.0\'".';
  if (!version) fail({ file, line: 1 }, 'This file is not an OpenAPI description.', hint);
  fail(locate(sources, root, openapi ? 'openapi' : 'swagger'), `Version ${version} of OpenAPI is not supported.`, hint);
}
