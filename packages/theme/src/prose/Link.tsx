import type { ComponentProps, ReactNode } from 'react';
import { useBaseUrlUtils } from '../base-url.ts';

interface Props extends ComponentProps<'a'> {
  to?: string;
  autoAddBaseUrl?: boolean;
}

/** An extension has a letter, so `/docs/1.0` is a page, and `/terms.pdf` and `/kit.7z` are not. */
function withTrailingSlash(href: string): string {
  return href.replace(/^[^?#]*/, (path) => (/(\/|\.\d*[a-z][a-z\d]*)$/i.test(path) ? path : `${path}/`));
}

/** The final address of a link that an author wrote. */
export function useHref(written: string, autoAddBaseUrl = true): string {
  const { withBaseUrl } = useBaseUrlUtils();
  const target = written.replace(/^pathname:\/\//, '');
  if (!/^\/(?!\/)/.test(target)) return target;
  const href = autoAddBaseUrl ? withBaseUrl(target) : target;
  return target === written ? withTrailingSlash(href) : href;
}

/** A plain link: the runtime routes and prefetches every link on the page. */
export default function Link({ to, href, autoAddBaseUrl, ...rest }: Props): ReactNode {
  const target = useHref(to ?? href ?? '', autoAddBaseUrl);
  const newTab = /^(https?:)?\/\//.test(target) && { target: '_blank', rel: 'noopener noreferrer' };
  return <a href={target || undefined} {...newTab} {...rest} />;
}
