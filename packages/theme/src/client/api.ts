/** The address of an anchor that is not on this page as typed, if it has one. */
function findMovedAddress(article: HTMLElement, hash: string): string | undefined {
  // Redoc's `#tag/Claims/operation/createClaim` ends in our anchor.
  for (const anchor of [hash, hash.replace(/^.*operation\//, '')]) {
    if (document.getElementById(anchor)) return anchor === hash ? undefined : `#${encodeURI(anchor)}`;
    const moved: Record<string, string[]> = JSON.parse(
      article.querySelector<HTMLElement>('[data-moved]')?.dataset.moved ?? '{}',
    );
    const page = Object.keys(moved).find((href) => moved[href]?.includes(anchor));
    if (page) return `${page}#${encodeURI(anchor)}`;
  }
  return undefined;
}

/** Keeps old links working once a reference has grown into several pages. */
export function enhanceApi(article: HTMLElement): () => void {
  const follow = (): void => {
    // Unlike `decodeURIComponent`, this does not throw on a stray `%`.
    const hash = new URLSearchParams(`=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get('');
    const address = hash && findMovedAddress(article, hash);
    if (address) location.replace(address);
  };
  follow();
  addEventListener('hashchange', follow);
  return () => removeEventListener('hashchange', follow);
}
