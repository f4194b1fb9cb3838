/** Calls that only webpack understands, rewritten to those that esbuild does. */
import { dirname, join } from 'node:path';
import { ASSET_FILE, MARKDOWN_FILE } from '../../../../ssg/src/input/file-kinds.ts';
import { isFile } from '../../../../ssg/src/input/paths.ts';
import { readText } from '../../../../ssg/src/input/text.ts';
import { asList, asRecord } from '../../config/conversion.ts';
import { findModule } from '../../config/resolve.ts';
import { COMPUTED_IMPORT, printComputed, printContext, REQUIRE_CONTEXT } from './contexts.ts';
import { replaceInCode, type Script } from './in-code.ts';
import type { LoaderSite } from './run-loaders.ts';
import type { BundlerHooks } from './webpack.ts';

export interface CallSite extends LoaderSite {
  bundler: BundlerHooks;
}

const COMPILED_FILE = /(?<!\.d)\.([cm]?[jt]sx?|json|s?css|sass|svg)$/i;

const quote = (text: string): string => JSON.stringify(text);

const GRAMMAR = /require\(\s*`prismjs\/components\/prism-\$\{(.+?)\}(?:\.js)?`\s*\)/g;
const IGNORED_IMPORT = /\bimport\(\s*\/\*\s*webpackIgnore:\s*true\s*\*\//g;

/** Docusaurus asks for each of the config's further languages by a computed name, and so do ejected copies of its file. */
function listGrammars({ installation, context }: LoaderSite, file: string): string {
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

/** Groups: the start of a call that runs the file as a worker, a quote, and the path. */
const FILE_URL =
  /(\b(?:new (?:Shared)?Worker|serviceWorker\.register)\(\s*)?\bnew URL\(\s*(['"])((?!\/\/)[^'":]*\w)\2\s*,\s*import\.meta\.url\s*,?\s*\)/g;

/** A worker is bundled, and any other file is published as it is. A name means a file beside `file`, or else a package. */
function printFileUrl(path: string, file: string, isWorker: boolean): string {
  const found = /^\w/.test(path) && isFile(join(dirname(file), path)) ? `./${path}` : path;
  const specifier = isWorker ? `ssg:worker:${found}` : `${found}?url`;
  return `new URL(require(${quote(specifier)}).default, globalThis.location?.href ?? 'http://localhost')`;
}

/** `file` is the one that the script was read or generated from. */
export function rewriteCalls(script: Script, file: string, site: CallSite): Promise<string> {
  const rules = [...site.bundler.browser.assets, ...site.bundler.loaderRules.map(({ rule }) => rule)];
  const canLoad = (path: string): boolean =>
    [COMPILED_FILE, MARKDOWN_FILE, ASSET_FILE, ...rules.map(({ test }) => test)].some((test) => test.test(path));
  const place = { file, siteDir: site.context.siteDir, canLoad };
  return replaceInCode(script, [
    [GRAMMAR, ([, name]) => `(${listGrammars(site, file)})[${name}]()`],
    [COMPUTED_IMPORT, ([, callee = '', argument = '']) => `${printComputed(callee, argument, place)}(`],
    [IGNORED_IMPORT, ([start]) => `${start} String() +`],
    [REQUIRE_CONTEXT, ([, given = '']) => printContext(given, place)],
    [FILE_URL, ([, start = '', , path = '']) => start + printFileUrl(path, file, start !== '')],
  ]);
}
