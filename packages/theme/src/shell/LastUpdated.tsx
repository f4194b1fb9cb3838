import type { ReactNode } from 'react';
import { useStrings } from '../strings.ts';
import type { Time } from '../types.ts';

export function LastUpdated({ time }: { time: Time }): ReactNode {
  const text = useStrings();
  return (
    <span>
      {`${text('lastUpdated')} `}
      <time dateTime={time.iso}>{time.text}</time>
    </span>
  );
}
