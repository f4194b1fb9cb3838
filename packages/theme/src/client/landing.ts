/** What a page load does for free, and a navigation has to do by hand. */
import { elementAtHash } from '../shell/use-reading-position.ts';
import { showPanel } from './tab-sets.ts';

export function announce(message: string): void {
  document.getElementById('ssg-announcer')?.replaceChildren(message);
}

/** Opens the tabs and folds that hide the address's target, if there are any. */
export function revealHashTarget(): void {
  const target = elementAtHash(location.hash);
  if (!target?.parentElement?.closest('[hidden], details:not([open])')) return;
  for (let parent: HTMLElement | null = target.parentElement; parent; parent = parent.parentElement) {
    if (parent instanceof HTMLDetailsElement) parent.open = true;
    if (parent.matches('.ssg-tabs [role="tabpanel"]')) showPanel(parent);
  }
  target.scrollIntoView();
}

/** Scrolls to a remembered position, else to the address's target, else to the top, and starts Tab from there. */
export function arrive(scrollPosition?: number): void {
  revealHashTarget();
  const target = elementAtHash(location.hash);
  if (target && scrollPosition === undefined) target.scrollIntoView();
  else scrollTo(0, scrollPosition ?? 0);

  if (target && target.tabIndex < 0) target.tabIndex = -1;
  (target ?? document.getElementById('ssg-top'))?.focus({ preventScroll: true });
}
