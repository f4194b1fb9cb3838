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

function prefetchNextWhenIdle(): void {
  // Safari has no idle callback.
  const whenIdle = window.requestIdleCallback ?? ((work: () => void) => setTimeout(work, 500));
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
