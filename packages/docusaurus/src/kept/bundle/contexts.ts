/** Webpack's contexts, as tables of plain imports: `require.context`, and the import of a computed path. */
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import escapeRegExp from 'lodash-es/escapeRegExp.js';
import { isFile, isFolder, slashed } from '../../../../ssg/src/input/paths.ts';
import { isPath } from '../../config/resolve.ts';

/** The group is the arguments, which webpack too takes only as literals: a folder, its depth, a filter and a mode. */
export const REQUIRE_CONTEXT =
  /\brequire\.context\((\s*(['"`]).*?\2(?:\s*,\s*(?:true|false))?(?:\s*,\s*\/.*?\/\w*)?(?:\s*,\s*(['"])[\w-]+\3)?\s*,?\s*)\)/g;

const COMMENTS = String.raw`\s*(?:\/\*(?![^*]*webpackIgnore)[^*]*\*\/\s*)*`;
const START_OF_PATH = String.raw`['"\`](?:[^'"\`\n]*!)?(?:\.\.?|@site)\/[^'"\`\n]*?(?:\$\{|['"\`]\s*\+)`;
const BALANCED = String.raw`(?:[^()]|\((?:[^()]|\([^()]*\))*\))*`;

/** Matches a call up to its argument. Groups: the function, and the argument. */
export const COMPUTED_IMPORT = new RegExp(
  String.raw`\b(require|import)\(${COMMENTS}(?=${START_OF_PATH})(?=(${BALANCED})\))`,
  'g',
);

/** A template, a string, or other code, between two plus signs. */
const TERM =
  /`((?:\$\{(?:[^{}]|\{[^{}]*\})*\}|[^`$]|\$(?!\{))*)`|(['"])(.*?)\2|(?:[^\s+'"`([,]|\([^()]*\)|\[[^\]]*\])+/g;
const PLACEHOLDER = /\$\{(?:[^{}]|\{[^{}]*\})*\}/g;
const ANYTHING = '\0';

export interface ContextPlace {
  /** The file that has the call. */
  file: string;
  siteDir: string;
  /** Whether the bundler makes a module of a file without being given a loader. */
  canLoad(file: string): boolean;
}

interface Context {
  /** The folder, after any loaders. */
  request: string;
  isRecursive: boolean;
  filter: RegExp;
  isLazy: boolean;
  /** What a key has in place of the first `./`. */
  keyStart: string;
}

function findFolder(name: string, { file, siteDir }: ContextPlace): string | undefined {
  const path = name.replace(/^@site(?=\/|$)/, () => siteDir);
  const starts = isPath(path) ? [dirname(file)] : (createRequire(file).resolve.paths(path) ?? []);
  return starts.map((start) => resolve(start, path)).find(isFolder);
}

/** The name of a script may leave out its ending, and an index its whole name. */
const listNames = (name: string): string[] => [
  ...new Set([name, name.replace(/\.([jt]sx?|mjs|json)$/, ''), name.replace(/\/index\.([jt]sx?|mjs)$/, '')]),
];

function printTable({ request, isRecursive, filter, isLazy, keyStart }: Context, place: ContextPlace): string {
  const loaders = request.slice(0, request.lastIndexOf('!') + 1);
  const dir = findFolder(request.slice(loaders.length), place);
  // The bundler then reports the missing folder at its line.
  if (!dir) return `require(${JSON.stringify(request)})`;
  const names = readdirSync(dir, { recursive: isRecursive, encoding: 'utf8' }).map((name) => `./${slashed(name)}`);
  const entries = names.sort().flatMap((name) => {
    const [file, keys] = [join(dir, name), listNames(name).filter((key) => key.match(filter))];
    if (keys.length === 0 || name.includes('/.') || !isFile(file) || !(loaders || place.canLoad(file))) return [];
    // Docusaurus makes an SVG a component only for a script that imports it by name.
    const specifier = !loaders && /\.svg$/i.test(name) ? `${file}?url` : loaders + file;
    const load = `() => ${isLazy ? 'import' : 'require'}(${JSON.stringify(specifier)})`;
    return keys.map((key) => `${JSON.stringify(keyStart + key.slice(2))}: ${load}`);
  });
  const find = `${isLazy ? 'async ' : ''}(name) => { if (!table[name]) throw new Error('Cannot find module ' + name); return table[name](); }`;
  return `((table) => Object.assign(${find}, { keys: () => Object.keys(table), resolve: String }))({${entries}})`;
}

export function printContext(given: string, place: ContextPlace): string {
  const values = runInNewContext(`[${given}]`) as [string, boolean?, RegExp?, string?];
  const [request, isRecursive = true, filter = /./, mode = 'sync'] = values;
  return printTable({ request, isRecursive, filter, isLazy: mode !== 'sync', keyStart: './' }, place);
}

/** Gives the function to call in place of `callee`. It knows each file whose path `argument` can spell. */
export function printComputed(callee: string, argument: string, place: ContextPlace): string {
  const terms = [...argument.matchAll(TERM)].map(
    ([, template, , text]) => template?.replace(PLACEHOLDER, ANYTHING) ?? text ?? ANYTHING,
  );
  const pattern = terms.join('');
  const request = pattern.slice(0, pattern.lastIndexOf('/', pattern.indexOf(ANYTHING)) + 1);
  const known = pattern.slice(request.length).split(ANYTHING).map(escapeRegExp);
  const filter = new RegExp(`^\\./${known.join('.*')}$`);
  return printTable({ request, isRecursive: true, filter, isLazy: callee === 'import', keyStart: request }, place);
}
