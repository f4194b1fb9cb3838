/** A site with `infima` has rules for Docusaurus's class names and nesting, so there the markup carries both. */
import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import { useSite } from './context.ts';

type Name = string | false | undefined;

const ownClass = (own: Name): string | undefined => own || undefined;

/** Gives a function that joins an element's classes. All but the first are for sites with `infima` only. */
export function useClasses(): (own: Name, ...infima: Name[]) => string | undefined {
  return useSite().infima ? classNames : ownClass;
}

/** An element that only a site with `infima` has. Elsewhere its children stand in its place. */
export function InfimaBox({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return useSite().infima ? <div className={className}>{children}</div> : children;
}
