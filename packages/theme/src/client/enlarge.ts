/** Lets readers see an image or a diagram that the column has shrunk. */
import type { Site } from '../../../shared/src/page.ts';
import { translateFor } from '../strings.ts';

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

function enlarge(picture: Picture, site: Site): void {
  const closeLabel = translateFor(site)('close');
  const dialog = Object.assign(document.createElement('dialog'), { className: 'ssg-enlarged' });
  dialog.ariaLabel = picture.getAttribute('alt') || document.title;
  const button = Object.assign(document.createElement('button'), { className: 'ssg-icon-button ssg-close' });
  button.ariaLabel = closeLabel;
  const copy = picture.cloneNode(true) as Picture;
  for (const name of ['style', 'class', 'height', 'data-enlargeable', 'tabindex']) copy.removeAttribute(name);
  dialog.style.setProperty('--width', `${measureFullWidth(picture)}px`);
  dialog.append(button, copy);

  const open = new AbortController();
  const close = (): void => dialog.close();
  dialog.addEventListener('click', close);
  addEventListener('ssg:location', close, open);
  dialog.addEventListener('close', () => {
    open.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}

export function listenForPictures(site: Site): void {
  function onPress(event: Event): void {
    const picture = (event.target as Element).closest<Picture>('[data-enlargeable]');
    if (!picture || event.defaultPrevented || (event.target as Element).closest('a')) return;
    // Enter would go on to press the button that takes the focus.
    event.preventDefault();
    enlarge(picture, site);
  }
  document.addEventListener('click', onPress);
  document.addEventListener('keydown', (event) => (event.key === 'Enter' || event.key === ' ') && onPress(event));
  document.addEventListener('load', markShrunk, true);
  // Whatever draws a diagram, opens a tab or turns the phone changes the size of the page.
  new ResizeObserver(markShrunk).observe(document.getElementById('ssg-root') as HTMLElement);
}
