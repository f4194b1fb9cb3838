import { useSite } from '../context.ts';

interface Options {
  absolute?: boolean;
  forcePrependBaseUrl?: boolean;
}

export function useBaseUrlUtils(): { withBaseUrl(path: string, options?: Options): string } {
  const { baseUrl, url = '' } = useSite();
  return {
    withBaseUrl(path, { absolute, forcePrependBaseUrl } = {}) {
      if (!path || /^(#|\/\/|[a-z][a-z\d+.-]*:)/i.test(path)) return path;
      const hasBase = !forcePrependBaseUrl && `${path}/`.startsWith(baseUrl);
      return (absolute ? url : '') + (hasBase ? path : baseUrl + path.replace(/^\//, ''));
    },
  };
}

export default function useBaseUrl(path: string, options?: Options): string {
  return useBaseUrlUtils().withBaseUrl(path, options);
}
