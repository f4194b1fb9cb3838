import type { ReactNode } from 'react';
import { useStrings } from '../strings.ts';

/** The heading of a list of footnotes, which only screen readers get. */
export default function FootnoteLabel({ id }: { id?: string }): ReactNode {
  return (
    <h2 className="sr-only" id={id}>
      {useStrings()('prose.footnotes')}
    </h2>
  );
}
