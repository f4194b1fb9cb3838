import { useSite } from './context.ts';

export interface BaseUrlOptions {
  absolute?: boolean;
  forcePrependBaseUrl?: boolean;
}

export function useBaseUrlUtils(): { withBaseUrl(path: string, options?: BaseUrlOptions): string } {
  const { baseUrl, rootUrl = baseUrl, url = '' } = useSite();
  return {
    withBaseUrl(path, { absolute, forcePrependBaseUrl } = {}) {
      if (!path || /^(#|\/\/|[a-z][a-z\d+.-]*:)/i.test(path)) return path;
      // An imported file has the address that all locales share.
      const hasBase =
        !forcePrependBaseUrl && [baseUrl, `${rootUrl}assets/files/`].some((base) => `${path}/`.startsWith(base));
      return (absolute ? url : '') + (hasBase ? path : baseUrl + path.replace(/^\//, ''));
    },
  };
}
