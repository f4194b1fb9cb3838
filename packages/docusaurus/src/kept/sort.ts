/** Expands the presets, and finds the content plugins, those that the site has wrapped included. */
import { readText } from '../../../ssg/src/input/text.ts';
import { asRecord, type Conversion, report, type Unchecked } from '../config/conversion.ts';
import {
  createSorted,
  findBuiltIn,
  type ListedPlugin,
  readEntries,
  reportSkipped,
  type SortedPlugins,
} from '../config/plugins.ts';
import { namePackage } from '../config/resolve.ts';
import { loadFactory } from '../plugins/start.ts';
import { type InnerPlugins, isContentKind } from './content/inner.ts';
import { runHook, type Started, startPlugin } from './hooks.ts';
import type { Installation } from './installation.ts';
import type { Context } from './types.ts';

export interface KeptPlugins extends SortedPlugins {
  /** The wrappers among `toRun`, which had to be started to find their content. */
  started: Map<ListedPlugin, Started>;
  svgr?: Unchecked;
}

/** The plugins that only serve Docusaurus's own bundler. */
const UNNEEDED = /^@docusaurus\/plugin-(debug|rsdoctor)$/;

/** The plugins and themes of the presets and the config, in the order in which Docusaurus runs them. */
async function listEntries(site: Unchecked, context: Context, conversion: Conversion): Promise<ListedPlugin[]> {
  const presets: Unchecked[] = [];
  for (const entry of readEntries(site.presets, 'preset', conversion)) {
    if (!entry.code) reportSkipped(entry, conversion);
    const expand = (): unknown =>
      (loadFactory(entry, conversion) as (...args: unknown[]) => unknown)(context, entry.options);
    if (entry.code) presets.push(asRecord(await runHook(entry, 'start', conversion, expand)));
  }
  return [presets, [site]].flatMap((lists) => [
    ...lists.flatMap(({ plugins }) => readEntries(plugins, 'plugin', conversion)),
    ...lists.flatMap(({ themes }) => readEntries(themes, 'theme', conversion)),
  ]);
}

const NAMES_CONTENT_PLUGIN = /plugin-content-(docs|blog|pages)['"/]/;

/** A thread looks for wrappers too, so a package is not loaded just to see. */
function mayWrap(
  entry: ListedPlugin,
  inner: InnerPlugins,
  isImportedByConfig: boolean,
  conversion: Conversion,
): boolean {
  const { code } = entry;
  if (typeof code !== 'string') return isImportedByConfig || NAMES_CONTENT_PLUGIN.test(String(code));
  if (entry.name.startsWith('@docusaurus/')) return false;
  if (NAMES_CONTENT_PLUGIN.test(readText(code))) return true;
  if (namePackage(code)) return false;
  const before = inner.imports;
  loadFactory(entry, conversion);
  return inner.imports > before;
}

/** Starts a plugin, and notes the content plugins that it is or starts. */
export async function startWithInner(
  entry: ListedPlugin,
  context: Context,
  inner: InnerPlugins,
  installation: Installation,
  conversion: Conversion,
): Promise<Started> {
  const hooks = await startPlugin(entry, context, installation, conversion);
  if (hooks && inner.isIdle(hooks.postBuild)) hooks.postBuild = undefined;
  return { entry, hooks, inner: inner.calls.splice(0) };
}

export async function sortKeptPlugins(
  site: Unchecked,
  context: Context,
  inner: InnerPlugins,
  installation: Installation,
  conversion: Conversion,
): Promise<KeptPlugins> {
  const sorted: KeptPlugins = { ...createSorted(), started: new Map() };
  const isImportedByConfig = inner.imports > 0;
  const wrapping = new Set<unknown>();
  for (const entry of await listEntries(site, context, conversion)) {
    const { name, code, options } = entry;
    const kind = findBuiltIn(name);
    if (kind === 'sitemap' || kind === 'redirects') sorted.builtIn[kind].push(options);
    else if (name === 'docusaurus-plugin-sass') sorted.sass = options;
    else if (name === '@docusaurus/plugin-svgr') sorted.svgr = options;
    else if (!code) reportSkipped(entry, conversion);
    else if (!UNNEEDED.test(name)) sorted.toRun.push(entry);
    if (name === '@docusaurus/plugin-pwa') {
      sorted.skipped.push(name);
      const hint = 'A new sw.js retires the worker that readers have. The tags of "pwaHead" are kept.';
      report(conversion, `plugin:${name}`, [name], 'The site does not work offline.', { rank: 'behaviour', hint });
    }
    if (sorted.toRun.at(-1) !== entry) continue;

    // Starting a content plugin loads Docusaurus's schemas, which a thread can do without.
    if (isContentKind(kind)) {
      sorted.builtIn[kind].push(options);
      continue;
    }
    const isWrapper = (): boolean => mayWrap(entry, inner, isImportedByConfig, conversion);
    if (await runHook(entry, 'start', conversion, isWrapper)) wrapping.add(code);
    if (!wrapping.has(code)) continue;
    const started = await startWithInner(entry, context, inner, installation, conversion);
    for (const call of started.hooks ? started.inner : []) sorted.builtIn[call.kind].push(call.written);
    sorted.started.set(entry, started);
  }
  return sorted;
}
