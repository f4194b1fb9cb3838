/** Ways to import that only webpack knows, rewritten to those that esbuild does. */
import { readdirSync } from 'node:fs';
import { dirname, extname, join, relative, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import type { Loader, OnResolveArgs, OnResolveResult, Plugin, PluginBuild, ResolveResult } from 'esbuild';
import memoize from 'lodash-es/memoize.js';
import type { Bundling } from '../../../../ssg/src/bundle/esbuild.ts';
import { isOwnerFile } from '../../../../ssg/src/bundle/owner-files.ts';
import { digest } from '../../../../ssg/src/hash.ts';
import { parseJson } from '../../../../ssg/src/input/json.ts';
import { isFile, slashed } from '../../../../ssg/src/input/paths.ts';
import { readText } from '../../../../ssg/src/input/text.ts';
import { asList, asRecord } from '../../config/conversion.ts';
import { findModule } from '../../config/resolve.ts';
import type { Installation } from '../installation.ts';
import type { Context } from '../types.ts';
import type { Transform } from './babel.ts';
import { identifyImport, OTHER_PACKAGE } from './filter.ts';

interface Given {
  installation: Installation;
  context: Context;
  babel?: Transform;
}

const quote = (text: string): string => JSON.stringify(text);

/** Docusaurus asks for each of the config's further languages by a computed name, and so do ejected copies of its file. */
function listGrammars({ installation, context }: Given, file: string): string {
  const { additionalLanguages } = asRecord(asRecord(context.siteConfig.themeConfig).prism);
  const named = readText(file).match(/(?<=['"])[\w-]+(?=['"])/g) ?? [];
  const entries = [...new Set([...asList(additionalLanguages), ...named])].flatMap((name) => {
    const found = [file, join(installation.themeDir, 'package.json')]
      .map((from) => findModule(`prismjs/components/prism-${name}`, from))
      .find(Boolean);
    return found ? `${quote(String(name))}: () => require(${quote(found)})` : [];
  });
  return `{${entries}}`;
}

/** `given` are the arguments of `require.context`, which webpack too takes only as literals. */
function printContext(given: string, file: string, siteDir: string): string {
  const [folder, recursive = true, test = /./] = runInNewContext(`[${given}]`) as [string, boolean?, RegExp?];
  const dir = resolve(
    dirname(file),
    folder.replace(/^@site/, () => siteDir),
  );
  const names = readdirSync(dir, { recursive, encoding: 'utf8' })
    .map((name) => `./${slashed(name)}`)
    .sort();
  const entries = names
    .filter((name) => test.test(name) && isFile(join(dir, name)))
    .map((name) => `${quote(name)}: () => require(${quote(join(dir, name))})`);
  return `((table) => Object.assign((name) => table[name](), { keys: () => Object.keys(table), resolve: String }))({${entries}})`;
}

/** Groups: the start of a call that runs the file as a worker, a quote, and the path. */
const FILE_URL =
  /(\b(?:new (?:Shared)?Worker|serviceWorker\.register)\(\s*)?\bnew URL\(\s*(['"])((?!\/\/)[^'":]*\w)\2\s*,\s*import\.meta\.url\s*,?\s*\)/g;

/** A worker is bundled, and any other file is published as it is. A name means a file beside `file`, or else a package. */
function printFileUrl(path: string, file: string, isWorker: boolean): string {
  const found = /^\w/.test(path) && isFile(join(dirname(file), path)) ? `./${path}` : path;
  const specifier = isWorker ? `ssg:worker:${found}` : `${found}?url`;
  return `new URL(require(${quote(specifier)}).default, globalThis.location?.href ?? 'http://localhost')`;
}

function rewrite(code: string, file: string, given: Given): string {
  const { siteDir } = given.context;
  const toSite = `./${slashed(relative(dirname(file), siteDir))}/`.replace('.//', './');
  return (
    code
      .replace(
        /require\(\s*`prismjs\/components\/prism-\$\{(.+?)\}(?:\.js)?`\s*\)/g,
        (_, name) => `(${listGrammars(given, file)})[${name}]()`,
      )
      // esbuild finds the files that a computed name may stand for, if that starts as a relative path.
      .replace(/(\b(?:require|import)\(\s*[`'"])@site\/(?=[^`'"]*(?:\$\{|['"]\s*\+))/g, (_, start) => start + toSite)
      .replace(/\bimport\(\s*\/\*\s*webpackIgnore:\s*true\s*\*\//g, (start) => `${start} String() +`)
      .replace(
        /\brequire\.context\((\s*(['"`]).*?\2(?:\s*,\s*(?:true|false))?(?:\s*,\s*\/.*?\/\w*)?\s*,?\s*)\)/g,
        (_, args) => printContext(args, file, siteDir),
      )
      .replace(FILE_URL, (_, start = '', __, path) => start + printFileUrl(path, file, start !== ''))
  );
}

/** A name in a path that does not start with `node_`. esbuild's filters cannot look ahead, and a library may have thousands of files. */
const OWN_NAME = [...'node_']
  .reduceRight((rest, letter) => `(?:[^${letter}/\\\\][^/\\\\]*|${letter}${rest && `${rest}?`})`, '')
  .replace('|_)', ')');

/** The site's own files, and packages that are made for Docusaurus. Other libraries cannot count on webpack. */
const MAY_NEED_WEBPACK = new RegExp(
  `^[/\\\\]?(?:${OWN_NAME}[/\\\\])*[^/\\\\]+$|node_modules[/\\\\](?:@[\\w-]+[/\\\\])?[\\w-]*docusaurus[\\w-]*[/\\\\]|prism-include-languages`,
);

function isModulePackage(dir: string): boolean {
  const manifest = join(dir, 'package.json');
  return isFile(manifest) && asRecord(parseJson(readText(manifest), manifest)).type === 'module';
}

/**
 * In a package of type `module`, esbuild gives a default import all that a CommonJS module exports, as Node does.
 * Webpack does not do so in TypeScript and JSX, and neither does esbuild in a file that a plugin has resolved.
 */
async function resolveAsPlain(
  build: PluginBuild,
  { path, importer, kind, resolveDir }: OnResolveArgs,
): Promise<OnResolveResult | undefined> {
  if (!importer || !isOwnerFile(importer)) return undefined;
  const found = await build.resolve(path, { kind, resolveDir });
  return /\.(tsx?|jsx)$/.test(found.path) ? found : undefined;
}

/** Whether an import names a file in a package, and has no ending. */
const mayLackEnding = ({ path, importer }: OnResolveArgs): boolean =>
  /^(@[\w-]+\/)?\w[\w.-]*\/[\w/-]+$/.test(path) &&
  !/^@(theme[\w-]*|site|generated)\//.test(path) &&
  MAY_NEED_WEBPACK.test(importer);

/** Webpack adds an ending to what a package's `exports` give, and esbuild does not. */
async function resolveWithEnding(
  build: PluginBuild,
  { path, kind, resolveDir }: OnResolveArgs,
): Promise<OnResolveResult | undefined> {
  const find = (specifier: string): Promise<ResolveResult> => build.resolve(specifier, { kind, resolveDir });
  const found = (await find(path)).errors.length > 0 && (await find(`${path}.js`));
  return found && found.errors.length === 0 ? found : undefined;
}

export function webpackSyntax(given: Given, { files, config }: Bundling, isServer: boolean): Plugin {
  return {
    name: 'webpack-syntax',
    setup(build) {
      build.onLoad({ filter: MAY_NEED_WEBPACK, namespace: 'file' }, async ({ path }) => {
        if (!/\.([jt]sx?|mjs)$/.test(path)) return undefined;
        const code = readText(path);
        const plain = rewrite(code, path, given);
        const contents = given.babel && isOwnerFile(path) ? await given.babel(plain, path, isServer) : plain;
        const ending = extname(path).slice(1);
        return contents === code
          ? undefined
          : { contents, loader: (ending.startsWith('t') ? ending : 'jsx') as Loader };
      });
      if (isModulePackage(given.context.siteDir))
        build.onResolve({ filter: /^\./ }, (args) => resolveAsPlain(build, args));
      const addEnding = memoize((args: OnResolveArgs) => resolveWithEnding(build, args), identifyImport);
      build.onResolve({ filter: OTHER_PACKAGE }, (args) => (mayLackEnding(args) ? addEnding(args) : undefined));
      build.onResolve({ filter: /^ssg:worker:/ }, async ({ path, resolveDir, kind }) => {
        const found = await build.resolve(path.slice('ssg:worker:'.length), { resolveDir, kind });
        return found.errors.length > 0 ? found : { path: found.path, namespace: 'worker' };
      });
      build.onLoad({ filter: /./, namespace: 'worker' }, async ({ path }) => {
        if (isServer) return { contents: 'export default "";' };
        const { outputFiles = [] } = await build.esbuild.build({
          ...build.initialOptions,
          entryPoints: [path],
          format: 'iife',
          splitting: false,
          metafile: false,
        });
        const script = outputFiles[0]?.text ?? '';
        const name = `assets/worker-${digest(script)}.js`;
        files.set(`/${name}`, script);
        return { contents: `export default ${quote(config.baseUrl + name)};` };
      });
    },
  };
}
