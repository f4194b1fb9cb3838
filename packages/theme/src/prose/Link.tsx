import type { ComponentProps, ReactNode } from 'react';
import type { Site } from '../../../shared/src/page.ts';
import { useBaseUrlUtils } from '../base-url.ts';
import { useSite } from '../context.ts';

interface Props extends ComponentProps<'a'> {
  to?: string;
  autoAddBaseUrl?: boolean;
  'data-noBrokenLinkCheck'?: boolean;
}

/** An extension has a letter, so `/docs/1.0` is a page, and `/terms.pdf` and `/kit.7z` are not. */
function applyTrailingSlash(href: string, { trailingSlash, baseUrl }: Site): string {
  if (trailingSlash === 'auto') return href;
  if (trailingSlash === false)
    return href.replace(/^[^?#]*/, (path) => (path === baseUrl ? path : path.replace(/\/$/, '')));
  return href.replace(/^[^?#]*/, (path) => (/(\/|\.\d*[a-z][a-z\d]*)$/i.test(path) ? path : `${path}/`));
}

/** The final address of a link that an author wrote. */
export function useHref(written: string, autoAddBaseUrl = true): string {
  const { withBaseUrl } = useBaseUrlUtils();
  const site = useSite();
  const target = written.replace(/^pathname:\/\//, '');
  if (!/^\/(?!\/)/.test(target)) return target;
  const href = autoAddBaseUrl ? withBaseUrl(target) : target;
  return target === written ? applyTrailingSlash(href, site) : href;
}

/** A plain link: the runtime routes and prefetches every link on the page. */
export default function Link({
  to,
  href,
  autoAddBaseUrl,
  'data-noBrokenLinkCheck': isUnchecked,
  ...rest
}: Props): ReactNode {
  const written = to ?? href ?? '';
  const target = useHref(written, autoAddBaseUrl);
  // The build finds links in the markup, and has to know these from plain ones.
  const isMarked = useSite().checkPlainLinks === false && /^\/(?!\/)/.test(written) && !isUnchecked;
  const newTab = /^(https?:)?\/\//.test(target) && { target: '_blank', rel: 'noopener noreferrer' };
  return <a href={target || undefined} data-link={isMarked ? '' : undefined} {...newTab} {...rest} />;
}
