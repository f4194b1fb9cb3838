import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { fail } from '../../diagnostic.ts';
import { findPackageName, requireFromSite } from './site-package.ts';

/** What we use of the site's `sass`. */
interface Sass {
  compileString(text: string, options: object): { css: string; loadedUrls: URL[] };
  Logger: { silent: object };
}

interface SassError {
  sassMessage?: string;
  span?: { url?: URL; start: { line: number } };
}

export interface Stylesheet {
  css: string;
  /** The other files that it was made from. */
  inputs: string[];
}

/** Webpack's names: `@site/…`, and a package with or without `~`. Sass adds the ending and the `_` itself. */
function findImport(url: string, from: string, siteDir: string): URL | null {
  const name = decodeURIComponent(url).replace(/^~/, '');
  if (name.startsWith('@site/')) return pathToFileURL(join(siteDir, name.slice('@site/'.length)));
  const packageName = findPackageName(name);
  const folders = [from, join(siteDir, 'package.json')].flatMap(
    (file) => createRequire(file).resolve.paths(name) ?? [],
  );
  const folder = folders.find((candidate) => existsSync(join(candidate, packageName)));
  if (!folder) return null;
  if (name !== packageName) return pathToFileURL(join(folder, name));
  const manifest = createRequire(from)(join(folder, name, 'package.json'));
  return pathToFileURL(join(folder, name, manifest.sass ?? manifest.style ?? 'index'));
}

export function compileSass(text: string, file: string, siteDir: string): Stylesheet {
  const sass = requireFromSite<Sass>(siteDir, ['sass', 'sass-embedded'], { file, line: 1 });
  try {
    const { css, loadedUrls } = sass.compileString(text, {
      url: pathToFileURL(file),
      syntax: file.endsWith('.sass') ? 'indented' : 'scss',
      importers: [{ findFileUrl: (url: string) => findImport(url, file, siteDir) }],
      logger: sass.Logger.silent,
    });
    return { css, inputs: loadedUrls.map((url) => fileURLToPath(url)) };
  } catch (thrown) {
    const { sassMessage, span } = thrown as SassError;
    if (!span) throw thrown;
    fail({ file: span.url ? fileURLToPath(span.url) : file, line: span.start.line + 1 }, `Sass: ${sassMessage}`);
  }
}
