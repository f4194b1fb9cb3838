import { useSite } from './context.ts';

export interface BaseUrlOptions {
  absolute?: boolean;
  forcePrependBaseUrl?: boolean;
}

export function useBaseUrlUtils(): { withBaseUrl(path: string, options?: BaseUrlOptions): string } {
  const { baseUrl, url = '' } = useSite();
  return {
    withBaseUrl(path, { absolute, forcePrependBaseUrl } = {}) {
      if (!path || /^(#|\/\/|[a-z][a-z\d+.-]*:)/i.test(path)) return path;
      const hasBase = !forcePrependBaseUrl && `${path}/`.startsWith(baseUrl);
      return (absolute ? url : '') + (hasBase ? path : baseUrl + path.replace(/^\//, ''));
    },
  };
}
