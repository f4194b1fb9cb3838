/** The Content-Security-Policy under which the site works. */
import { hash } from 'node:crypto';
import { redirectScript } from './redirects.ts';

/** The start of a `<script>` that runs, as opposed to one that holds JSON. */
export const RUNNING_SCRIPT = /<script\b(?![^>]*type="application\/(?:ld\+)?json")/;
const RUNNING_SCRIPTS = new RegExp(`${RUNNING_SCRIPT.source}([^>]*)>(.*?)</script>`, 'gs');

/** What a policy has to allow for the page's scripts: a hash for each inline one, and the origins of the others. */
export function scriptSourcesOf(html: string): string[] {
  return [...html.matchAll(RUNNING_SCRIPTS)].flatMap(([, attributes = '', code = '']) => {
    const host = / src="(?:https?:)?\/\/([\w.:-]+)/.exec(attributes)?.[1];
    if (host) return `https://${host}`;
    return code ? `'sha256-${hash('sha256', code, 'base64')}'` : [];
  });
}

export function policyText(scriptSources: string[]): string {
  const sources = [...new Set([...scriptSourcesOf(redirectScript), ...scriptSources])].sort();
  const directives = [
    "default-src 'self'",
    `script-src 'self' ${sources.join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: https:",
    "media-src 'self' https:",
    "frame-src 'self' https:",
    "object-src 'none'",
    "base-uri 'self'",
  ];
  return `${directives.join('; ')}\n`;
}
