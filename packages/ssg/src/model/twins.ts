import { joinRoute } from '../../../shared/src/urls.ts';
import type { Route, RouteTable, Version } from './types.ts';
import { pathInVersion } from './versions.ts';

/** The route of the same page in another version of its docs, else of that version's main doc. */
export function findTwin({ routes }: RouteTable, route: Route, version: Version): string {
  if (!('version' in route) || route.version.space.id !== version.space.id) return pathInVersion(version);
  if (route.kind === 'doc') return pathInVersion(version, route.page.id);
  // A generated page has no id, but the same route below its version's.
  const twin = routes.get(joinRoute(version.path, route.path.slice(route.version.path.length)));
  return twin?.kind === route.kind && twin.version === version ? twin.path : pathInVersion(version);
}
