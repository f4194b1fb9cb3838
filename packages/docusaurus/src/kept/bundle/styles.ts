/** As in Docusaurus, all stylesheets become one, in the order in which the scripts import them. */
import { dirname, resolve } from 'node:path';
import type { Metafile, Plugin } from 'esbuild';
import memoize from 'lodash-es/memoize.js';
import once from 'lodash-es/once.js';
import pickBy from 'lodash-es/pickBy.js';
import { RUNTIME } from '../../../../ssg/src/bundle/entry-names.ts';
import { type BundleConfig, type Bundling, bundleForBrowser } from '../../../../ssg/src/bundle/esbuild.ts';
import { loadPostcss } from '../../../../ssg/src/bundle/styles/postcss.ts';
import { compileSass } from '../../../../ssg/src/bundle/styles/sass.ts';
import { STYLESHEET, stylesheets } from '../../../../ssg/src/bundle/styles/stylesheets.ts';
import { type Diagnostic, errorMessage, fail, SiteError } from '../../../../ssg/src/diagnostic.ts';
import { packageDir } from '../../../../ssg/src/generator.ts';
import { readText } from '../../../../ssg/src/input/text.ts';
import { findModule } from '../../config/resolve.ts';
import type { Installation } from '../installation.ts';
import { type CssModule, compileCssModule } from './css-modules.ts';
import { type BundlerHooks, PRESET_ENV } from './webpack.ts';

export interface Styles {
  /** For the scripts: a stylesheet is its table of names, or nothing. */
  plugin: Plugin;
  /** Gives the stylesheet's path in the output, once the browser's scripts are bundled. */
  bundle(bundling: Bundling): Promise<string>;
}

const MODULE = /\.module\.(css|s[ac]ss)$/;

/** postcss-preset-env takes a second to load. esbuild does the rest of its work, so it runs only where these stand. */
const NEEDS_PRESET = /@(layer\b[^;{]*\{|custom-|nest\b|tailwind)|@import\s+['"]tailwindcss/;

const IMPORT_RULE = /\/\*[\s\S]*?\*\/|^[ \t]*(@import\s+(?:url\([^)]*\)|"[^"]*"|'[^']*')[^;{}]*;)/gm;

/** Webpack takes an `@import` wherever it stands, and CSS only before all rules. */
function hoistImports(css: string): string {
  const imports: string[] = [];
  const rest = css.replace(IMPORT_RULE, (found, rule) => (rule && imports.push(rule) ? '' : found));
  return imports.join('') + rest;
}

/** The imported stylesheets, the main script's first. One that only unused code imports is left out. */
function listImported({ inputs, outputs }: Metafile): string[] {
  const used = new Set(Object.values(outputs).flatMap((output) => Object.keys(output.inputs)));
  const isMain = (entry: string): number => Number(entry.endsWith(`:${RUNTIME}`));
  const pending = Object.values(outputs)
    .flatMap(({ entryPoint }) => entryPoint ?? [])
    .sort((a, b) => isMain(b) - isMain(a));
  const [seen, found] = [new Set<string>(), new Set<string>()];
  function visit(input: string): void {
    if (seen.has(input)) return;
    seen.add(input);
    for (const { path, kind, external } of inputs[input]?.imports ?? []) {
      if (external) continue;
      if (kind === 'dynamic-import' && !STYLESHEET.test(path)) pending.push(path);
      else if (!STYLESHEET.test(path) || /^[\w-]{2,}:/.test(path)) visit(path);
      else if (used.has(input) || used.has(path)) found.add(resolve(packageDir, path));
    }
  }
  for (const entry of pending) visit(entry);
  return [...found];
}

export function createStyles(
  { installation, bundler }: { installation: Installation; bundler: BundlerHooks },
  config: BundleConfig,
): Styles {
  const { siteDir } = config;
  const aliases = pickBy(bundler.browser.alias, (target) => typeof target === 'string');
  const forSass = { ...config, added: { aliases } };
  const inputs = new Set<string>();
  const warnings: Diagnostic[] = [];
  const take = <Exports>(name: string): Exports => installation.require('@docusaurus/bundler', name);
  function loadPreset(): unknown {
    // Older versions have autoprefixer in its place.
    const { dependencies } = take<{ dependencies: object }>('./package.json');
    const name = 'postcss-preset-env' in dependencies ? 'postcss-preset-env' : 'autoprefixer';
    return take<(options: object) => unknown>(name)({});
  }
  const loadProcessor = memoize((hasPreset: boolean) => {
    const postcssPlugins = bundler.postcssPlugins.flatMap((plugin) =>
      plugin !== PRESET_ENV ? [plugin] : hasPreset ? [loadPreset()] : [],
    );
    return loadPostcss({ ...config, postcssPlugins: postcssPlugins as never }, inputs, () => take('postcss'));
  });

  const compile = memoize(async (file: string): Promise<CssModule & { file: string }> => {
    const text = readText(file);
    const plain = file.endsWith('.css') ? { css: text, inputs: [] } : await compileSass(text, file, forSass, warnings);
    const processed = await (await loadProcessor(NEEDS_PRESET.test(plain.css)))?.(plain.css, file);
    for (const input of [file, ...plain.inputs, ...(processed?.inputs ?? [])]) inputs.add(input);
    const { css } = processed ?? plain;
    if (!MODULE.test(file)) return { file, css, names: {}, imports: [] };
    const load = (path: string): ReturnType<typeof compile> =>
      compile(
        findModule(
          path.replace(/^~/, '').replace(/^@site/, () => siteDir),
          file,
        ) ?? resolve(dirname(file), path),
      );
    try {
      return { file, ...(await compileCssModule(css, file, { installation, siteDir }, load)) };
    } catch (thrown) {
      if (thrown instanceof SiteError) throw thrown;
      const { reason = errorMessage(thrown), line } = thrown as { reason?: string; line?: number };
      fail({ file, line }, `The CSS module has a mistake: ${reason}`);
    }
  });

  let imported: string[] = [];
  const plugin: Plugin = {
    name: 'kept-styles',
    setup(build) {
      build.onLoad({ filter: STYLESHEET, namespace: 'file' }, async ({ path }) => {
        // Any other is compiled meanwhile too, and its faults show when it is bundled.
        compile(path).catch(() => {});
        const contents = MODULE.test(path) ? `export default ${JSON.stringify((await compile(path)).names)};` : '';
        return { contents, loader: 'js' };
      });
      build.onEnd(({ metafile }) => {
        if (metafile && build.initialOptions.splitting) imported = listImported(metafile);
      });
    },
  };

  async function bundle(bundling: Bundling): Promise<string> {
    const sheets = await Promise.all(imported.map(compile));
    const files = new Set(sheets.flatMap(({ imports, file }) => [...imports, file]));
    const contents = [...files].map((file) => `@import ${JSON.stringify(file)};`).join('');
    const list: Plugin = {
      name: 'all-styles',
      setup(build) {
        build.onResolve({ filter: /^ssg:styles$/ }, () => ({ path: 'styles', namespace: 'styles' }));
        build.onLoad({ filter: /./, namespace: 'styles' }, () => ({ contents, loader: 'css', resolveDir: siteDir }));
      },
    };
    const plugins = [list, stylesheets(async (file) => hoistImports((await compile(file)).css))];
    const entries = await bundleForBrowser({ ...bundling, plugins }, { styles: 'ssg:styles' });
    for (const input of inputs) bundling.inputs.add(input);
    bundling.warnings?.push(...warnings);
    return entries.get('styles')?.path ?? '';
  }
  return { plugin, bundle: once(bundle) };
}
