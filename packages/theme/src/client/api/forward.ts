import { guessAnchor, toRedocKey } from '../../../../shared/src/openapi/redoc.ts';

/** The address's fragment. Unlike `decodeURIComponent`, this does not throw on a stray `%`. */
export const readFragment = (): string =>
  new URLSearchParams(`=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get('') ?? '';

/** The address of an anchor that is not on this page as typed, if it has one. */
function findMovedAddress({ dataset }: HTMLElement, fragment: string): string | undefined {
  if (document.getElementById(fragment)) return undefined;
  const moved: Record<string, string[]> = JSON.parse(dataset.moved ?? '{}');
  const key = toRedocKey(fragment);
  const anchor: string = key ? (JSON.parse(dataset.aliases ?? '{}')[key] ?? guessAnchor(key)) : fragment;
  const page = document.getElementById(anchor) ? '' : Object.keys(moved).find((href) => moved[href]?.includes(anchor));
  return page === undefined ? undefined : `${page}#${encodeURI(anchor)}`;
}

/** Keeps links working that were made for Redoc, or before the reference grew into several pages. */
export function forwardOldLinks(reference: HTMLElement, signal: AbortSignal): void {
  function forward(): void {
    const address = location.hash && findMovedAddress(reference, readFragment());
    if (address) location.replace(address);
  }
  forward();
  addEventListener('hashchange', forward, { signal });
}
