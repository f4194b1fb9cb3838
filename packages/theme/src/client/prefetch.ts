import { linkAt } from './links.ts';
import { prefetch } from './router.ts';

function mayPrefetch(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean; effectiveType?: string } };
  return !connection?.saveData && !connection?.effectiveType?.endsWith('2g');
}

function prefetchTarget(event: Event): void {
  const link = linkAt(event);
  if (link && link.role !== 'button' && mayPrefetch()) prefetch(link);
}

function whenIdle(work: () => void): void {
  // Safari has no idle callback, and Chromium may sit on one until the page next paints.
  if ('requestIdleCallback' in window) requestIdleCallback(work, { timeout: 1000 });
  else setTimeout(work, 1000);
}

function prefetchNextWhenIdle(): void {
  whenIdle(() => {
    const next = document.querySelector<HTMLAnchorElement>('a[rel="next"]');
    if (next && mayPrefetch()) prefetch(next);
  });
}

export function startPrefetching(): void {
  for (const type of ['mouseover', 'focusin', 'touchstart']) addEventListener(type, prefetchTarget, { passive: true });
  addEventListener('ssg:location', prefetchNextWhenIdle);
  prefetchNextWhenIdle();
}
