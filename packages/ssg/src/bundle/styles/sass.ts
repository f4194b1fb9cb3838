import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type Package, exports as resolveExports } from 'resolve.exports';
import type { Config } from '../../config/types.ts';
import { countLineBreaks, type Diagnostic, fail, type Place } from '../../diagnostic.ts';
import { createLogger, placeSpan, type Span } from './sass-warnings.ts';
import { findPackageName, requireFromSite } from './site-package.ts';

/** What we use of the site's `sass`. */
interface Sass {
  compileString(text: string, options: object): { css: string; loadedUrls: URL[] };
}

interface SassError {
  sassMessage?: string;
  span?: Span;
}

export interface Stylesheet {
  css: string;
  /** The other files that it was made from. */
  inputs: string[];
}

export type SassConfig = Pick<Config, 'siteDir'> &
  Partial<Pick<Config, 'sass'>> & { added?: Pick<Config['added'], 'aliases'> };

/** As in webpack, an alias also matches the paths below it, unless it ends in `$`. */
function applyAlias(name: string, aliases: Record<string, string>): string {
  const found = Object.entries(aliases).find(([alias]) => alias === `${name}$` || `${name}/`.startsWith(`${alias}/`));
  return found ? found[1] + name.slice(found[0].length) : name;
}

/** The path within a package that its `exports` give for stylesheets. */
function findExport(manifest: Package, subpath: string): string | undefined {
  try {
    const [path] = resolveExports(manifest, `.${subpath}`, { conditions: ['sass', 'style'], unsafe: true }) || [];
    return path && !/\.[cm]?js$/.test(path) ? path : undefined;
  } catch {
    // A file that is not exported is still found by its path.
    return undefined;
  }
}

function findInPackage(name: string, from: string, siteDir: string): string | undefined {
  const packageName = findPackageName(name);
  const root = [from, join(siteDir, 'package.json')]
    .flatMap((file) => createRequire(file).resolve.paths(name) ?? [])
    .map((folder) => join(folder, packageName))
    .find((folder) => existsSync(folder));
  if (!root) return undefined;
  const manifestFile = join(root, 'package.json');
  const manifest = existsSync(manifestFile) ? createRequire(from)(manifestFile) : {};
  const subpath = name.slice(packageName.length);
  return join(root, findExport(manifest, subpath) ?? (subpath || (manifest.sass ?? manifest.style ?? 'index')));
}

/** Webpack's names: an alias, `@site/…`, and a package with or without `~`. Sass adds the ending and the `_` itself. */
function findImport(url: string, from: string, { siteDir, added }: SassConfig): URL | null {
  const name = applyAlias(decodeURIComponent(url).replace(/^(~|pkg:)/, ''), { '@site': siteDir, ...added?.aliases });
  const path = isAbsolute(name) ? name : findInPackage(name, from, siteDir);
  return path ? pathToFileURL(path) : null;
}

/** What Sass has to say goes into `warnings`. */
export async function compileSass(
  text: string,
  file: string,
  config: SassConfig,
  warnings: Diagnostic[],
): Promise<Stylesheet> {
  const { siteDir, sass: { additionalData, loadPaths = [] } = {} } = config;
  const sass = requireFromSite<Sass>(siteDir, ['sass', 'sass-embedded'], { file, line: 1 });
  const source =
    typeof additionalData === 'function'
      ? await additionalData(text, { resourcePath: file, rootContext: siteDir })
      : (additionalData ? `${additionalData}\n` : '') + text;
  /** A place within `additionalData` has no line. */
  function correct({ file: at = file, line = 0 }: Place): Place {
    const own = line - (at === file ? countLineBreaks(source) - countLineBreaks(text) : 0);
    return { file: at, line: own > 0 ? own : undefined };
  }
  try {
    const { css, loadedUrls } = sass.compileString(source, {
      url: pathToFileURL(file),
      syntax: file.endsWith('.sass') ? 'indented' : 'scss',
      importers: [{ findFileUrl: (url: string) => findImport(url, file, config) }],
      loadPaths: loadPaths.map((path) => resolve(siteDir, path)),
      logger: createLogger(warnings, correct),
      // Sass would else stop after five of a kind, which may all be a package's.
      verbose: true,
    });
    return { css, inputs: loadedUrls.map((url) => fileURLToPath(url)) };
  } catch (thrown) {
    const { sassMessage, span } = thrown as SassError;
    if (!span) throw thrown;
    const place = correct(placeSpan(span));
    fail(place, `Sass${place.line ? '' : ', in "additionalData"'}: ${sassMessage}`);
  }
}
