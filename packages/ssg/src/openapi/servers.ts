import type { ApiOverview } from '../../../shared/src/api.ts';
import type { Context } from './context.ts';
import { asList, asObject, asText, inline, listEntries } from './json.ts';
import { upgradeServers } from './swagger.ts';
import { buildSchemaTree } from './tree.ts';

/** Stands in when a description names no host. */
const UNKNOWN_HOST = 'https://api.example.com';

export const listRootServers = ({ root, isSwagger }: Context): unknown[] =>
  isSwagger ? upgradeServers(root) : asList(root.servers);

export const typedUrl = (server: unknown): string => asText(asObject(server).url) ?? asText(server) ?? '';

/** An absolute URL without a final slash, with each variable at its default. */
export function serverUrl(server: unknown): string {
  const variables = new Map(listEntries(asObject(server).variables));
  const url = typedUrl(server).replace(/\{([^{}]+)\}/g, (_, name: string) =>
    inline(asObject(variables.get(name)).default ?? name.toUpperCase()),
  );
  if (url.includes('://')) return url.replace(/\/$/, '');
  const isHost = /^(\/\/|[\w-]+(\.[\w-]+|:\d+))/.test(url);
  return `${isHost ? 'https:/' : UNKNOWN_HOST}/${url.replace(/^\.?\/*/, '')}`.replace(/\/$/, '');
}

export function serverViews(context: Context): ApiOverview['servers'] {
  return listRootServers(context).map((server) => ({
    url: typedUrl(server),
    html: context.markdown(asObject(server).description),
    variables: listEntries(asObject(server).variables).map(([name, variable]) => ({
      ...buildSchemaTree(context, { ...asObject(variable), type: 'string' }, { sender: 'either', rows: 0 }),
      name,
    })),
  }));
}
