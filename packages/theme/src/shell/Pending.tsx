import type { ReactNode } from 'react';
import { useStrings } from '../strings.ts';
import type { Failure } from './Crash.tsx';
import { errorMessage } from './ErrorBoundary.tsx';

/** Stands for something that has not arrived: a spinner, or what went wrong and a way to try again. */
export function Pending({ failure }: { failure?: Failure }): ReactNode {
  const text = useStrings();
  if (!failure) {
    return (
      <div className="ssg-pending" role="status">
        <span className="ssg-spinner" />
        <span className="ssg-visually-hidden">{text('loading')}</span>
      </div>
    );
  }
  return (
    <div className="ssg-pending" role="alert">
      <strong>{text('loadFailed')}</strong>
      <span className="ssg-error-text">{errorMessage(failure.error)}</span>
      <button type="button" className="ssg-button" onClick={failure.retry}>
        {text('retry')}
      </button>
    </div>
  );
}
