/** The one door from the generator to all that exists only to be compatible with Docusaurus. */
import type { KeptTheme } from '../../ssg/src/config/kept-theme.ts';
import type { Config, ConfigRequest } from '../../ssg/src/config/types.ts';
import { type Found, fail } from '../../ssg/src/diagnostic.ts';
import type { Plan, PlanRequest } from '../../ssg/src/render/plan.ts';
import type { DocusaurusSite } from './config/read.ts';
import { createDataSupply } from './data/supply.ts';
import { printInfimaCss } from './theme/infima.ts';
import { STANDALONE_LAYER, standaloneModules } from './theme/modules.ts';
import { reportUnusedFiles, skipUnfit } from './theme/parts.ts';
import { reportProviders } from './theme/providers.ts';

export { convertThemeMessages, type ThemeMessage } from './config/theme-messages.ts';
export { fillBorrowed } from './migrate/borrowed.ts';
export { addSearchPage } from './theme/search-page.ts';

/** Reads a Docusaurus config as one of ours. Only a site that has one loads that code. */
export const readDocusaurusSite = async (file: string, locale?: string): Promise<DocusaurusSite> =>
  (await import('./config/read.ts')).readDocusaurusSite(file, locale);

/** Reads a Docusaurus config for the site's own theme, if that is installed and nobody has asked for ours. */
export async function readForTheme(file: string, request: ConfigRequest, locale?: string): Promise<DocusaurusSite> {
  if (request.theme === 'ssg') return readDocusaurusSite(file, locale);
  const { value: installation, diagnostics } = (await import('./kept/installation.ts')).findInstallation(file);
  const isForced = request.theme === 'docusaurus';
  if (isForced && !installation) {
    const hint = diagnostics[0]?.hint ?? "Install the site's packages.";
    fail({ file }, "The site's own theme cannot be used: it needs Docusaurus's classic theme.", hint);
  }
  const [alone, other] = request.locale ?? [];
  const asked = { locale: locale ?? (other ? undefined : alone), isAlone: Boolean(alone && !other) };
  const kept =
    installation && (await (await import('./kept/read.ts')).readKeptSite(file, installation, asked, isForced));
  const site = kept ?? (await readDocusaurusSite(file, locale));
  site.conversion.diagnostics.push(...diagnostics);
  return site;
}

export const planKeptSite = async (theme: KeptTheme, request: PlanRequest): Promise<Plan> =>
  (await import('./kept/plan.ts')).planKeptSite(theme, request);

/** What `swizzle`, `write-translations` and the plugins' own commands need of a site's packages. */
export const loadCommands = (): Promise<typeof import('./commands/index.ts')> => import('./commands/index.ts');

/** Gives the text of an ssg config that does what a Docusaurus config did. */
export async function printMigrated({ config, conversion }: DocusaurusSite): Promise<Found<string>> {
  const [{ freeze }, { printConfig }] = await Promise.all([
    import('./migrate/freeze.ts'),
    import('./migrate/print.ts'),
  ]);
  const { value, diagnostics } = freeze(config, conversion);
  return { value: printConfig(value), diagnostics: [...conversion.diagnostics, ...diagnostics] };
}

/** Docusaurus's module names, data and stylesheet, over ssg's own theme. */
export const standalone = {
  layer: STANDALONE_LAYER,
  modules: standaloneModules,
  printCss: ({ infima, locale }: Config): string =>
    infima ? printInfimaCss(infima === 'layered', locale.direction) : '',
  skipUnfit,
  reportUnusedFiles,
  reportProviders,
  createDataSupply,
};
