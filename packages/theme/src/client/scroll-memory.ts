/** The browser would restore a scroll position before we have put the page back, so we keep them ourselves. */

interface EntryState {
  key?: number;
  /** Where the reader left the entry by a link. Unlike `positions`, this survives a reload. */
  scrollPosition?: number;
}

const positions = new Map<number, number>();
let currentKey = 0;

function entryState(): EntryState {
  return history.state ?? {};
}

/** Call when the history has moved to an entry. Returns where the reader was, if they have been here. */
export function enterHistoryEntry(): number | undefined {
  const { key, scrollPosition } = entryState();
  currentKey = key ?? Math.random();
  if (key === undefined) history.replaceState({ ...entryState(), key: currentKey }, '');
  return positions.get(currentKey) ?? scrollPosition;
}

function rememberPosition(): void {
  // A spinner in place of the page has a scroll position too, but not one to come back to.
  if (!document.querySelector('.ssg-stand-in')) positions.set(currentKey, scrollY);
}

export function writeHistoryEntry(url: URL, replace: boolean): void {
  rememberPosition();
  history.scrollRestoration = 'manual';
  history.replaceState({ ...entryState(), scrollPosition: scrollY }, '');
  currentKey = Math.random();
  history[replace ? 'replaceState' : 'pushState']({ key: currentKey }, '', url);
}

export function trackScrollPositions(): void {
  const position = enterHistoryEntry();
  if (position !== undefined && history.scrollRestoration === 'manual') scrollTo(0, position);
  addEventListener('scroll', rememberPosition);
  // The browser may be about to follow a link within the page.
  addEventListener('click', rememberPosition);
  // On a reload, or on the way back from another site, the browser does it better: before the first paint.
  addEventListener('pagehide', () => {
    history.scrollRestoration = 'auto';
  });
}
