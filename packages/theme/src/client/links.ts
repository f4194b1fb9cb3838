import type { Site } from '../../../shared/src/page.ts';

/** The link that an event happened in, if it stays on this origin and in this window. */
export function linkAt({ target }: Event): HTMLAnchorElement | undefined {
  const link = target instanceof Element && target.closest('a[href]:not([download])');
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  if (['', '_self'].includes(link.target)) return link;
}

/** The path of the page that a URL would stand for. Undefined for other sites and for files. */
export function pagePath(url: URL, site: Site): string | undefined {
  const isFile = /\.(?!html$)[a-z][a-z\d]*$/i.test(url.pathname);
  // In a site with other addresses, only the host knows which of them ends in a slash.
  const path = url.pathname.replace('trailingSlash' in site ? /\/index\.html$/ : /(\/index\.html|\.html|\/)?$/, '/');
  if (url.origin === location.origin && path.startsWith(site.baseUrl) && !isFile) return path;
}
