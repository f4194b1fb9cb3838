import { Component, type ReactNode } from 'react';

interface Props {
  fallback(error: unknown, retry: () => void): ReactNode;
  /** The children get another chance when this changes. */
  resetKey?: unknown;
  children: ReactNode;
}

interface State {
  caught?: { error: unknown };
  resetKey?: unknown;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { caught: { error } };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { resetKey, caught: undefined };
  }

  override render(): ReactNode {
    const { caught } = this.state;
    if (!caught) return this.props.children;
    return this.props.fallback(caught.error, () => this.setState({ caught: undefined }));
  }
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
