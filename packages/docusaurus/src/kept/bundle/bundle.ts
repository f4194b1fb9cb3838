/** A kept theme's scripts and its one stylesheet, from the site's own packages. */
import { basename, dirname, join } from 'node:path';
import type { BuildOptions, OnResolveArgs } from 'esbuild';
import { RUNTIME } from '../../../../ssg/src/bundle/entry-names.ts';
import type { Bundling } from '../../../../ssg/src/bundle/esbuild.ts';
import { bundleIslands, type IslandRequest, type Islands, type Modules } from '../../../../ssg/src/bundle/islands.ts';
import { isOwnerFile } from '../../../../ssg/src/bundle/owner-files.ts';
import { talkativeReact } from '../../../../ssg/src/bundle/talkative-react.ts';
import { type ThemeLayer, themeStack } from '../../../../ssg/src/bundle/theme-stack.ts';
import { digest } from '../../../../ssg/src/hash.ts';
import { SCRIPT_FILE } from '../../../../ssg/src/input/file-kinds.ts';
import { loadEsbuild } from '../../../../ssg/src/input/module.ts';
import { readText } from '../../../../ssg/src/input/text.ts';
import type { Unchecked } from '../../config/conversion.ts';
import { reportOutrankedFiles } from '../../theme/parts.ts';
import type { Installation } from '../installation.ts';
import type { Context } from '../types.ts';
import { addedModules } from './added.ts';
import type { Transform } from './babel.ts';
import { barrels } from './barrels.ts';
import { CORE, generatedModules, listAliases, RUNTIME_DIR } from './generated.ts';
import { hotSpots } from './hot-spots.ts';
import { inlineLoaders } from './inline-loaders.ts';
import { webpackLoaders } from './loaders.ts';
import { createStyles } from './styles.ts';
import { svgComponents } from './svg.ts';
import type { BundlerHooks } from './webpack.ts';
import { rewriteCalls } from './webpack-calls.ts';
import { webpackSyntax } from './webpack-syntax.ts';
import { applyWishes } from './wishes.ts';

export interface Sources {
  installation: Installation;
  context: Context;
  bundler: BundlerHooks;
  themeDirs: string[];
  clientModules: string[];
  /** The modules that routes name. */
  scripts: string[];
  svgr?: Unchecked;
  babel?: Transform;
}

export const nameScript = (specifier: string): string => `route${digest(specifier, 8)}`;

/**
 * esbuild makes a chunk for each set of entries that share code. With every entry importing all that the main script
 * has, that is one chunk, and not hundreds.
 */
const withCore = ([first, ...others]: Modules): Modules =>
  first ? [{ ...first, code: `import '${CORE}';${first.code}` }, ...others] : [];

/** Docusaurus has its own names for classes and order of stylesheets, and its packages bring what they import. */
const REPLACED = ['css-modules', 'stylesheets', 'provided-packages'];

/** The code that esbuild has got for an importer. It is not known where Babel may have changed the imports. */
function readImporter(
  { importer, namespace }: OnResolveArgs,
  pages: Map<string, Modules>,
  babel?: Transform,
): string | undefined {
  if (namespace === 'generated') return pages.get(dirname(importer))?.[Number(basename(importer))]?.code;
  const isKnown = namespace === 'file' && SCRIPT_FILE.test(importer) && !(babel && isOwnerFile(importer));
  return isKnown ? readText(importer) : undefined;
}

export async function bundleKept(sources: Sources, request: Omit<IslandRequest, 'runtime'>): Promise<Islands> {
  const { installation, context, bundler, themeDirs, scripts } = sources;
  const { siteDir } = context;
  const installed = [join(installation.coreDir, 'lib/client/theme-fallback'), ...themeDirs];
  const swizzled = { folder: join(siteDir, 'src/theme'), isSite: true, lastWins: true };
  const layers: ThemeLayer[] = [...installed.map((folder) => ({ folder, lastWins: true })), swizzled];
  const styles = createStyles(sources, request.config);
  const svg = svgComponents(sources);
  const loaders = webpackLoaders(sources);
  const inline = inlineLoaders(sources);
  const esbuild = request.config.esbuild ?? loadEsbuild();
  const rewrite = (modules: Modules): Promise<Modules> =>
    Promise.all(
      modules.map(async ({ code, file }) => ({
        code: await rewriteCalls({ code, loader: 'jsx', esbuild }, file, sources),
        file,
      })),
    );
  const pages = new Map<string, Modules>();
  for (const [name, modules] of request.pages) pages.set(name, await rewrite(modules));
  const narrowed = barrels((args) => readImporter(args, pages, sources.babel));

  function adjust(options: BuildOptions, bundling: Bundling): BuildOptions {
    const isServer = options.platform === 'node';
    const own: BuildOptions = {
      ...options,
      alias: listAliases(sources, isServer),
      nodePaths: [siteDir, installation.coreDir, installation.themeDir]
        .flatMap((dir) => [join(dir, 'node_modules'), join(dir, '../..')])
        .toSpliced(1, 1),
      resolveExtensions: ['.mjs', '.js', '.jsx', '.ts', '.tsx', '.json'],
      external: [],
      // Modules are always read as UTF-8, and escapes make text in other scripts twice as long.
      ...(!isServer && { charset: 'utf8' }),
      define: {
        ...options.define,
        'process.env.HYDRATE_CLIENT_ENTRY': 'true',
        'module.hot': 'false',
        ...(isServer && { __dirname: '"/"', __filename: '"/index.js"' }),
      },
      plugins: [
        inline(bundling),
        generatedModules(sources, isServer),
        addedModules(installation),
        loaders(bundling),
        svg,
        styles.plugin,
        ...(isServer ? [hotSpots] : []),
        webpackSyntax(sources, bundling, isServer),
        ...(options.plugins ?? []).filter(({ name }) => !REPLACED.includes(name)),
        narrowed(bundling),
      ],
    };
    return applyWishes(own, isServer ? bundler.server : bundler.browser, siteDir);
  }

  const file = String(context.siteConfigPath);
  const routeModules = scripts.map((specifier): [string, Modules] => [
    nameScript(specifier),
    [{ code: `import * as module from ${JSON.stringify(specifier)}; export default module;`, file }],
  ]);
  const config = {
    ...request.config,
    resolvers: [themeStack(layers), ...(request.config.isForDebugging ? [talkativeReact] : [])],
  };
  const islands = await bundleIslands({
    ...request,
    config: { ...config, adjust },
    pages: new Map([...routeModules, ...pages].map(([name, modules]) => [name, withCore(modules)])),
    loadMarkdown: (path) => request.loadMarkdown(path).then(rewrite),
    runtime: {
      server: join(RUNTIME_DIR, 'server.ts'),
      browser: { [RUNTIME]: `import '${CORE}';` },
      hasOwnStyles: true,
    },
  });
  const { files, inputs, diagnostics: warnings } = islands;
  islands.entries.get(RUNTIME)?.styles.push(await styles.bundle({ config, plugins: [], files, inputs, warnings }));
  warnings.push(...reportOutrankedFiles(swizzled, islands.importers));
  return islands;
}
