/** The home page's links into the docs lead to the version that the reader prefers, where that has the same doc. */
import type { Page } from '../../../shared/src/page.ts';
import { versionInEffect } from '../preferences.ts';

export function steerLinks({ site, spaces }: Page, article: HTMLElement, signal: AbortSignal): void {
  for (const space of spaces) {
    const url = space.twinsUrls?.[versionInEffect(site, space)];
    if (!url) continue;
    fetch(url, { signal })
      .then((response) => response.json())
      .then((twins: Record<string, string>) => {
        function steer(): void {
          for (const link of article.querySelectorAll<HTMLAnchorElement>('a[href^="/"]:not([data-version])')) {
            const twin = link.origin === location.origin && twins[link.pathname];
            if (twin) link.setAttribute('href', twin + link.search + link.hash);
          }
        }
        steer();
        // The page's components may add links later.
        const observer = new MutationObserver(steer);
        observer.observe(article, { childList: true, subtree: true });
        signal.addEventListener('abort', () => observer.disconnect());
      })
      // The links still lead to the last version.
      .catch(() => {});
  }
}
