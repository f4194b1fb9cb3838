import { Children, type ComponentProps, isValidElement, type ReactNode } from 'react';
import { useStrings } from '../strings.ts';

type Props = ComponentProps<'details'> & { summary?: ReactNode };

const isSummary = (node: ReactNode): boolean => isValidElement(node) && node.type === 'summary';

export default function Details({ summary, children, ...rest }: Props): ReactNode {
  const text = useStrings();
  const hasOwnSummary = isSummary(summary) || Children.toArray(children).some(isSummary);
  return (
    <details {...rest}>
      {hasOwnSummary ? summary : <summary>{summary ?? text('prose.details')}</summary>}
      {children}
    </details>
  );
}
