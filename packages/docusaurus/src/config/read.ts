/** From a Docusaurus config to what an owner would write in an ssg config. No plugin's hook is run. */
import { dirname } from 'node:path';
import { conform } from './conform.ts';
import { asDraft, type Conversion, type Draft, report } from './conversion.ts';
import { convert } from './convert.ts';
import { evaluate } from './evaluate.ts';
import { createLoader } from './loader.ts';
import { sortPlugins } from './plugins.ts';
import { completeSiteConfig, toJson } from './site-config.ts';

export interface DocusaurusSite {
  /** What the schema of our config accepts. */
  config: Draft;
  /** The Docusaurus config with its defaults, as JSON. */
  siteConfig: Draft;
  conversion: Conversion;
}

/** Each call runs the config afresh. `locale` is the default one unless it is given. */
export async function readDocusaurusSite(file: string, locale?: string): Promise<DocusaurusSite> {
  const dir = dirname(file);
  const loader = createLoader(() => undefined);
  const conversion: Conversion = { file, dir, loader, diagnostics: [], unneeded: new Set() };
  const site = await evaluate(conversion);
  const siteConfig = completeSiteConfig(site);
  const plugins = sortPlugins(site, conversion);
  for (const { name } of plugins.toRun) {
    report(conversion, `plugin:${name}`, [name], `The plugin "${name}" is not run.`, {
      rank: 'content',
      hint: 'Check that you can do without.',
    });
  }
  const draft = convert(site, plugins, locale ?? String(asDraft(siteConfig.i18n).defaultLocale), conversion);
  // As in Docusaurus, components do not see the options of plugins, which can hold secrets.
  const published = toJson({ ...siteConfig, presets: [], plugins: [], themes: [] }, dir) as Draft;
  return { config: conform(draft, conversion), siteConfig: published, conversion };
}
