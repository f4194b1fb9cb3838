import { placeOf } from '../config/text.ts';
import { decodeUrl, encodePath, isExternal, splitUrl, tryRoute } from '../config/url.ts';
import { error, graded } from '../diagnostic.ts';
import type { Reader } from './section.ts';
import type { DocsSpace, Redirect, Route } from './types.ts';
import { pathInVersion } from './versions.ts';

function written({ config }: Reader, routes: Map<string, Route>): Redirect[] {
  const fromConfig = config.redirects.flatMap(({ from, to }) =>
    from.map((one) => ({ from: one, to, place: placeOf(config.file, 'redirects', one) })),
  );
  // Freezing copies front matter, so the version that readers get by default speaks first.
  const isLater = (route: Route): number => Number(route.kind === 'doc' && !route.version.isLast);
  const seen = new Set<string>();
  const fromPages = [...routes.values()]
    .sort((a, b) => isLater(a) - isLater(b))
    .flatMap((route) => {
      if (!('page' in route)) return [];
      const { file, frontMatter } = route.page.source;
      return (frontMatter.redirect_from ?? []).flatMap((from) => {
        if (seen.has(from) && isLater(route)) return [];
        seen.add(from);
        return { from, to: encodePath(route.path), place: placeOf(file, 'redirect_from', from) };
      });
    });
  return [...fromConfig, ...fromPages];
}

/** Where readers land by cutting a URL short: `/`, and the top of each version. */
function implied(routes: Map<string, Route>, spaces: DocsSpace[], hasStaticHome: boolean): [string, string][] {
  const [firstSpace] = spaces;
  const anyList =
    [...routes.values()].find(({ kind }) => kind === 'posts' || kind === 'api') ?? [...routes.values()][0];
  const home = firstSpace ? pathInVersion(firstSpace.last) : anyList?.path;
  const tops = spaces.flatMap(({ versions }) =>
    versions.map((version): [string, string] => [version.path, pathInVersion(version)]),
  );
  return [...tops, ['/', home ?? '/'] as [string, string]].filter(
    ([from, to]) => from !== to && !(from === '/' && hasStaticHome),
  );
}

export function readRedirects(
  reader: Reader,
  routes: Map<string, Route>,
  spaces: DocsSpace[],
  hasStaticHome: boolean,
): Map<string, Redirect> {
  const { config, diagnostics } = reader;
  const redirects = new Map<string, Redirect>();
  for (const { from: typed, to, place } of written(reader, routes)) {
    const from = isExternal(typed) ? undefined : tryRoute(decodeUrl(splitUrl(typed).path));
    if (!from) {
      diagnostics.push(
        error(
          place,
          `The redirect from "${typed}" leads out of the site.`,
          'Give a path within the site, such as /old-page.',
        ),
      );
    } else if (routes.has(from) || redirects.has(from)) {
      const owner = routes.has(from) ? 'a page' : 'another redirect';
      diagnostics.push(
        ...graded(
          config.onDuplicateRoutes,
          place,
          `The redirect from ${from} is left out: ${owner} has that route.`,
          'Remove one of them.',
        ),
      );
    } else {
      redirects.set(from, { from, to, place });
    }
  }
  for (const [from, to] of implied(routes, spaces, hasStaticHome)) {
    if (!routes.has(from) && !redirects.has(from)) redirects.set(from, { from, to: encodePath(to), place: {} });
  }
  return redirects;
}
