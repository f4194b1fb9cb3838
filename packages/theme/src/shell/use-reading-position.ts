import { type RefObject, useEffect, useState } from 'react';

export function elementAtHash(hash: string): HTMLElement | null {
  const id = hash.slice(1);
  try {
    return document.getElementById(id) ?? document.getElementById(decodeURIComponent(id));
  } catch {
    // A stray `%` cannot be decoded.
    return null;
  }
}

function hashBeingRead(hashes: string[]): string | undefined {
  const readingLine = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) + 40;
  const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const linked = elementAtHash(location.hash);
  let found: string | undefined;
  for (const hash of hashes) {
    const element = elementAtHash(hash);
    if (!element?.offsetParent) continue;
    const { top } = element.getBoundingClientRect();
    // The last sections of a page can never reach the top of the window.
    if (top > (isAtEnd ? innerHeight : readingLine)) break;
    found = hash;
    if (element === linked && top > 0) break;
  }
  return found;
}

/** The address's hash while its target is on the screen, and after that the hash of the heading being read. */
export function findSectionBeingRead(): string {
  const top = elementAtHash(location.hash)?.getBoundingClientRect().top ?? -1;
  if (top >= 0 && top < innerHeight) return location.hash;
  const headings = document.querySelectorAll('#ssg-content :is(h2, h3, h4, h5, h6)[id]');
  return (scrollY > 0 && hashBeingRead(Array.from(headings, ({ id }) => `#${id}`))) || '';
}

/** Which of the `hashes`, given in the order of the page, names the section being read. */
export function useHashBeingRead(hashes: string[]): string | undefined {
  const [current, setCurrent] = useState<string>();

  useEffect(() => {
    const update = (): void => setCurrent(hashBeingRead(hashes));
    const listening = new AbortController();
    for (const event of ['scroll', 'resize', 'hashchange']) addEventListener(event, update, listening);
    update();
    return () => listening.abort();
  }, [hashes]);

  return current;
}

/** Scrolls a list, and never the window, so that its current link can be seen. */
export function useCurrentLinkInView(ref: RefObject<HTMLElement | null>, current: string | undefined): void {
  useEffect(() => {
    const list = ref.current;
    const link = current && list?.querySelector('[aria-current]');
    if (!list || !link) return;
    const frame = list.getBoundingClientRect();
    const { top, bottom } = link.getBoundingClientRect();
    if (top < frame.top || bottom > frame.bottom) list.scrollTop += top - frame.top - frame.height / 3;
  }, [ref, current]);
}
