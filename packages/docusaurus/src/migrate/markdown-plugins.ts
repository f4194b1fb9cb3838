/** Carries remark and rehype plugins over as imports. */
import { existsSync } from 'node:fs';
import { basename, isAbsolute, relative } from 'node:path';
import type { Plugin } from 'esbuild';
import { unwrapDiagnostics } from '../../../ssg/src/diagnostic.ts';
import { slashed } from '../../../ssg/src/input/files.ts';
import { importDefault } from '../../../ssg/src/input/module.ts';
import { asEntry, asList, type Draft, type Migration, note, type Origin, report } from './migration.ts';
import { Code, Commented, quote } from './print.ts';

/** `remark-math` gives `remarkMath`. A single word gets a second, since it might be a keyword. */
function chooseIdentifier({ from, name }: Origin): string {
  const stem = name === 'default' ? basename(from.replace(/([/\\]index)?\.[cm]?[jt]s$/, '')) : name;
  const identifier = stem.replace(/^[^a-z]+/i, '').replace(/[^a-z\d]+(.?)/gi, (_, next: string) => next.toUpperCase());
  return /[A-Z]/.test(identifier) ? identifier : `${identifier}Plugin`;
}

function addImport(origin: Origin, { dir, imports }: Migration): Code {
  const { from, name } = origin;
  const isSame = (other: Origin): boolean => other.from === from && other.name === name;
  if (!imports.some(isSame)) imports.push(origin);
  const namesakes = imports.filter((other) => chooseIdentifier(other) === chooseIdentifier(origin)).findIndex(isSame);
  const local = chooseIdentifier(origin) + (namesakes > 0 ? namesakes + 1 : '');

  const path = isAbsolute(from) ? slashed(relative(dir, from)).replace(/^(?!\.\.\/)/, './') : from;
  const named = name === local ? `{ ${name} }` : `{ ${name} as ${local} }`;
  return new Code(local, `import ${name === 'default' ? local : named} from ${quote(path)};`);
}

/** Tries the import as the new config will make it, with nothing standing in. */
async function whyUnusable({ text, importLine }: Code, file: string): Promise<string | undefined> {
  const contents = `${importLine} export default { isFunction: typeof ${text} === 'function' };`;
  const asConfig: Plugin = {
    name: 'as-config',
    setup: (build) => build.onLoad({ filter: /./ }, ({ path }) => (path === file ? { contents } : undefined)),
  };
  try {
    const { isFunction } = (await importDefault(file, [], [asConfig])) as Draft;
    return isFunction ? undefined : 'The import does not give a function.';
  } catch (thrown) {
    return unwrapDiagnostics(thrown)[0]?.message;
  }
}

/** A path of this machine in a plugin's options becomes one that follows the config. */
function portable(value: unknown, dir: string): unknown {
  if (typeof value === 'string' && isAbsolute(value) && basename(value) && existsSync(value)) {
    return new Code(`import.meta.dirname + ${quote(`/${slashed(relative(dir, value))}`)}`);
  }
  if (Array.isArray(value)) return value.map((item) => portable(item, dir));
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, portable(item, dir)]));
}

async function carry(entry: unknown, keys: string[], migration: Migration): Promise<unknown> {
  const [plugin, ...options] = asEntry(entry);
  const origin = migration.origins.get(plugin as object);
  if (origin?.from.includes('remark-plugin-npm2yarn')) {
    migration.unneeded.add(origin.from);
    return undefined;
  }
  if (!origin || origin.args || origin.name.includes('.')) {
    const name = origin?.from ?? ((plugin as { name?: string }).name || 'without a name');
    const message = `A plugin in "${keys.join('.')}" (${name}) is not a plain import, and did not carry over.`;
    return report(migration, keys, message, 'Copy its code into the same list in the new config.');
  }

  const code = addImport(origin, migration);
  const carried = options.length > 0 ? [code, ...options.map((option) => portable(option, migration.dir))] : code;
  const problem = await whyUnusable(code, migration.file);
  if (!problem) return carried;
  const message = `The plugin ${code.text} in "${keys.join('.')}" is commented out in the new config. ${problem}`;
  report(migration, keys, message, 'Install what it needs, then uncomment it and its import.');
  return new Commented(carried);
}

/** Gives a section's options with both of its plugin lists in their new form. */
export async function withPlugins(options: Draft, section: string, migration: Migration): Promise<Draft> {
  const result = { ...options };
  for (const [key, early] of [
    ['remarkPlugins', 'beforeDefaultRemarkPlugins'],
    ['rehypePlugins', 'beforeDefaultRehypePlugins'],
  ] as const) {
    if (asList(options[early]).length > 0) note(migration, [early], `"${section}.${early}" now start "${key}".`);
    const plugins: unknown[] = [];
    for (const list of [early, key]) {
      for (const entry of asList(options[list])) plugins.push(await carry(entry, [section, list], migration));
    }
    result[early] = undefined;
    result[key] = plugins.some(Boolean) ? plugins.filter(Boolean) : undefined;
  }
  return result;
}
