import type { ApiField, ApiOperation, ApiScheme } from '../../../shared/src/api.ts';
import { didYouMean } from '../diagnostic.ts';
import { claim, slugOf } from './anchors.ts';
import type { Context } from './context.ts';
import type { Endpoint } from './endpoints.ts';
import { toFacts } from './facts.ts';
import { entriesOf, type Json, listOf, membersOf, objectOf, textOf, textsOf } from './json.ts';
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
  for (const [name, scheme] of entriesOf(follow(context, typed))) {
    const anchor = claim(context.anchors, `auth-${slugOf(name)}`);
    context.schemes.set(name, { scheme: follow(context, scheme), anchor });
  }
}

/** Where a scheme's credential goes, with a placeholder for its value. */
export function credentialOf(scheme: Json): { location: string; pair: [string, string] } | undefined {
  const type = textOf(scheme.type);
  const http = capitalised(textOf(scheme.scheme) ?? 'bearer');
  if (!type || type === 'mutualTLS') return undefined;
  if (type === 'apiKey')
    return { location: textOf(scheme.in) ?? 'header', pair: [textOf(scheme.name) ?? 'key', 'YOUR_API_KEY'] };
  if (http === 'Basic') return { location: 'basic', pair: ['USERNAME', 'PASSWORD'] };
  return { location: 'header', pair: ['Authorization', `${http} YOUR_TOKEN`] };
}

/** The API's own requirements do not hold for the calls that it makes. */
export const requirementsOf = (context: Context, { node, kind }: Endpoint): unknown[] =>
  listOf(node.security ?? (kind === 'operation' ? context.root.security : undefined));

export function securityOf(context: Context, endpoint: Endpoint): ApiOperation['security'] {
  return requirementsOf(context, endpoint).map((requirement) =>
    entriesOf(requirement).map(([label, scopes]) => {
      const known = context.schemes.get(label);
      if (!known) {
        const hint = didYouMean(label, context.schemes.keys());
        warn(context, objectOf(requirement), label, `The security scheme "${label}" is not defined.`, hint);
      }
      return { label, href: known && `#${known.anchor}`, scopes: textsOf(scopes) };
    }),
  );
}

function usageOf(scheme: Json): string | undefined {
  const credential = credentialOf(scheme);
  if (!credential) return undefined;
  const { location, pair } = credential;
  if (location === 'basic') return `Authorization: Basic base64(${pair.join(':')})`;
  if (location === 'header') return pair.join(': ');
  return (location === 'cookie' ? 'Cookie: ' : '?') + pair.join('=');
}

function flowView(context: Context, name: string, flow: Json): ApiField {
  const facts = toFacts({
    authorizationUrl: textOf(flow.authorizationUrl),
    tokenUrl: textOf(flow.tokenUrl),
    refreshUrl: textOf(flow.refreshUrl),
  });
  const values = entriesOf(flow.scopes).map(([value, text]) => ({ value, html: context.markdown(text) }));
  return { name, type: '', flags: [], facts, values };
}

export function schemeViews(context: Context): ApiScheme[] {
  return [...context.schemes].map(([title, { scheme, anchor }]) => {
    const type = textOf(scheme.type) ?? '';
    const facts = toFacts({ format: textOf(scheme.bearerFormat), openIdConnectUrl: textOf(scheme.openIdConnectUrl) });
    const flows = membersOf(scheme.flows).map(([name, flow]) => flowView(context, name, objectOf(flow)));
    return {
      anchor,
      title,
      type: TYPE_NAMES.get(type) ?? `HTTP ${capitalised(textOf(scheme.scheme) ?? '')}`,
      html: context.markdown(scheme.description),
      usage: usageOf(scheme),
      details: facts.length > 0 ? [{ type: '', flags: [], facts }, ...flows] : flows,
    };
  });
}
