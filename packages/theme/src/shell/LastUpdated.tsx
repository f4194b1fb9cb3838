import type { ReactNode } from 'react';
import type { Time } from '../../../shared/src/page.ts';
import { useStrings } from '../strings.ts';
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
