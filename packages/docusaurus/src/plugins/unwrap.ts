/** Finds the docs, blogs and pages that are hidden in the site's own plugins. */
import type { Conversion, Unchecked } from '../config/conversion.ts';
import { findBuiltIn, type ListedPlugin, type SortedPlugins } from '../config/plugins.ts';
import type { Runnable } from './adapt.ts';
import { guard } from './guard.ts';
import { loadFactory, startPlugin, withOutDirAt } from './start.ts';
import { CONTENT_HOOKS, createWrapperFilter, refuseWrapper } from './wrapper-filter.ts';
import type { InnerPlugins } from './wrappers.ts';

/** Has a wrapper's `postBuild` find the output at `alias`. Under ssg's theme, these hooks run one after the other. */
function linkOutDir(hooks: Unchecked, alias: string): void {
  const { postBuild } = hooks;
  if (typeof postBuild !== 'function') return;
  hooks.postBuild = (props: { outDir: string }) =>
    withOutDirAt(alias, props.outDir, () => postBuild.call(hooks, props));
}

/** Adds wrapped content plugins to `builtIn`, and gives the plugins to run. Only likely wrappers are started. */
export async function unwrapPlugins(
  { builtIn, toRun }: SortedPlugins,
  inner: InnerPlugins,
  context: Unchecked,
  conversion: Conversion,
): Promise<Runnable[]> {
  const isImportedByConfig = inner.imports > 0;
  const wrapping = new Set<unknown>();
  const runnable: Runnable[] = [];
  // These are refused outside `guard`, which only warns of what goes wrong in a package.
  const refused: ListedPlugin[] = [];
  for (const entry of toRun) {
    const found = await guard(entry, 'start', conversion, async () => {
      const before = inner.imports;
      const factory = loadFactory(entry, conversion);
      const kind = findBuiltIn(conversion.loader.origins.get(factory as object)?.from ?? '');
      if (kind) return builtIn[kind].push(entry.options);

      const isInline = typeof entry.code === 'function';
      if (inner.imports > before || (isInline && (isImportedByConfig || /plugin-content-/.test(String(factory)))))
        wrapping.add(factory);
      if (!wrapping.has(factory)) return runnable.push({ entry });
      const hooks = await startPlugin(entry, context, conversion);
      const calls = inner.calls.splice(0);
      const [first] = calls;
      if (hooks && hooks.postBuild !== first?.hooks.postBuild) linkOutDir(hooks, String(context.outDir));
      const mayFilter =
        hooks &&
        calls.some(({ kind }) => /^(docs|blog|pages)$/.test(kind)) &&
        first &&
        CONTENT_HOOKS.some((hook) => hooks[hook] !== first.hooks[hook]);
      if (mayFilter && (calls.length > 1 || !/^(docs|blog)$/.test(first.kind))) {
        refused.push(entry);
        return undefined;
      }
      const filter = mayFilter ? createWrapperFilter(entry, hooks, first, conversion) : undefined;
      for (const { kind, options } of calls) builtIn[kind].push(filter?.options ?? options);
      return hooks && runnable.push({ entry, hooks: filter?.hooks ?? hooks, innerHooks: first?.hooks });
    });
    conversion.diagnostics.push(...found);
  }
  if (refused[0]) refuseWrapper(refused[0], conversion, 'it can run the wrapper of only one docs plugin or one blog');
  return runnable;
}
