import type { ApiField, ApiOperation, ApiScheme } from '../../../shared/src/api.ts';
import { didYouMean } from '../diagnostic.ts';
import { claim, slugify } from './anchors.ts';
import type { Context } from './context.ts';
import type { Endpoint } from './endpoint.ts';
import { toFacts } from './facts.ts';
import { asList, asObject, asText, asTexts, type Json, listEntries, listMembers } from './json.ts';
import { follow, warn } from './sources.ts';
import { upgradeSchemes } from './swagger.ts';

const TYPE_NAMES = new Map([
  ['apiKey', 'API key'],
  ['oauth2', 'OAuth 2.0'],
  ['openIdConnect', 'OpenID Connect'],
  ['mutualTLS', 'Mutual TLS'],
]);

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();

export function addSchemes(context: Context): void {
  const { root, isSwagger } = context;
  const typed = isSwagger ? upgradeSchemes(root.securityDefinitions) : follow(context, root.components).securitySchemes;
  for (const [name, scheme] of listEntries(follow(context, typed))) {
    const anchor = claim(context.anchors, `auth-${slugify(name)}`);
    context.schemes.set(name, { scheme: follow(context, scheme), anchor });
  }
}

/** Where a scheme's credential goes, with a placeholder for its value. */
export function createSampleCredential(scheme: Json): { location: string; pair: [string, string] } | undefined {
  const type = asText(scheme.type);
  const http = capitalised(asText(scheme.scheme) ?? 'bearer');
  if (!type || type === 'mutualTLS') return undefined;
  if (type === 'apiKey')
    return { location: asText(scheme.in) ?? 'header', pair: [asText(scheme.name) ?? 'key', 'YOUR_API_KEY'] };
  if (http === 'Basic') return { location: 'basic', pair: ['USERNAME', 'PASSWORD'] };
  return { location: 'header', pair: ['Authorization', `${http} YOUR_TOKEN`] };
}

/** The API's own requirements do not hold for the calls that it makes. */
export const listRequirements = (context: Context, { node, kind }: Endpoint): unknown[] =>
  asList(node.security ?? (kind === 'operation' ? context.root.security : undefined));

export function describeSecurity(context: Context, endpoint: Endpoint): ApiOperation['security'] {
  return listRequirements(context, endpoint).map((requirement) =>
    listEntries(requirement).map(([label, scopes]) => {
      const known = context.schemes.get(label);
      if (!known) {
        const hint = didYouMean(label, context.schemes.keys());
        warn(context, asObject(requirement), label, `The security scheme "${label}" is not defined.`, hint);
      }
      return { label, href: known && `#${known.anchor}`, scopes: asTexts(scopes) };
    }),
  );
}

function describeUsage(scheme: Json): string | undefined {
  const credential = createSampleCredential(scheme);
  if (!credential) return undefined;
  const { location, pair } = credential;
  if (location === 'basic') return `Authorization: Basic base64(${pair.join(':')})`;
  if (location === 'header') return pair.join(': ');
  return (location === 'cookie' ? 'Cookie: ' : '?') + pair.join('=');
}

function flowView(context: Context, name: string, flow: Json): ApiField {
  const facts = toFacts({
    authorizationUrl: asText(flow.authorizationUrl),
    tokenUrl: asText(flow.tokenUrl),
    refreshUrl: asText(flow.refreshUrl),
  });
  const values = listEntries(flow.scopes).map(([value, text]) => ({ value, html: context.markdown(text) }));
  return { name, type: '', flags: [], facts, values };
}

export function schemeViews(context: Context): ApiScheme[] {
  return [...context.schemes].map(([title, { scheme, anchor }]) => {
    const type = asText(scheme.type) ?? '';
    const facts = toFacts({ format: asText(scheme.bearerFormat), openIdConnectUrl: asText(scheme.openIdConnectUrl) });
    const flows = listMembers(scheme.flows).map(([name, flow]) => flowView(context, name, asObject(flow)));
    return {
      anchor,
      title,
      type: TYPE_NAMES.get(type) ?? `HTTP ${capitalised(asText(scheme.scheme) ?? '')}`,
      html: context.markdown(scheme.description),
      usage: describeUsage(scheme),
      details: facts.length > 0 ? [{ type: '', flags: [], facts }, ...flows] : flows,
    };
  });
}
