/**
 * After a click on a link, the router leaves the body of each operation and schema as the text of a `<noscript>`,
 * which is quick to parse. After a page load, or Back, all is there from the start.
 */

const SLICE_MS = 30;
/** The first screen is drawn and coloured before any other work starts. */
const HEAD_START_MS = 200;

function unpack(packed: Element): void {
  packed.outerHTML = `<ssg-later>${packed.textContent}</ssg-later>`;
}

function isNearScreen({ parentElement }: Element): boolean {
  const { top = 0, bottom = 0 } = parentElement?.getBoundingClientRect() ?? {};
  return bottom > -innerHeight && top < innerHeight * 2;
}

/** Unpacks what is near the screen at once, and the rest in short tasks, so that Find and printing have it all. */
export function unpackEntries(reference: HTMLElement, signal: AbortSignal, onUnpacked: () => void): void {
  const listPacked = (): Element[] => [...reference.querySelectorAll('.ssg-api-entry > noscript')];

  function unpackFor(milliseconds: number): void {
    const packed = listPacked();
    if (signal.aborted || packed.length === 0) return;
    const deadline = performance.now() + milliseconds;
    for (const near of packed.filter(isNearScreen)) unpack(near);
    for (const other of packed) if (other.isConnected && performance.now() < deadline) unpack(other);
    onUnpacked();
    // After the next frame, so that the reader sees each step and can act between them.
    requestAnimationFrame(() => setTimeout(unpackFor, milliseconds ? 0 : HEAD_START_MS, SLICE_MS));
  }
  unpackFor(0);
  addEventListener('beforeprint', () => unpackFor(Number.POSITIVE_INFINITY), { signal });
}
