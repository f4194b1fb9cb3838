import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config/load.ts';
import { choices, error, SiteError } from '../diagnostic.ts';
import { distDir, themeDir } from '../generator.ts';
import { findPlace } from '../input/text.ts';
import { replaceableComponents } from './aliases.ts';
import type { OutputFile, OutputFiles } from './assets.ts';
import {
  type BundleConfig,
  type Bundling,
  bundleForBrowser,
  bundleForServer,
  type Entry,
  isOwnerFile,
} from './esbuild.ts';
import { bundleServerOnlyStyles, bundleSiteStyles } from './styles/site-styles.ts';

interface BuiltTheme {
  /** The server's copy, as a CommonJS script. The stock theme's is `dist/theme.cjs`, which only threads read. */
  server?: string;
  entries: Record<'main' | 'theme' | 'api', Entry>;
  files: [string, OutputFile][];
}

/** All that pages have in common, as paths in the output. */
export interface ThemeBundle {
  /** The server's script, if the owner has replaced a component. */
  custom?: { code: string };
  script: string;
  preloads: string[];
  /** The theme's stylesheet, then the owner's. */
  styles: string[];
  apiStyles: string[];
  files: OutputFiles;
  /** The files that were read, but for those of the theme itself and of packages. */
  ownerFiles: string[];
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
  const [{ code, inputs: onServer }, entries] = await Promise.all([
    bundleForServer(bundling, join(themeDir, 'server.tsx'), false),
    bundleForBrowser(bundling, {
      main: join(themeDir, 'client/main.tsx'),
      theme: join(themeDir, 'styles/index.css'),
      api: join(themeDir, 'styles/api.css'),
    }),
  ]);
  const main = entries.get('main');
  main?.styles.push(...(await bundleServerOnlyStyles(bundling, onServer, main.inputs)));
  return { server: code, entries: Object.fromEntries(entries) as BuiltTheme['entries'], files: [...bundling.files] };
}

const readStockTheme = (): BuiltTheme => JSON.parse(readFileSync(join(distDir, 'theme.json'), 'utf8'));

export async function bundleTheme(config: Config): Promise<ThemeBundle> {
  const isCustom = Object.keys(config.components).length > 0;
  if (isCustom) checkReplacements(config);
  const bundling: Bundling = { config, plugins: [], files: new Map(), inputs: new Set() };
  const [built, { brand, custom }] = await Promise.all([
    isCustom ? buildTheme(config, bundling.inputs) : readStockTheme(),
    bundleSiteStyles(config, bundling),
  ]);
  const { main, theme, api } = built.entries;
  const files = built.files.filter(([path]) => path !== api.path || config.openapi.length > 0);
  return {
    custom: built.server === undefined ? undefined : { code: built.server },
    script: main.path,
    preloads: main.preloads,
    // Docusaurus puts the stylesheets of components after `customCss`.
    styles: [theme.path, ...brand, ...(config.infima ? [...custom, ...main.styles] : [...main.styles, ...custom])],
    apiStyles: [api.path],
    files: new Map([...files, ...bundling.files]),
    ownerFiles: [...bundling.inputs].filter(isOwnerFile),
  };
}
