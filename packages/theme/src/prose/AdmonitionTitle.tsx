import type { ReactNode } from 'react';

/** As the first child of an `<Admonition>`, a title with markup. */
export default function AdmonitionTitle({ children }: { children?: ReactNode }): ReactNode {
  return <span>{children}</span>;
}
