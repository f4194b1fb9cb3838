import { escapeHtml } from '../../../shared/src/html.ts';
import type { NavItem, Theme } from '../../../shared/src/page.ts';
import type { BrowserTheme } from '../bundle/theme.ts';
import { createResolver, type Resolve } from '../links/resolve.ts';
import type { Route } from '../model/types.ts';
import { footerOf } from '../view/menus/footer.ts';
import { logoOf, optionalImage } from '../view/menus/links.ts';
import { resolveNavbar } from '../view/menus/navbar.ts';
import { resolveSidebars, type Sidebars } from '../view/menus/sidebars.ts';
import { type Findings, noFindings } from './findings.ts';
import type { Project } from './project.ts';
import { checkStrings } from './strings.ts';

/** A project, with everything worked out that all of its pages share. */
export interface Renderer extends Project {
  ui: Theme;
  browser: BrowserTheme;
  resolve: Resolve;
  sidebars: Sidebars;
  navbarOf(route: Route): NavItem[];
  favicon?: string;
  image?: string;
  headTags: string;
  /** From the menus, the sidebars and the rest of the config. */
  findings: Findings;
}

function headTagsOf({ config }: Project): string {
  const tags = config.headTags.map(({ tagName, attributes, innerHTML = '' }) => {
    const pairs = Object.entries(attributes).flatMap(([name, value]) =>
      typeof value === 'string' ? ` ${name}="${escapeHtml(value)}"` : value ? ` ${name}` : [],
    );
    return `<${tagName}${pairs.join('')}>${/^(meta|link|base)$/.test(tagName) ? '' : `${innerHTML}</${tagName}>`}`;
  });
  return tags.join('');
}

export async function createRenderer(project: Project): Promise<Renderer> {
  const { config } = project;
  const findings = noFindings();
  const resolve = createResolver(project);
  const state = { project, resolve, findings };
  const ui = await project.theme();
  findings.diagnostics.push(...checkStrings(config, ui));
  return {
    ...project,
    site: {
      ...project.site,
      navbar: { ...project.site.navbar, logo: logoOf(state, config.navbar.logo) },
      footer: footerOf(state),
    },
    navbarOf: resolveNavbar(state),
    ui,
    resolve,
    findings,
    sidebars: resolveSidebars(project, resolve, findings),
    favicon: optionalImage(state, config.favicon),
    image: optionalImage(state, config.image),
    headTags: headTagsOf(project),
    browser: await project.bundles.browser,
  };
}
