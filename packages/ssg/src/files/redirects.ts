import { escapeHtml } from '../../../shared/src/html.ts';
import { decodeUrl, encodeUnsafe, hrefOf, isExternal, splitUrl } from '../../../shared/src/urls.ts';
import type { Config } from '../config/load.ts';
import { error } from '../diagnostic.ts';
import { readText } from '../input/text.ts';
import type { Redirect } from '../model/types.ts';
import type { Findings } from '../render/findings.ts';
import type { Renderer } from '../render/renderer.ts';

/** A refresh alone would drop the query and the hash. The text is the same everywhere, for the policy's sake. */
const FORWARD = `const to=new URL(document.querySelector('link[rel=next]').href);to.search||=location.search;to.hash||=location.hash;location.replace(to)`;

export const REDIRECT_RULES = '/_redirects';

export const redirectScript = `<script>${FORWARD}</script>`;

function redirectPage(href: string, { url: origin, lang }: Config): string {
  const target = escapeHtml(href);
  const canonical = origin && !isExternal(href) ? `<link rel="canonical" href="${escapeHtml(origin)}${target}">` : '';
  return `<!doctype html>
<html lang="${lang}"><head><meta charset="utf-8"><title>Redirecting to ${target}</title><meta name="robots" content="noindex">
<link rel="icon" href="data:,"><link rel="next" href="${target}">${canonical}${redirectScript}
<meta http-equiv="refresh" content="0; url=${target}"></head>
<body><a href="${target}">${target}</a></body></html>
`;
}

const LEADS_OUT = /^(?!https?:|pathname:)[a-z][\w+.-]*:|^\/?\.\.\//i;

/** Follows redirects to redirects, so that a reader makes one hop. `chain` holds those that led here. */
function finalHref(
  renderer: Renderer,
  redirect: Redirect,
  findings: Findings,
  chain: string[] = [],
): string | undefined {
  const { config, table, resolve } = renderer;
  const { from, to, place } = redirect;
  if (chain.includes(from)) {
    const message = `Redirects go round in a cycle: ${[...chain.slice(chain.indexOf(from)), from].join(' → ')}.`;
    findings.diagnostics.push(error(place, message, 'Point one of them to a page.'));
    return undefined;
  }
  if (LEADS_OUT.test(to)) {
    const message = `The redirect to "${to}" leads out of the site.`;
    findings.diagnostics.push(error(place, message, 'Give a route, or a URL that starts with https://.'));
    return undefined;
  }

  const { href } = resolve({ url: to, kind: 'link', ...place }, { path: '/', root: config.siteDir }, findings);
  if (!href) return undefined;
  const { path, query, hash } = splitUrl(href);
  const next = isExternal(href) ? undefined : table.redirects.get(decodeUrl(path.slice(config.baseUrl.length - 1)));
  if (!next) return encodeUnsafe(href);
  const onward = finalHref(renderer, next, findings, [...chain, from]);
  if (!onward) return undefined;
  // As a browser would on the way, keep the query and the hash unless a later step has its own.
  const end = splitUrl(onward);
  return end.path + (end.query || query) + (end.hash || hash);
}

/** A page for each redirect, and the `_redirects` file that some hosts turn into real ones. */
export function redirectFiles(renderer: Renderer, findings: Findings): Map<string, string> {
  const { config, table } = renderer;
  const files = new Map<string, string>();
  const rules: string[] = [];
  for (const redirect of table.redirects.values()) {
    const href = finalHref(renderer, redirect, findings);
    if (!href) continue;
    files.set(`${redirect.from}index.html`, redirectPage(href, config));
    // In this file `*` and `:` are wildcards. Where a version starts can change, so that redirect is not permanent.
    const from = hrefOf(config.baseUrl, redirect.from).replaceAll('*', '%2A').replaceAll(':', '%3A');
    rules.push(`${from.replace(/(?<=.)\/$/, '')} ${href} ${redirect.place.file ? 301 : 302}\n`);
  }
  const own = renderer.files.get(REDIRECT_RULES);
  if (rules.length > 0)
    files.set(REDIRECT_RULES, rules.join('') + (typeof own === 'object' ? readText(own.copyOf) : ''));
  return files;
}
