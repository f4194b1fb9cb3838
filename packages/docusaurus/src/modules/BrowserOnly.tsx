import type { ReactNode } from 'react';
import useIsBrowser from './useIsBrowser.tsx';

export default function BrowserOnly(props: { children?: () => ReactNode; fallback?: ReactNode }): ReactNode {
  return useIsBrowser() ? props.children?.() : props.fallback;
}
