/** Sorts the presets, plugins and themes into those that ssg has built in, and reports the rest. */
import { pluginAdvice, UNNEEDED_PLUGIN } from './advice.ts';
import { asDraft, asEntry, asList, type Draft, type Migration, report } from './migration.ts';

interface Plugins {
  docs: Draft[];
  blog: Draft[];
  pages: Draft[];
  theme: Draft[];
  redirects: Draft[];
  /** The classic preset's other options, such as `gtag`. */
  rest: Draft;
}

const BUILT_IN: Record<string, Exclude<keyof Plugins, 'rest'>> = {
  'content-docs': 'docs',
  'content-blog': 'blog',
  'content-pages': 'pages',
  classic: 'theme',
  'client-redirects': 'redirects',
};

function readEntries(list: unknown, { origins }: Migration): { name: string; short: string; options: Draft }[] {
  const nameOfCode = (code: Draft): unknown => origins.get(code)?.from ?? (code.name || 'inline function');
  return asList(list).flatMap((entry) => {
    const [plugin, options] = asEntry(entry);
    if (!plugin) return [];
    const name = String(typeof plugin === 'string' ? plugin : nameOfCode(plugin as Draft));
    const short = name.replace(/^.*@docusaurus\/(?:plugin|theme|preset)-([\w-]+).*/, '$1');
    return [{ name, short, options: asDraft(options) }];
  });
}

export function sortPlugins(presets: unknown, others: unknown[], migration: Migration): Plugins {
  const plugins: Plugins = { docs: [], blog: [], pages: [], theme: [], redirects: [], rest: {} };
  const lose = (kind: string, name: string): void => {
    const shown = name.replace(migration.dir, '.');
    report(migration, [shown], `The ${kind} "${shown}" did not carry over.`, pluginAdvice(shown));
  };

  // Other presets tend to extend the classic one and to take its options.
  const entries = readEntries(presets, migration);
  const classic = entries.find(({ short }) => short === 'classic') ?? entries[0];
  for (const { name, short } of entries) if (short !== 'classic') lose('preset', name);
  if (classic) {
    const { docs, blog, pages, theme, ...rest } = classic.options;
    const instances = (options: unknown): Draft[] => (options === false ? [] : [asDraft(options)]);
    Object.assign(plugins, { docs: instances(docs), blog: instances(blog), pages: instances(pages), rest });
    plugins.theme.push(asDraft(theme));
  }

  for (const { name, short, options } of readEntries(others, migration)) {
    const kind = Object.hasOwn(BUILT_IN, short) ? BUILT_IN[short] : undefined;
    if (kind) plugins[kind].push(options);
    else if (UNNEEDED_PLUGIN.test(short) && Object.keys(options).length === 0) migration.unneeded.add(name);
    else lose('plugin', name);
  }
  return plugins;
}
