/** Webpack's `require.context`, as a table of plain imports. */
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { isFile, isFolder, slashed } from '../../../../ssg/src/input/paths.ts';
import { isPath } from '../../config/resolve.ts';

/** The group is the arguments, which webpack too takes only as literals: a folder, its depth, a filter and a mode. */
export const REQUIRE_CONTEXT =
  /\brequire\.context\((\s*(['"`]).*?\2(?:\s*,\s*(?:true|false))?(?:\s*,\s*\/.*?\/\w*)?(?:\s*,\s*(['"])[\w-]+\3)?\s*,?\s*)\)/g;

function findFolder(name: string, file: string, siteDir: string): string | undefined {
  const path = name.replace(/^@site(?=\/|$)/, () => siteDir);
  const starts = isPath(path) ? [dirname(file)] : (createRequire(file).resolve.paths(path) ?? []);
  return starts.map((start) => resolve(start, path)).find(isFolder);
}

export function printContext(given: string, file: string, siteDir: string): string {
  const values = runInNewContext(`[${given}]`) as [string, boolean?, RegExp?, string?];
  const [request, recursive = true, test = /./, mode = 'sync'] = values;
  const loaders = request.slice(0, request.lastIndexOf('!') + 1);
  const dir = findFolder(request.slice(loaders.length), file, siteDir);
  // The bundler then reports the missing folder at its line.
  if (!dir) return `require(${JSON.stringify(request)})`;
  const call = mode === 'sync' ? 'require' : 'import';
  const entries = readdirSync(dir, { recursive, encoding: 'utf8' })
    .map((name) => `./${slashed(name)}`)
    .sort()
    .filter((name) => test.test(name) && isFile(join(dir, name)))
    .map((name) => `${JSON.stringify(name)}: () => ${call}(${JSON.stringify(loaders + join(dir, name))})`);
  return `((table) => Object.assign((name) => table[name](), { keys: () => Object.keys(table), resolve: String }))({${entries}})`;
}
