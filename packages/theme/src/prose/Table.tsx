import type { ComponentProps, ReactNode } from 'react';
import { useStrings } from '../strings.ts';

export default function Table(props: ComponentProps<'table'>): ReactNode {
  const text = useStrings();
  return (
    // biome-ignore lint/a11y: a wide table must be scrollable by keyboard, and what takes focus needs a name
    <div className="ssg-table" role="group" aria-label={text('prose.table')} tabIndex={0}>
      <table {...props} />
    </div>
  );
}
