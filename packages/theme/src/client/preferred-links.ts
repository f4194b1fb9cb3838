/** Leads the home page's links into the docs to the version that the reader prefers, where that has the same doc. */
export async function steerLinks(twinsUrl: string, article: HTMLElement, signal: AbortSignal): Promise<void> {
  const twins: Record<string, string> = await (await fetch(twinsUrl, { signal })).json();
  function steer(): void {
    for (const link of article.querySelectorAll<HTMLAnchorElement>('a[href]:not([data-version])')) {
      const twin = link.origin === location.origin && twins[link.pathname];
      if (twin) link.setAttribute('href', twin + link.search + link.hash);
    }
  }
  steer();
  // The page's components may add links later.
  const observer = new MutationObserver(steer);
  observer.observe(article, { childList: true, subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
}
