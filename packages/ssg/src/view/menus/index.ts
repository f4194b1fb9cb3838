import type { Footer, Logo } from '../../../../shared/src/page.ts';
import type { Config } from '../../config/types.ts';
import { createLinker, type Findings } from '../../links/linker.ts';
import type { Targets } from '../../links/targets.ts';
import type { History } from '../../model/history.ts';
import { resolveFooter } from './footer.ts';
import { type MenuState, optionalImage, resolveLogo } from './links.ts';
import { type PerPage, resolveNavbar } from './navbar.ts';
import { resolveSidebars, type Sidebars } from './sidebars.ts';

/** What stands around every page, with its links resolved. */
export interface Menus {
  navbar: PerPage;
  logo?: Logo;
  footer: Footer;
  sidebars: Sidebars;
  favicon?: string;
  image?: string;
}

export function resolveMenus(
  config: Config,
  targets: Targets,
  history: History,
  isIncomplete: boolean,
): { menus: Menus; findings: Findings } {
  const linker = createLinker(targets);
  const state: MenuState = { config, urls: targets.urls, table: targets.table, linker, isIncomplete };
  const menus: Menus = {
    logo: resolveLogo(state, config.navbar.logo),
    footer: resolveFooter(state, history),
    navbar: resolveNavbar(state),
    sidebars: resolveSidebars(state),
    favicon: optionalImage(state, config.favicon),
    image: optionalImage(state, config.image),
  };
  for (const { large } of menus.sidebars.byId.values()) if (large) linker.findings.files.set(large.path, large.json);
  return { menus, findings: linker.findings };
}
