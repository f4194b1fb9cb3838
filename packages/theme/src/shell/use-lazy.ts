import { useEffect, useState } from 'react';
import type { Failure } from './Crash.tsx';

/** Calls `load`, which must keep its identity between renders, once its result is `wanted`. */
export function useLazy<T>(load: () => Promise<T>, wanted: boolean): { value?: T; failure?: Failure } {
  const [outcome, setOutcome] = useState<{ load: unknown; value?: T; failure?: Failure }>();
  const current = outcome?.load === load ? outcome : undefined;

  useEffect(() => {
    if (!wanted || current) return;
    load().then(
      (value) => setOutcome({ load, value }),
      (error: unknown) => setOutcome({ load, failure: { error, retry: () => setOutcome(undefined) } }),
    );
  }, [load, wanted, current]);

  return current ?? {};
}
