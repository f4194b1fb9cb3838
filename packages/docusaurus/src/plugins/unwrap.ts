/** Finds the docs, blogs and pages that are hidden in the site's own plugins. */
import type { Conversion, Draft } from '../config/conversion.ts';
import { findBuiltIn, type SortedPlugins } from '../config/plugins.ts';
import type { Runnable } from './adapt.ts';
import { guard } from './guard.ts';
import { loadFactory, startPlugin } from './start.ts';
import type { InnerPlugins } from './wrappers.ts';

/** Adds them to `builtIn`. Only a plugin that may be a wrapper is started for this, and no hook is run. */
export async function unwrapPlugins(
  { builtIn, toRun }: SortedPlugins,
  inner: InnerPlugins,
  context: Draft,
  conversion: Conversion,
): Promise<Runnable[]> {
  const isImportedByConfig = inner.imports > 0;
  const wrapping = new Set<unknown>();
  const runnable: Runnable[] = [];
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
      for (const { kind, options } of calls) builtIn[kind].push(options);
      return hooks && runnable.push({ entry, hooks, innerHooks: calls.length > 0 ? inner.hooks : undefined });
    });
    conversion.diagnostics.push(...found);
  }
  return runnable;
}
