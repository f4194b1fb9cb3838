/**
 * Gives a link to another locale the query and the hash, just before it is followed. Like `boot`, it is inlined as
 * source text, and only on a site with several locales.
 */
export function keepPlace(): void {
  function complete({ target }: Event): void {
    const link = target instanceof Element && target.closest<HTMLAnchorElement>('.ssg-dropdown a[lang]');
    if (!link) return;
    const query = new URLSearchParams(location.search);
    link.dataset.query ??= link.search;
    for (const [name, value] of new URLSearchParams(link.dataset.query)) query.set(name, value);
    link.search = link.dataset.query ? String(query) : location.search;
    // Of a translated heading's two ids, the other locales know the original's.
    const heading = [...document.querySelectorAll(':has(> [data-original-id])')].find(
      ({ id }) => `#${encodeURI(id)}` === location.hash,
    );
    link.hash = heading?.firstElementChild?.id ?? location.hash;
  }
  for (const type of ['pointerdown', 'focusin', 'click']) addEventListener(type, complete, true);
}
