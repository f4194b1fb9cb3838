import { type ReactNode, useSyncExternalStore } from 'react';
import { useStrings } from '../strings.ts';

function watchScroll(onChange: () => void): () => void {
  addEventListener('scroll', onChange);
  return () => removeEventListener('scroll', onChange);
}

function goToTop(): void {
  document.getElementById('ssg-top')?.focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth' });
}

export function BackToTop(): ReactNode {
  const label = useStrings()('backToTop');
  const isFarDown = useSyncExternalStore(
    watchScroll,
    () => scrollY > innerHeight,
    () => false,
  );
  if (!isFarDown) return null;
  return (
    <button type="button" className="ssg-icon-button ssg-to-top" aria-label={label} title={label} onClick={goToTop} />
  );
}
