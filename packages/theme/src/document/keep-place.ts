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
    // Once the reader has scrolled on from the address's target, the contents list knows better where they are.
    const linked = [...document.querySelectorAll('[id]')].find(({ id }) => `#${encodeURI(id)}` === location.hash);
    const top = linked?.getBoundingClientRect().top ?? -1;
    const beingRead = document.querySelector<HTMLAnchorElement>('.ssg-toc a[aria-current]')?.hash;
    const hash = (scrollY > 0 && (top < 0 || top > innerHeight) && beingRead) || location.hash;
    // Of a translated heading's two ids, the other locales know the original's.
    const heading = [...document.querySelectorAll(':has(> [data-original-id])')].find(
      ({ id }) => `#${encodeURI(id)}` === hash,
    );
    link.hash = heading?.firstElementChild?.id ?? hash;
  }
  for (const type of ['pointerdown', 'focusin', 'click']) addEventListener(type, complete, true);
}
