import type { ApiOverview } from '../../../shared/src/api.ts';
import type { Context } from './context.ts';
import { entriesOf, inline, listOf, objectOf, textOf } from './json.ts';
import { upgradeServers } from './swagger.ts';
import { treeOf } from './tree.ts';

/** Stands in when a description names no host. */
const UNKNOWN_HOST = 'https://api.example.com';

export const serversOf = ({ root, isSwagger }: Context): unknown[] =>
  isSwagger ? upgradeServers(root) : listOf(root.servers);

export const typedUrl = (server: unknown): string => textOf(objectOf(server).url) ?? textOf(server) ?? '';

/** An absolute URL without a final slash, with each variable at its default. */
export function serverUrl(server: unknown): string {
  const variables = new Map(entriesOf(objectOf(server).variables));
  const url = typedUrl(server).replace(/\{([^{}]+)\}/g, (_, name: string) =>
    inline(objectOf(variables.get(name)).default ?? name.toUpperCase()),
  );
  if (url.includes('://')) return url.replace(/\/$/, '');
  const isHost = /^(\/\/|[\w-]+(\.[\w-]+|:\d+))/.test(url);
  return `${isHost ? 'https:/' : UNKNOWN_HOST}/${url.replace(/^\.?\/*/, '')}`.replace(/\/$/, '');
}

export function serverViews(context: Context): ApiOverview['servers'] {
  return serversOf(context).map((server) => ({
    url: typedUrl(server),
    html: context.markdown(objectOf(server).description),
    variables: entriesOf(objectOf(server).variables).map(([name, variable]) => ({
      ...treeOf(context, { ...objectOf(variable), type: 'string' }, { sender: 'either', rows: 0 }),
      name,
    })),
  }));
}
