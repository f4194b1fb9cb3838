import type { Plugin } from '../../../ssg/src/config/plugin.ts';
import { asRecord, type Unchecked } from '../config/conversion.ts';

const NAME = 'search-page';

/** Algolia's theme and the usual local search have a page, which readers and browsers link to. It keeps its address. */
export function keepSearchPage({ algolia }: Unchecked, skipped: string[]): Plugin[] {
  const hasPage = algolia || skipped.includes('@easyops-cn/docusaurus-search-local');
  const { searchPagePath: path = 'search' } = asRecord(algolia);
  if (!hasPage || typeof path !== 'string') return [];
  return [{ name: NAME, config: (settings) => ({ searchPage: path, ...settings }) }];
}

/** The config with that plugin's setting in place of the plugin, which cannot be written down. */
export function settleSearchPage(config: Unchecked): Unchecked {
  const plugins = config.plugins as Plugin[];
  const setting = plugins.find(({ name }) => name === NAME)?.config?.({});
  return { ...config, ...setting, plugins: plugins.filter(({ name }) => name !== NAME) };
}
