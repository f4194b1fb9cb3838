import type { ReactNode } from 'react';
import { useStrings } from '../strings.ts';
import { errorMessage } from './ErrorBoundary.tsx';

export interface Failure {
  error: unknown;
  retry(): void;
}

export function Crash({ error, retry }: Failure): ReactNode {
  const text = useStrings();
  return (
    <div className="ssg-message" role="alert">
      <h1>{text('crash.title')}</h1>
      <p className="ssg-error-text">{errorMessage(error)}</p>
      <button type="button" className="ssg-button primary" onClick={retry}>
        {text('crash.retry')}
      </button>
    </div>
  );
}
