/** Calls that only webpack understands, rewritten to those that esbuild does. */
import { dirname, join, relative } from 'node:path';
import { isFile, slashed } from '../../../../ssg/src/input/paths.ts';
import { readText } from '../../../../ssg/src/input/text.ts';
import { asList, asRecord } from '../../config/conversion.ts';
import { findModule } from '../../config/resolve.ts';
import { replaceInCode, type Script } from './in-code.ts';
import { printContext, REQUIRE_CONTEXT } from './require-context.ts';
import type { LoaderSite } from './run-loaders.ts';

const quote = (text: string): string => JSON.stringify(text);

const GRAMMAR = /require\(\s*`prismjs\/components\/prism-\$\{(.+?)\}(?:\.js)?`\s*\)/g;
const COMPUTED_IN_SITE = /(\b(?:require|import)\(\s*[`'"])@site\/(?=[^`'"]*(?:\$\{|['"]\s*\+))/g;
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
export function rewriteCalls(script: Script, file: string, site: LoaderSite): Promise<string> {
  const { siteDir } = site.context;
  const toSite = (): string => `./${slashed(relative(dirname(file), siteDir))}/`.replace('.//', './');
  return replaceInCode(script, [
    [GRAMMAR, ([, name]) => `(${listGrammars(site, file)})[${name}]()`],
    // esbuild finds the files that a computed name may stand for, if that starts as a relative path.
    [COMPUTED_IN_SITE, ([, start]) => start + toSite()],
    [IGNORED_IMPORT, ([start]) => `${start} String() +`],
    [REQUIRE_CONTEXT, ([, given = '']) => printContext(given, file, siteDir)],
    [FILE_URL, ([, start = '', , path = '']) => start + printFileUrl(path, file, start !== '')],
  ]);
}
