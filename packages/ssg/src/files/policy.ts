/** The Content-Security-Policy under which the site works. */
import { hash } from 'node:crypto';

/** What a policy has to allow for a script: the hash of an inline one, or the origin of another site's. */
export function allowScript({ src = '', code }: { src?: string; code: string }): string[] {
  const host = /^(?:https?:)?\/\/([\w.:-]+)/.exec(src)?.[1];
  if (host) return [`https://${host}`];
  return code ? [`'sha256-${hash('sha256', code, 'base64')}'`] : [];
}

/** `called` are the origins that the console of an API reference may send to. */
export function writePolicy(scriptSources: string[], called: string[]): string {
  const sources = [...new Set(scriptSources)].sort();
  const directives = [
    "default-src 'self'",
    `script-src 'self' ${sources.join(' ')}`,
    ...(called.length > 0 ? [`connect-src 'self' ${[...new Set(called)].sort().join(' ')}`] : []),
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: https:",
    "media-src 'self' https:",
    "frame-src 'self' https:",
    "object-src 'none'",
    "base-uri 'self'",
  ];
  return `${directives.join('; ')}\n`;
}
