/** Lets readers see an image or a diagram that the column has shrunk. */
import type { Site } from '../../../shared/src/page.ts';
import { translateFor } from '../strings.ts';
import { retryableImport } from './retryable-import.ts';

const loadDialog = retryableImport(() => import('./enlarged-dialog.ts'));

const PICTURES = ':is(.ssg-prose img, .ssg-mermaid > svg):not(:is(a, button, summary) *)';
/** Below this width, a picture is an icon that its author made small. */
const ICON_PX = 160;

type Picture = HTMLImageElement | SVGSVGElement;

/** An SVG file may have no size of its own, and then has the one that the build read from its `viewBox`. */
const measureFullWidth = (picture: Picture): number =>
  picture instanceof SVGSVGElement
    ? picture.viewBox.baseVal.width
    : Math.max(picture.naturalWidth, Number(picture.getAttribute('width')) || 0);

function markShrunk(): void {
  for (const picture of document.querySelectorAll<Picture>(PICTURES)) {
    const { width } = picture.getBoundingClientRect();
    const isShrunk = width >= ICON_PX && measureFullWidth(picture) > width * 1.1;
    if (isShrunk === picture.hasAttribute('data-enlargeable')) continue;
    picture.toggleAttribute('data-enlargeable', isShrunk);
    // Screen readers pass over a decorative image, so the keyboard does too.
    if (isShrunk && !picture.matches('[alt=""]')) picture.tabIndex = 0;
    else picture.removeAttribute('tabindex');
  }
}

export function listenForPictures(site: Site): void {
  async function onPress(event: Event): Promise<void> {
    const picture = (event.target as Element).closest<Picture>('[data-enlargeable]');
    if (!picture || event.defaultPrevented || (event.target as Element).closest('a')) return;
    // Enter would go on to press the button that takes the focus.
    event.preventDefault();
    (await loadDialog()).enlarge(picture, measureFullWidth(picture), translateFor(site)('close'));
  }
  document.addEventListener('click', onPress);
  document.addEventListener('keydown', (event) => (event.key === 'Enter' || event.key === ' ') && onPress(event));
  document.addEventListener('load', markShrunk, true);
  // Whatever draws a diagram, opens a tab or turns the phone changes the size of the page.
  new ResizeObserver(markShrunk).observe(document.getElementById('ssg-root') as HTMLElement);
}
