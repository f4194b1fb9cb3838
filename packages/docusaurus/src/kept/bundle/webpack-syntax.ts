/** Ways to import that only webpack knows, as a plugin for esbuild. */
import { extname, join } from 'node:path';
import type { Loader, OnResolveArgs, OnResolveResult, Plugin, PluginBuild, ResolveResult } from 'esbuild';
import memoize from 'lodash-es/memoize.js';
import type { Bundling } from '../../../../ssg/src/bundle/esbuild.ts';
import { isOwnerFile } from '../../../../ssg/src/bundle/owner-files.ts';
import { digest } from '../../../../ssg/src/hash.ts';
import { parseJson } from '../../../../ssg/src/input/json.ts';
import { isFile } from '../../../../ssg/src/input/paths.ts';
import { readText } from '../../../../ssg/src/input/text.ts';
import { asRecord } from '../../config/conversion.ts';
import type { Transform } from './babel.ts';
import { identifyImport, OTHER_PACKAGE } from './filter.ts';
import { type CallSite, rewriteCalls } from './webpack-calls.ts';

interface Given extends CallSite {
  babel?: Transform;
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
        const loader = (/\.tsx?$/.test(path) ? extname(path).slice(1) : 'jsx') as Loader;
        const plain = await rewriteCalls({ code, loader, esbuild: build.esbuild }, path, given);
        const contents = given.babel && isOwnerFile(path) ? await given.babel(plain, path, isServer) : plain;
        return contents === code ? undefined : { contents, loader };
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
        return { contents: `export default ${JSON.stringify(config.baseUrl + name)};` };
      });
    },
  };
}
