import type { Site, Theme } from '../../../shared/src/page.ts';
import { type Cache, type CacheMode, openCache } from '../build/cache.ts';
import { type Compiler, createCompiler } from '../build/compiler.ts';
import { bundleTheme, type ThemeBundles } from '../bundle/theme.ts';
import type { Config } from '../config/load.ts';
import { runScript } from '../script.ts';

/** All that follows from the config alone. `ssg dev` keeps it while the content changes. */
export interface Workspace {
  config: Config;
  /** The site without its menus, which need the routes. */
  site: Site;
  bundles: ThemeBundles;
  theme(): Promise<Theme>;
  compiler: Compiler;
  cache: Cache;
}

export function openWorkspace(config: Config, cacheMode: CacheMode): Workspace {
  const { title, tagline, url, baseUrl, lang, colorMode, announcementBar, search, strings, customFields } = config;
  const site: Site = {
    ...{ title, tagline, url, baseUrl, lang, colorMode, announcementBar, search, strings, customFields },
    navbar: { title: config.navbar.title ?? title },
    footer: { columns: [] },
  };
  const bundles = bundleTheme(config);
  const cache = openCache(config.dir, cacheMode);
  let theme: Promise<Theme> | undefined;
  return {
    config,
    site,
    bundles,
    cache,
    compiler: createCompiler(config, site, bundles.server, cache),
    theme() {
      theme ??= bundles.server.then((code) => runScript(code, 'theme') as Theme);
      return theme;
    },
  };
}
