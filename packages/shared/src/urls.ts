/**
 * A route is a decoded path in NFC, without `baseUrl`, between slashes: `/docs/bank details/`.
 * An href is what goes into a page: `/base/docs/bank%20details/`.
 */

export const isExternal = (url: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(url);

/** Decodes what is valid percent-encoding and leaves the rest, such as the sign in `100%`. */
export function decodeUrl(url: string): string {
  return url
    .replace(/(%[\da-f]{2})+/gi, (run) => {
      try {
        return decodeURIComponent(run);
      } catch {
        return run;
      }
    })
    .normalize();
}

const percent = (char: string): string =>
  /['()]/.test(char) ? `%${char.charCodeAt(0).toString(16).toUpperCase()}` : encodeURIComponent(char);

export const encodePath = (path: string): string => encodeURI(path.toWellFormed()).replace(/[#?'()]/g, percent);

/** For what is a URL already: encodes only what would end an attribute, a string or a Markdown link. */
export const encodeUnsafe = (url: string): string => url.replace(/["'<>\\`()\s]/g, percent);

export const hrefOf = (baseUrl: string, path: string): string => baseUrl + encodePath(path.slice(1));

/** Joins parts into a route, or gives nothing when `..` climbs out of the site. */
export function tryRoute(...parts: string[]): string | undefined {
  const segments: string[] = [];
  for (const segment of parts.join('/').normalize().split(/[/\\]/)) {
    if (segment === '..' && segments.pop() === undefined) return undefined;
    if (!/^\.{0,2}$/.test(segment)) segments.push(segment);
  }
  return `/${segments.map((segment) => `${segment}/`).join('')}`;
}

/** For parts that are known to stay inside the site. */
export const joinRoute = (...parts: string[]): string => tryRoute(...parts) ?? '/';

export function splitUrl(url: string): { path: string; query: string; hash: string } {
  const [, path = '', query = '', hash = ''] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(url) ?? [];
  return { path, query, hash };
}
