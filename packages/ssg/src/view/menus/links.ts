/** Links and logos in the config, with their final URLs. */
import type { Logo, MenuLink } from '../../../../shared/src/page.ts';
import type { LinkConfig, LogoConfig } from '../../config/menu-schema.ts';
import { findPlace } from '../../input/text.ts';
import { optionalHref, type Resolve } from '../../links/resolve.ts';
import type { Findings } from '../../render/findings.ts';
import type { Project } from '../../render/project.ts';

export interface MenuState {
  project: Project;
  resolve: Resolve;
  findings: Findings;
}

/** For a URL in the config. A relative one starts at the top of the site. */
function configuredHref(
  { project: { config }, resolve, findings }: MenuState,
  url: string,
  kind: 'link' | 'file',
): string {
  if (url === '#') return url;
  return (
    resolve({ url, kind, ...findPlace(config.file, url) }, { path: '/', root: config.siteDir }, findings).href ??
    config.baseUrl
  );
}

/** For the favicon and the preview picture, which no page shows. */
export function optionalImage(
  { project: { config }, resolve, findings }: MenuState,
  url: string | undefined,
): string | undefined {
  if (!url) return undefined;
  const link = { url, kind: 'file', ...findPlace(config.file, url) } as const;
  return optionalHref(resolve, link, { path: '/', root: config.siteDir }, findings);
}

export function logoOf(state: MenuState, logo: LogoConfig | undefined): Logo | undefined {
  if (!logo) return undefined;
  const pixels = (size: string | number | undefined): number | undefined =>
    size === undefined ? undefined : Number.parseInt(String(size), 10);
  return {
    alt: logo.alt,
    src: configuredHref(state, logo.src, 'file'),
    srcDark: logo.srcDark && configuredHref(state, logo.srcDark, 'file'),
    href: logo.href ? configuredHref(state, logo.href, 'link') : state.project.config.baseUrl,
    width: pixels(logo.width),
    height: pixels(logo.height),
  };
}

export function menuLink(state: MenuState, link: LinkConfig): MenuLink {
  const href = configuredHref(state, link.to ?? link.href ?? '', 'link');
  const newTab = link.target ? link.target === '_blank' : /^(https?:)?\/\//.test(href);
  return {
    label: link.label ?? '',
    href,
    html: link.html,
    newTab: newTab || undefined,
    className: link.className,
    ariaLabel: link['aria-label'],
  };
}
