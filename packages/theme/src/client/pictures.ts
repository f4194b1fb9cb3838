import type { Site } from '../../../shared/src/page.ts';
import { translateFor } from '../strings.ts';

const PICTURES = '.ssg-prose img, .ssg-mermaid';

/** Which pictures can be enlarged changes with the layout, and matters only once the reader points at one, clicks or types. */
export function listenForPictures(site: Site): void {
  async function mark(event: Event): Promise<void> {
    const isPassing = event.type === 'pointerover' && !(event.target as Element).closest(PICTURES);
    if (isPassing || !document.querySelector(PICTURES)) return;
    const loaded = await import('./enlarge.ts').catch(() => undefined);
    loaded?.markShrunk(translateFor(site)('close'));
    // A first tap is over before this script has come.
    if (event.type === 'click') loaded?.onPress(event);
  }
  for (const type of ['pointerover', 'keydown', 'click']) addEventListener(type, mark);
}
