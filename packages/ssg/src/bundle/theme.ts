import { join } from 'node:path';
import type { Assets } from '../../../theme/src/types.ts';
import type { Config } from '../config/load.ts';
import { placeOf } from '../config/text.ts';
import { choices, error, SiteError } from '../diagnostic.ts';
import { replaceableComponents, themeDir } from './aliases.ts';
import type { OutputFiles } from './assets.ts';
import { type Bundling, bundleForBrowser, bundleForServer } from './esbuild.ts';

export interface BrowserTheme {
  assets: Assets;
  apiStyles: string[];
  files: OutputFiles;
}

export interface ThemeBundles {
  /** The server's copy, as a CommonJS script. */
  server: Promise<string>;
  browser: Promise<BrowserTheme>;
  /** Every file that was read, once both are done. */
  inputs: Set<string>;
}

function checkReplacements({ components, file }: Config): void {
  const known = replaceableComponents();
  const problems = Object.keys(components)
    .filter((name) => !known.includes(name))
    .map((name) =>
      error(
        placeOf(file, 'components', name),
        `The theme has no replaceable component "${name}".`,
        choices(name, 'components', known),
      ),
    );
  if (problems.length > 0) throw new SiteError(problems);
}

async function browserTheme(bundling: Bundling): Promise<BrowserTheme> {
  const { customCss, openapi } = bundling.config;
  const ownerSheets = Object.fromEntries(customCss.map((file, index) => [`custom${index}`, file]));
  const entries = await bundleForBrowser(bundling, {
    main: join(themeDir, 'client/main.tsx'),
    theme: join(themeDir, 'styles/index.css'),
    ...(openapi.length > 0 && { api: join(themeDir, 'styles/api.css') }),
    ...ownerSheets,
  });
  const hrefs = (...names: string[]): string[] => names.flatMap((name) => entries.get(name)?.href ?? []);
  const { href = '', preloads = [], styles = [] } = entries.get('main') ?? {};
  return {
    assets: {
      script: href,
      preloads,
      styles: [...hrefs('theme'), ...styles, ...hrefs(...Object.keys(ownerSheets))],
      pageStyles: [],
    },
    apiStyles: hrefs('api'),
    files: bundling.files,
  };
}

/** Starts both builds. They do not depend on the content, so they run while that is read. */
export function bundleTheme(config: Config): ThemeBundles {
  checkReplacements(config);
  const bundling: Bundling = { config, plugins: [], files: new Map(), inputs: new Set() };
  const server = bundleForServer(bundling, join(themeDir, 'server.tsx'), false).then(({ code }) => code);
  const browser = browserTheme(bundling);
  // Whoever needs a bundle awaits it, and gets its error then.
  for (const promise of [server, browser]) promise.catch(() => {});
  return { server, browser, inputs: bundling.inputs };
}
