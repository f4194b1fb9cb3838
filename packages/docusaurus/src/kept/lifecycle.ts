/**
 * Docusaurus's plugin lifecycle, in two halves. The first runs before ssg reads the site, since a plugin may write
 * pages. A content plugin, and so any wrapper of one, waits in `loadContent` for the second, which has what was read.
 */
import merge from 'lodash-es/merge.js';
import type { Additions, Plugin, PluginSite } from '../../../ssg/src/config/plugin.ts';
import { collect, type Diagnostic, fail, SiteError, unwrapDiagnostics } from '../../../ssg/src/diagnostic.ts';
import { findPlace } from '../../../ssg/src/input/text.ts';
import { asList, asRecord, type Conversion, type Unchecked } from '../config/conversion.ts';
import { findBuiltIn } from '../config/plugins.ts';
import { withOutDirAt } from '../plugins/start.ts';
import { createActions, identifyPlugin, type Outcome } from './actions.ts';
import { listBranches } from './branches.ts';
import { type InnerPlugins, isContentKind } from './content/inner.ts';
import type { Model } from './content/model.ts';
import { completeContext } from './context.ts';
import { callHook, hasHook, type Started } from './hooks.ts';
import type { Installation } from './installation.ts';
import { type KeptPlugins, startWithInner } from './sort.ts';
import { translateContent } from './translate.ts';
import type { Context, RouteConfig } from './types.ts';

export interface KeptSite {
  /** The config as the owner wrote it. */
  site: Unchecked;
  context: Context;
  sorted: KeptPlugins;
  inner: InnerPlugins;
  installation: Installation;
  conversion: Conversion;
}

export interface Loaded {
  routes: RouteConfig[];
  globalData: Unchecked;
  diagnostics: Diagnostic[];
}

export interface Lifecycle extends KeptSite {
  /** Runs the first half, and `postBuild`. */
  plugin: Plugin;
  /** Those that are switched on. The hooks of each hold its `content` and `routes` too, once those are loaded. */
  plugins: Started[];
  /** The second half. `ssg dev` runs it each time that it has read the site. */
  finish(model: Model): Promise<Loaded>;
  /** What `postBuild` gets besides the context. */
  props: Unchecked;
}

/** The plugin for offline use. Its worker lists webpack's files, so only its tags are kept. */
const PWA = '@docusaurus/plugin-pwa';

/** Waits for all tasks. Reports each one that fails, and not just the first. */
async function awaitAll<Result>(tasks: Promise<Result>[]): Promise<Result[]> {
  const failed = (await Promise.allSettled(tasks)).filter((task) => task.status === 'rejected');
  if (failed.length > 0) throw new SiteError(failed.flatMap(({ reason }) => unwrapDiagnostics(reason)));
  return Promise.all(tasks);
}

function byPlugin(plugins: Started[], values: unknown[]): Unchecked {
  const entries = plugins.map(({ hooks = {} }, index) => {
    const { name, id } = identifyPlugin(hooks);
    return [name, id, values[index]] as const;
  });
  const found: Record<string, Unchecked> = {};
  for (const [name, id, value] of entries) if (value !== undefined) found[name] = { ...found[name], [id]: value };
  return found;
}

export async function startAll({
  site,
  context,
  sorted,
  inner,
  installation,
  conversion,
}: KeptSite): Promise<Started[]> {
  completeContext(context, site, installation, conversion);
  const all: Started[] = [];
  for (const entry of sorted.toRun) {
    const early = sorted.started.get(entry);
    const started = early ?? (await startWithInner(entry, context, inner, installation, conversion));
    if (!early && started.inner.length > 0 && !isContentKind(findBuiltIn(entry.name))) {
      const message = `The plugin "${entry.name}" starts a content plugin in a way that ssg cannot foresee.`;
      fail(findPlace(conversion.file, entry.name), message, 'Import the content plugin at the top of its main file.');
    }
    const { name, options, version, injectHtmlTags } = started.hooks ?? {};
    if (started.hooks)
      all.push(entry.name === PWA ? { ...started, hooks: { name, options, version, injectHtmlTags } } : started);
  }
  return all;
}

export function createLifecycle(kept: KeptSite): Lifecycle {
  const { context, inner, conversion } = kept;
  const plugins: Started[] = [];
  const loading = new Map<Started, Promise<Outcome & { diagnostics: Diagnostic[] }>>();
  let isFinished = false;
  // Presets and wrappers have been given this path, before `load` knew the output's folder.
  const earlyOutDir = context.outDir;

  async function act(plugin: Started, hook: string, given: Unchecked): Promise<Outcome> {
    const { actions, outcome } = createActions(plugin.hooks ?? {}, context);
    await callHook(plugin, hook, conversion, { ...given, actions });
    return outcome;
  }

  async function loadContent(plugin: Started): Promise<Outcome & { diagnostics: Diagnostic[] }> {
    const diagnostics: Diagnostic[] = [];
    const { translate } = asRecord(asRecord(context.i18n.localeConfigs)[String(context.i18n.currentLocale)]);
    const written = await callHook(plugin, 'loadContent', conversion);
    const content = translate
      ? collect(diagnostics, await translateContent(plugin, written, context, conversion))
      : written;
    const outcome = await act(plugin, 'contentLoaded', { content });
    Object.assign(plugin.hooks ?? {}, outcome, { content });
    return { ...outcome, diagnostics };
  }

  async function load({ baseUrl, outDir, isDev }: PluginSite): Promise<Additions> {
    Object.assign(context, { baseUrl, outDir });
    context.siteConfig.baseUrl = baseUrl;
    plugins.push(...(await startAll(kept)));
    const early = await awaitAll(
      plugins.map((plugin) => {
        const task = loadContent(plugin);
        loading.set(plugin, task);
        return Promise.race([task, ...plugin.inner.map(({ asked }) => asked)]);
      }),
    );
    const branches = listBranches(
      early.flatMap((outcome) => outcome?.routes ?? []),
      baseUrl,
    );
    const watched = isDev ? plugins.map((plugin) => callHook(plugin, 'getPathsToWatch', conversion)) : [];
    return {
      pages: branches.flatMap(({ path }) => (path ? { path, component: conversion.file } : [])),
      watch: (await awaitAll(watched)).flatMap(asList).map(String),
    };
  }

  async function finish(model: Model): Promise<Loaded> {
    inner.give(model);
    if (isFinished) for (const plugin of plugins) if (plugin.inner.length > 0) loading.set(plugin, loadContent(plugin));
    isFinished = true;
    const own = await awaitAll([...loading.values()]);
    const allContent = byPlugin(
      plugins,
      plugins.map(({ hooks }) => hooks?.content),
    );
    const late = await awaitAll(plugins.map((plugin) => act(plugin, 'allContentLoaded', { allContent })));
    const data = own.map(({ globalData }, index) => {
      const added = late[index]?.globalData;
      return added === undefined ? globalData : globalData === undefined ? added : merge({}, globalData, added);
    });
    return {
      routes: [...own, ...late].flatMap(({ routes }) => routes),
      globalData: byPlugin(plugins, data),
      diagnostics: own.flatMap(({ diagnostics }) => diagnostics),
    };
  }

  const postBuild: Plugin['postBuild'] = async ({ outDir, pages }) => {
    const routesBuildMetadata = Object.fromEntries(
      pages.map(({ href, noindex }) => [decodeURI(href), { noIndex: noindex }]),
    );
    const props = {
      ...context,
      ...lifecycle.props,
      routesBuildMetadata,
      head: {},
      plugins: plugins.map(({ hooks }) => hooks),
    };
    const call = (plugin: Started): Promise<unknown> =>
      callHook(plugin, 'postBuild', conversion, { ...props, content: plugin.hooks?.content });
    await withOutDirAt(earlyOutDir, outDir, () => awaitAll(plugins.map(call)));
  };

  const lifecycle: Lifecycle = {
    ...kept,
    plugins,
    finish,
    props: {},
    plugin: {
      name: 'docusaurus',
      load,
      // A site that has this hook is built in a slower way, so it is only there if a plugin has it.
      get postBuild() {
        return plugins.some((plugin) => hasHook(plugin, 'postBuild')) ? postBuild : undefined;
      },
    },
  };
  return lifecycle;
}
