/** The options of docs, blogs and pages, and the paths that a config names. */
import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { slashed } from '../../../ssg/src/input/files.ts';
import { asEntry, asList, type Conversion, type Draft, report } from './conversion.ts';
import { findModule } from './resolve.ts';

const PLUGIN_LISTS = ['beforeDefaultRemarkPlugins', 'remarkPlugins', 'beforeDefaultRehypePlugins', 'rehypePlugins'];

/** Absolute paths, as from `require.resolve`, would tie a migrated config to this machine. */
export function toSitePath(path: unknown, { dir }: Conversion): unknown {
  return typeof path === 'string' ? slashed(relative(dir, resolve(dir, path))) || '.' : path;
}

/** For a file of the site, whose ending may be left out, or of a package. */
export function findSiteFile(path: unknown, conversion: Conversion): unknown {
  if (typeof path !== 'string') return path;
  const { dir, file } = conversion;
  return toSitePath(findModule(resolve(dir, path), file) ?? findModule(path, file) ?? path, conversion);
}

/** Leaves out the files that a build would refuse. */
export function findSiteFiles(key: string, paths: unknown, conversion: Conversion): unknown[] {
  return asList(paths)
    .map((path) => findSiteFile(path, conversion))
    .filter((path) => {
      if (typeof path !== 'string' || existsSync(resolve(conversion.dir, path))) return true;
      report(conversion, `${key}:${path}`, [key], `"${key}" names "${path}", which does not exist.`, {
        rank: key === 'customCss' ? 'looks' : 'behaviour',
        hint: 'Correct the path, or install the package that it belongs to.',
      });
      return false;
    });
}

function keepRunnable(entries: unknown, keys: string[], conversion: Conversion): unknown[] {
  return asList(entries).filter((entry) => {
    const origin = conversion.loader.origins.get(asEntry(entry)[0] as object);
    if (!origin?.isStandIn) return true;
    const { from } = origin;
    if (from.includes('remark-plugin-npm2yarn')) conversion.unneeded.add(from);
    else {
      const message = `The plugin "${from}" in "${keys.join('.')}" is left out: it is not installed.`;
      report(conversion, `import:${from}`, [from], message, { rank: 'content', hint: 'Install it.' });
    }
    return false;
  });
}

function convertSection(options: Draft, section: string, conversion: Conversion): Draft {
  const lists = PLUGIN_LISTS.filter((key) => options[key]).map((key) => [
    key,
    keepRunnable(options[key], [section, key], conversion),
  ]);
  return { ...options, ...Object.fromEntries(lists), path: toSitePath(options.path, conversion) };
}

export function convertDocs(spaces: Draft[], conversion: Conversion): unknown {
  const converted = spaces.map(({ disableVersioning, ...options }) => ({
    ...convertSection(options, 'docs', conversion),
    // Docusaurus uses no sidebars file that the config does not name.
    sidebarPath: findSiteFile(options.sidebarPath, conversion) ?? null,
    ...(disableVersioning ? { onlyIncludeVersions: ['current'] } : {}),
  }));
  return converted.length > 1 ? converted : (converted[0] ?? false);
}

/** A site has one blog and one folder of pages. */
export function convertSingle(section: string, instances: Draft[], conversion: Conversion): unknown {
  const [chosen, ...others] = instances;
  for (const other of others) {
    const name = String(toSitePath(other.path, conversion));
    report(conversion, `${section}:${name}`, [name], `The ${section} in "${name}" is left out: ssg has only one.`, {
      rank: 'content',
      hint: `Put its files in the folder that "${section}.path" names.`,
    });
  }
  return chosen ? convertSection({ ...chosen, id: undefined }, section, conversion) : false;
}
