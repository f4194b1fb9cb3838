/**
 * Chooses the reader's tabs while the page is being parsed, so that the first one is never painted. Like `boot`, it is
 * inlined as source text, and so is the `select` that it is given.
 */
export function chooseTabsEarly(storagePrefix: string, select: (set: HTMLElement, value: string | null) => void): void {
  function choose(): void {
    for (const set of document.querySelectorAll<HTMLElement>('.ssg-tabs:is([data-group], [data-query])')) {
      const { group, query } = set.dataset;
      try {
        if (group) select(set, localStorage.getItem(`${storagePrefix}tabs:${group}`));
      } catch {
        // Storage is blocked, so there is no choice to apply.
      }
      if (query) select(set, new URLSearchParams(location.search).get(query));
    }
  }
  const observer = new MutationObserver(choose);
  observer.observe(document.documentElement, { childList: true, subtree: true });
  // The runtime takes over from here.
  document.addEventListener('readystatechange', () => observer.disconnect());
}
