/** The options of docs, the blog and pages, and the paths that a config names. */
import { existsSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { findSidebars } from '../../../ssg/src/config/load.ts';
import { slashed } from '../../../ssg/src/input/files.ts';
import { withPlugins } from './markdown-plugins.ts';
import { asList, type Draft, type Migration, note, report } from './migration.ts';

/** Absolute paths, as from `require.resolve`, would tie the config to this machine. */
function sitePath(path: unknown, { dir }: Migration): unknown {
  return typeof path === 'string' ? slashed(relative(dir, resolve(dir, path))) || '.' : path;
}

function exists(key: string, path: unknown, hint: string, migration: Migration): boolean {
  if (typeof path !== 'string' || existsSync(resolve(migration.dir, path))) return true;
  report(migration, [key], `"${key}" names "${path}", which does not exist.`, hint);
  return false;
}

/** Leaves out the paths that a build would refuse. */
export function existingPaths(key: string, paths: unknown, migration: Migration): unknown[] {
  const hint = `It was left out. When it is there, add it to "${key}"; a package's file is under node_modules/.`;
  return asList(paths)
    .map((path) => sitePath(path, migration))
    .filter((path) => exists(key, path, hint, migration));
}

/** Most `editUrl` functions only put a URL in front of the file's path. Calling one shows which URL. */
function editBase(editUrl: unknown, folder: string, migration: Migration): unknown {
  if (typeof editUrl !== 'function') return editUrl;
  const page = 'probe/page.md';
  const folders = { versionDocsDirPath: folder, blogDirPath: folder };
  let url: string;
  try {
    url = String(
      editUrl({ ...folders, docPath: page, blogPath: page, locale: 'en', version: 'current', permalink: '/' }),
    );
  } catch {
    return editUrl;
  }
  // With the docs beside the site folder, the function may skip the site folder, while the new URL has to name it.
  for (const [tail, siteFolder] of [
    [`/${folder}/${page}`, ''],
    [`/${folder.replace('../', '')}/${page}`, `${basename(migration.dir)}/`],
  ] as const) {
    if (!url.endsWith(tail)) continue;
    const base = `${url.slice(0, -tail.length)}/${siteFolder}`;
    note(migration, ['editUrl'], `The "editUrl" function for ${folder} became ${base}, without its special cases.`);
    return base;
  }
  return editUrl;
}

async function convertSection(options: Draft, section: string, migration: Migration): Promise<Draft> {
  const path = sitePath(options.path, migration);
  const editUrl = editBase(options.editUrl, String(path ?? section), migration);
  return withPlugins({ ...options, path, editUrl }, section, migration);
}

export async function convertDocs(spaces: Draft[], migration: Migration): Promise<unknown> {
  const converted: Draft[] = [];
  for (const { disableVersioning, ...options } of spaces) {
    const space = await convertSection(options, 'docs', migration);
    space.sidebarPath = sitePath(space.sidebarPath, migration);
    if (disableVersioning) space.onlyIncludeVersions = ['current'];
    for (const key of ['path', 'sidebarPath']) exists(key, space[key], 'Create it before you build.', migration);

    const unused = findSidebars(resolve(migration.dir));
    if (unused && space.sidebarPath === undefined && (space.id ?? 'default') === 'default') {
      const message = `ssg will use ${basename(unused)} for the docs, which Docusaurus did not.`;
      report(migration, ['docs'], message, 'Rename that file to keep the sidebar that follows the folders.');
    }
    converted.push(space);
  }
  return converted.length > 1 ? converted : (converted[0] ?? false);
}

/** A site has one blog and one folder of pages. */
export async function convertSingle(section: string, instances: Draft[], migration: Migration): Promise<unknown> {
  const usual = section === 'blog' ? 'blog' : 'src/pages';
  const hasContent = ({ path }: Draft): boolean =>
    existsSync(resolve(migration.dir, typeof path === 'string' ? path : usual));
  const chosen = instances.find(hasContent) ?? instances.find(({ path }) => (path ?? usual) === usual);
  for (const other of instances.filter((instance) => instance !== chosen)) {
    const name = String(sitePath(other.path ?? usual, migration));
    const reason = hasContent(other) ? 'ssg has only one' : 'that folder does not exist';
    const hint = `Put its files in the folder that "${section}.path" names, or serve them as a docs space.`;
    report(migration, [name], `The ${section} in "${name}" did not carry over: ${reason}.`, hint);
  }
  return chosen ? convertSection({ ...chosen, id: undefined }, section, migration) : false;
}
