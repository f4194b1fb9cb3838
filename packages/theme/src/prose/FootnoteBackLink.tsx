import type { ReactNode } from 'react';
import { useStrings } from '../strings.ts';

export default function FootnoteBackLink(props: { href: string; number: string; children: ReactNode }): ReactNode {
  const label = useStrings()('prose.footnoteBack', { number: props.number });
  return (
    <a href={props.href} data-footnote-backref="" aria-label={label} className="data-footnote-backref">
      {props.children}
    </a>
  );
}
