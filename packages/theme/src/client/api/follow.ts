import { readFragment } from './forward.ts';

/** A heading, and how far below the top of the window it was. */
interface Place {
  id: string;
  top: number;
}

/** Safari throws when the address is replaced too often. */
const SETTLE_MS = 150;

/** The same line as the sidebar's, so that both name the same operation. */
function findHeadingBeingRead(headings: HTMLElement[]): HTMLElement | undefined {
  const line = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) + 40;
  const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const linked = document.getElementById(readFragment());
  let found: HTMLElement | undefined;
  for (const heading of headings) {
    const { top } = heading.getBoundingClientRect();
    if (top > (isAtEnd ? innerHeight : line)) break;
    found = heading;
    if (heading === linked && top > 0) break;
  }
  return found;
}

/** Operations off the screen have only estimated heights, so after Back the same `scrollY` is another place. */
function returnTo({ id, top }: Place): void {
  const heading = document.getElementById(id);
  if (!heading) return;
  for (const part of heading.closest('.ssg-api-entry')?.children ?? [])
    (part as HTMLElement).style.contentVisibility = 'visible';
  scrollBy(0, heading.getBoundingClientRect().top - top);
}

/** Keeps the address on the part that is being read, within one entry of the history. */
export function followReading(reference: HTMLElement, signal: AbortSignal): void {
  const { pathname } = location;
  const headings = [...reference.querySelectorAll<HTMLElement>(':is(h2, h3, h4, h5, h6)[id]')];
  let timer: ReturnType<typeof setTimeout>;

  function writeAddress(): void {
    if (signal.aborted || location.pathname !== pathname) return;
    const heading = findHeadingBeingRead(headings);
    const id = heading?.id ?? '';
    const apiPlace: Place = { id, top: heading?.getBoundingClientRect().top ?? 0 };
    const address = pathname + location.search + (id && `#${encodeURI(id)}`);
    history.replaceState({ ...history.state, apiPlace }, '', address);
  }

  function wait(): void {
    clearTimeout(timer);
    timer = setTimeout(writeAddress, SETTLE_MS);
  }
  if (history.state?.apiPlace) returnTo(history.state.apiPlace);
  addEventListener('scroll', wait, { signal });
}
