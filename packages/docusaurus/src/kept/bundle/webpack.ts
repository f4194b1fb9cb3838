/** What the plugins ask of webpack and PostCSS, as far as esbuild can do it. */
import { relative } from 'node:path';
import escapeRegExp from 'lodash-es/escapeRegExp.js';
import { type Diagnostic, summarizeError } from '../../../../ssg/src/diagnostic.ts';
import { slashed } from '../../../../ssg/src/input/paths.ts';
import { asList, asRecord, type Conversion, isPlain, type Unchecked } from '../../config/conversion.ts';
import { describeLoss } from '../../plugins/guard.ts';
import { flattenDefinitions, UNNEEDED_SETTING } from '../../plugins/webpack.ts';
import { CONTENT_LOADER } from '../content/inner.ts';
import { callHook, hasHook, type Started } from '../hooks.ts';
import type { Context } from '../types.ts';
import { hasPlainLimits, isRunnable, type LoaderRule } from './loaders.ts';

/** What holds for one of the two bundles. `false` stands for an empty module. */
export interface Wishes {
  alias: Record<string, string | false>;
  fallback: Record<string, string | false>;
  define: Record<string, string>;
  provide: Record<string, string | string[]>;
  replace: [RegExp, string][];
  /** Modules that are not bundled: by name, the global that stands for each. */
  externals: Unchecked;
  folders: string[];
  /** Endings that an import may leave out. */
  endings: string[];
  /** Files that are imported as their text, or as their address. */
  assets: { test: RegExp; as: 'raw' | 'url' }[];
  /** Rules with null-loader, whose files are empty modules. */
  emptied: LoaderRule['rule'][];
  /** Those whose loaders can run. */
  rules: LoaderRule['rule'][];
}

export interface BundlerHooks {
  server: Wishes;
  browser: Wishes;
  loaderRules: LoaderRule[];
  /** It holds `PRESET_ENV` where Docusaurus would run that. */
  postcssPlugins: unknown[];
  diagnostics: Diagnostic[];
}

export const PRESET_ENV = ['postcss-preset-env', {}];

/** Webpack's plugins are known by the name of their class, so these stand for them wherever a plugin asks for the bundler. */
function createPluginClass(name: string, fields: string[]): unknown {
  class Plugin {
    constructor(...args: unknown[]) {
      for (const [index, field] of fields.entries()) Reflect.set(this, field, args[index]);
    }
    apply(compiler: { options: { plugins: unknown[] } }): void {
      compiler.options.plugins.push(this);
    }
  }
  return Object.defineProperty(Plugin, 'name', { value: name });
}

const FIELDS = {
  DefinePlugin: ['definitions'],
  ProvidePlugin: ['definitions'],
  NormalModuleReplacementPlugin: ['resourceRegExp', 'newResource'],
  EnvironmentPlugin: ['keys'],
  ContextReplacementPlugin: [],
  IgnorePlugin: [],
};

export const BUNDLER = {
  name: 'webpack',
  instance: Object.fromEntries(Object.entries(FIELDS).map(([name, fields]) => [name, createPluginClass(name, fields)])),
};

const TOOLS = {
  currentBundler: BUNDLER,
  getJSLoader: () => ({ loader: CONTENT_LOADER }),
  getStyleLoaders: () => [{ loader: CONTENT_LOADER }],
};

const createConfig = ({ siteDir, generatedFilesDir, outDir, baseUrl }: Context, isServer: boolean): Unchecked => ({
  name: isServer ? 'server' : 'client',
  mode: process.env.NODE_ENV,
  output: { path: outDir, publicPath: baseUrl },
  resolve: {
    alias: { '@site': siteDir, '@generated': generatedFilesDir },
    fallback: {},
    modules: [],
    extensions: [],
    plugins: [],
  },
  module: { rules: [] },
  optimization: { minimizer: [] },
  plugins: [],
});

function readEnvironment({ keys, defaultValues }: Unchecked): Unchecked {
  const defaults = { ...asRecord(keys), ...asRecord(defaultValues) };
  const names = [
    ...(Array.isArray(keys) || typeof keys === 'string' ? asList(keys) : []),
    ...Object.keys(defaults),
  ].map(String);
  return Object.fromEntries(
    names.map((name) => [`process.env.${name}`, JSON.stringify(process.env[name] ?? defaults[name])]),
  );
}

/** Notes a webpack plugin, and gives whether it is honoured. An unknown one is, if it only adds what is honoured. */
function takePlugin(
  plugin: Unchecked,
  wishes: Wishes,
  take: (config: Unchecked) => string[],
  options: Unchecked,
): boolean {
  const kind = plugin.constructor.name;
  const { definitions, resourceRegExp, newResource } = plugin;
  if (kind === 'DefinePlugin' || kind === 'EnvironmentPlugin') {
    Object.assign(
      wishes.define,
      Object.fromEntries(flattenDefinitions(definitions ? asRecord(definitions) : readEnvironment(plugin))),
    );
  } else if (kind === 'ProvidePlugin') Object.assign(wishes.provide, definitions);
  else if (kind === 'NormalModuleReplacementPlugin') {
    if (typeof newResource !== 'string') return false;
    wishes.replace.push([resourceRegExp as RegExp, newResource]);
  } else if (!(kind in FIELDS)) {
    try {
      (plugin.apply as (compiler: Unchecked) => void).call(plugin, { options, webpack: BUNDLER.instance });
    } catch {
      return false;
    }
    return take(options).length === 0;
  }
  return true;
}

const ASSET_LOADERS: Record<string, 'raw' | 'url'> = {
  'asset/source': 'raw',
  'raw-loader': 'raw',
  'asset/resource': 'url',
  'asset/inline': 'url',
  asset: 'url',
  'file-loader': 'url',
  'url-loader': 'url',
};

/** Notes a webpack rule in `wishes`, and gives its loaders that are not honoured. */
function takeRule(rule: Unchecked, wishes: Wishes): string[] {
  if (rule.oneOf) return asList(rule.oneOf).flatMap((one) => takeRule(asRecord(one), wishes));
  const loaders = asList([rule.use, rule.loader, String(rule.type ?? '').startsWith('asset') && rule.type].flat())
    .map((use) => String(typeof use === 'string' ? use : asRecord(use).loader))
    .map((name) => /[\w-]+-loader(?![\w-]*-loader)/.exec(name.split('node_modules').at(-1) ?? '')?.[0] ?? name)
    // esbuild compiles scripts and stylesheets itself.
    .filter(
      (name) =>
        name !== CONTENT_LOADER && !/^(babel|ts|swc|esbuild|css|style|postcss|sass|source-map)-loader$/.test(name),
    );
  const test = typeof rule.test === 'string' ? new RegExp(`^${escapeRegExp(rule.test)}`) : rule.test;
  if (loaders.includes('null-loader') && test instanceof RegExp && hasPlainLimits(rule)) {
    wishes.emptied.push({ ...rule, test });
    return [];
  }
  const as = loaders.length === 1 && ASSET_LOADERS[loaders[0] as string];
  if (!as && loaders.length > 0 && isRunnable(rule)) {
    wishes.rules.push(rule);
    return [];
  }
  if (!as || !(rule.test instanceof RegExp)) return rule.resourceQuery && as ? [] : loaders;
  wishes.assets.push({ test: rule.test, as });
  return [];
}

/** Notes a webpack config in `wishes`, and gives the names of what is not honoured. */
function takeConfig(config: Unchecked, wishes: Wishes, create: () => Unchecked): string[] {
  const { name, mode, output, resolve, module, plugins, externals, ...rest } = config;
  const named = asList(externals).map((one) => (typeof one === 'string' ? { [one]: one } : one));
  Object.assign(wishes.externals, ...named.filter(isPlain));
  const { alias, fallback, modules, extensions, plugins: resolvers, fullySpecified, ...resolving } = asRecord(resolve);
  Object.assign(wishes.alias, alias);
  Object.assign(wishes.fallback, fallback);
  wishes.folders.push(...asList(modules).map(String));
  wishes.endings.push(...asList(extensions).map(String));
  const take = (added: Unchecked): string[] => takeConfig(added, wishes, create);
  return [
    ...asList(plugins).flatMap((plugin) =>
      takePlugin(plugin as Unchecked, wishes, take, create()) ? [] : Object(plugin).constructor.name,
    ),
    ...asList(asRecord(module).rules).flatMap((rule) => takeRule(asRecord(rule), wishes)),
    ...[...Object.keys(rest), ...Object.keys(resolving).map((key) => `resolve.${key}`)].filter(
      (key) => !UNNEEDED_SETTING.test(key),
    ),
    ...(named.every(isPlain) ? [] : ['externals']),
    ...(asList(resolvers).length > 0 ? ['resolve.plugins'] : []),
  ];
}

export async function readBundlerHooks({
  plugins,
  context,
  conversion,
}: {
  plugins: Started[];
  context: Context;
  conversion: Conversion;
}): Promise<BundlerHooks> {
  const createWishes = (): Wishes => ({
    alias: {},
    fallback: {},
    define: {},
    provide: {},
    replace: [],
    externals: {},
    folders: [],
    endings: [],
    assets: [],
    emptied: [],
    rules: [],
  });
  const found: BundlerHooks = {
    server: createWishes(),
    browser: createWishes(),
    loaderRules: [],
    postcssPlugins: [PRESET_ENV],
    diagnostics: [],
  };
  let postcss: Unchecked = { plugins: found.postcssPlugins };
  for (const plugin of plugins) {
    postcss = asRecord((await callHook(plugin, 'configurePostCss', conversion, postcss)) ?? postcss);
    if (!hasHook(plugin, 'configureWebpack')) continue;
    const { entry, hooks = {} } = plugin;
    const hint = 'Of a webpack config, only what the manual lists has an effect.';
    const describe = (message: string): Diagnostic =>
      describeLoss(entry, conversion, 'behaviour', 'configureWebpack', message, hint);
    const lost = new Set<string>();
    try {
      for (const isServer of [false, true]) {
        const create = (): Unchecked => createConfig(context, isServer);
        const given = create();
        const added = await Reflect.apply(hooks.configureWebpack as () => unknown, hooks, [
          given,
          isServer,
          TOOLS,
          hooks.content,
        ]);
        for (const config of new Set([given, asRecord(added)])) {
          for (const name of takeConfig(config, isServer ? found.server : found.browser, create)) lost.add(name);
        }
      }
      if (lost.size > 0) found.diagnostics.push(describe(`sets ${[...lost].join(', ')} for webpack.`));
    } catch (thrown) {
      found.diagnostics.push(describe(`failed in "configureWebpack", which is left out: ${summarizeError(thrown)}`));
    }
    const describeFailure = (file: string, reason: string): Diagnostic =>
      describe(`has a webpack loader that failed on ${slashed(relative(context.siteDir, file))}: ${reason}`);
    found.loaderRules.push(...found.browser.rules.splice(0).map((rule) => ({ rule, describeFailure })));
  }
  return { ...found, postcssPlugins: asList(postcss.plugins) };
}
