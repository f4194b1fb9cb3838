/** A client module for sites with `gtag`, which counts only the first page by itself. */
type Address = Pick<Location, 'pathname' | 'search' | 'hash'>;

const spell = ({ pathname, search, hash }: Address): string => pathname + search + hash;

export function onRouteDidUpdate({
  location,
  previousLocation,
}: {
  location: Address;
  previousLocation?: Address | null;
}): void {
  if (!previousLocation || spell(previousLocation) === spell(location)) return;
  const { gtag } = globalThis as { gtag?(...command: string[]): void };
  gtag?.('set', 'page_path', spell(location));
  gtag?.('event', 'page_view');
}
