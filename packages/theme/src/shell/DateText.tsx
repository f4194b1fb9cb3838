import type { ReactNode } from 'react';
import type { Time } from '../../../shared/src/page.ts';

/** React would write `dateTime`, which tools that match attribute names by case do not find. */
export function DateText({ time }: { time: Time }): ReactNode {
  return <time {...{ datetime: time.iso }}>{time.text}</time>;
}
