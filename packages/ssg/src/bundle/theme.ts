import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Assets } from '../../../shared/src/page.ts';
import { hrefOf } from '../../../shared/src/urls.ts';
import type { Config } from '../config/load.ts';
import { choices, error, SiteError } from '../diagnostic.ts';
import { distDir } from '../generator.ts';
import { findPlace } from '../input/text.ts';
import { replaceableComponents, themeDir } from './aliases.ts';
import type { OutputFile, OutputFiles } from './assets.ts';
import { type BundleConfig, type Bundling, bundleForBrowser, bundleForServer, type Entry } from './esbuild.ts';

interface BuiltTheme {
  /** The server's copy, as a CommonJS script. */
  server: string;
  entries: Record<'main' | 'theme' | 'api', Entry>;
  files: [string, OutputFile][];
}

export interface BrowserTheme {
  assets: Assets;
  apiStyles: string[];
  files: OutputFiles;
}

export interface ThemeBundles {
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
        findPlace(file, 'components', name),
        `The theme has no replaceable component "${name}".`,
        choices(name, 'components', known),
      ),
    );
  if (problems.length > 0) throw new SiteError(problems);
}

/** Without replaced components the result is the same for every site, so `dist/theme.json` holds it ready. */
export async function buildTheme(config: BundleConfig, inputs = new Set<string>()): Promise<BuiltTheme> {
  const bundling: Bundling = { config, plugins: [], files: new Map(), inputs };
  const [{ code }, entries] = await Promise.all([
    bundleForServer(bundling, join(themeDir, 'server.tsx'), false),
    bundleForBrowser(bundling, {
      main: join(themeDir, 'client/main.tsx'),
      theme: join(themeDir, 'styles/index.css'),
      api: join(themeDir, 'styles/api.css'),
    }),
  ]);
  return { server: code, entries: Object.fromEntries(entries) as BuiltTheme['entries'], files: [...bundling.files] };
}

async function browserTheme(config: Config, built: Promise<BuiltTheme>, inputs: Set<string>): Promise<BrowserTheme> {
  const bundling: Bundling = { config, plugins: [], files: new Map(), inputs };
  const ownerSheets = Object.fromEntries(config.customCss.map((file, index) => [`custom${index}`, file]));
  const [{ entries, files }, own] = await Promise.all([
    built,
    config.customCss.length > 0 ? bundleForBrowser(bundling, ownerSheets) : undefined,
  ]);
  const { main, theme, api } = entries;
  const href = (path: string): string => hrefOf(config.baseUrl, path);
  const styles = [
    theme.path,
    ...main.styles,
    ...Object.keys(ownerSheets).flatMap((name) => own?.get(name)?.path ?? []),
  ];
  return {
    assets: { script: href(main.path), preloads: main.preloads.map(href), styles: styles.map(href), pageStyles: [] },
    apiStyles: [href(api.path)],
    files: new Map([...files.filter(([path]) => path !== api.path || config.openapi.length > 0), ...bundling.files]),
  };
}

/** Starts what has to be bundled. None of it depends on the content, so it runs while that is read. */
export function bundleTheme(config: Config): ThemeBundles {
  const inputs = new Set<string>();
  const isCustom = Object.keys(config.components).length > 0;
  if (isCustom) checkReplacements(config);
  const built: Promise<BuiltTheme> = isCustom
    ? buildTheme(config, inputs)
    : Promise.resolve(JSON.parse(readFileSync(join(distDir, 'theme.json'), 'utf8')));
  const server = built.then((theme) => theme.server);
  const browser = browserTheme(config, built, inputs);
  // Whoever needs a bundle awaits it, and gets its error then.
  for (const promise of [server, browser]) promise.catch(() => {});
  return { server, browser, inputs };
}
