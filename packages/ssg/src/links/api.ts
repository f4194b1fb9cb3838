import { escapeHtml, unescapeHtml } from '../../../shared/src/html.ts';
import { decodeUrl, hrefOf, isExternal } from '../../../shared/src/urls.ts';
import { findPlace } from '../input/text.ts';
import type { Route } from '../model/types.ts';
import type { Findings } from '../render/findings.ts';
import type { Renderer } from '../render/renderer.ts';
import { optionalHref } from './resolve.ts';
import { originOf } from './targets.ts';

/**
 * Resolves the links and images in an API description as those of a doc. A description is often written
 * for another site too, so one that leads nowhere here is taken out with a warning, and fails no build.
 */
export function resolveApiLinks(
  { config, resolve }: Renderer,
  route: Extract<Route, { kind: 'api' }>,
  html: string,
  findings: Findings,
): string {
  const own = hrefOf(config.baseUrl, route.root);
  const origin = { ...originOf(route, config.siteDir), path: route.root };

  const hrefFor = (url: string, kind: 'link' | 'file'): string | undefined =>
    optionalHref(resolve, { url, kind, ...findPlace(route.place.file, decodeUrl(url)) }, origin, findings);

  const known = new Map<string, string | undefined>();
  return html.replace(/<(a|img) (href|src)="([^"]*)"/g, (typed, tag: string, attribute: string, value: string) => {
    const url = unescapeHtml(value);
    if (url.startsWith(own) || isExternal(url)) return typed;
    if (!known.has(typed)) known.set(typed, hrefFor(url, tag === 'a' ? 'link' : 'file'));
    const href = known.get(typed);
    return href ? `<${tag} ${attribute}="${escapeHtml(href)}"` : `<${tag}`;
  });
}
