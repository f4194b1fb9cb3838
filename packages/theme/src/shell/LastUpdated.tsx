import type { ReactNode } from 'react';
import { useStrings } from '../strings.ts';
import type { Time } from '../types.ts';
import { DateText } from './DateText.tsx';

export function LastUpdated({ time }: { time: Time }): ReactNode {
  const text = useStrings();
  return (
    <span>
      {`${text('lastUpdated')} `}
      <DateText time={time} />
    </span>
  );
}
