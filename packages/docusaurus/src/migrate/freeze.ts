/** Makes a converted config fit to be printed. What cannot be written down is taken from the old config on each run. */
import { existsSync } from 'node:fs';
import { basename, isAbsolute, relative } from 'node:path';
import { type Diagnostic, type Found, warning } from '../../../ssg/src/diagnostic.ts';
import { slashed } from '../../../ssg/src/input/paths.ts';
import { findPlace, readText } from '../../../ssg/src/input/text.ts';
import { isEmpty } from '../config/conform.ts';
import { type Conversion, isPlain, type Unchecked } from '../config/conversion.ts';
import type { Origin } from '../config/stand-in.ts';
import { settleSearchPage } from '../plugins/search-page.ts';
import { addImport } from './imports.ts';
import { Code, quote } from './print.ts';

const LOCAL_ADDRESS = /^(https?:)?\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])\b/;

/** Keeps a copyright year that the old config computed from going stale. */
function keepYearCurrent(copyright: string): Code {
  const parts = copyright.split(new RegExp(`(?<![\\w/])${new Date().getFullYear()}(?![\\w/])`));
  return new Code(parts.map(quote).join(' + new Date().getFullYear() + '));
}

export function freeze(config: Unchecked, { file, dir, loader, unneeded }: Conversion): Found<Unchecked> {
  const source = loader.files.map((path) => readText(path)).join('\n');
  const imports: Origin[] = [];
  const borrowed: string[] = [];
  const borrow = (path: string): Code => {
    borrowed.push(path);
    return new Code(`fromDocusaurus(${quote(path)})`, "import { fromDocusaurus } from '@docs-space/ssg';");
  };

  function write(value: unknown, path: string): unknown {
    if (path === 'plugins') return borrow(path);
    if (typeof value === 'string') {
      if (LOCAL_ADDRESS.test(value)) return borrow(path);
      if (path === 'footer.copyright' && source.includes('getFullYear()')) return keepYearCurrent(value);
      // A path of this machine in a plugin's options becomes one that follows the config.
      const isOwnPath = /Plugins\./.test(path) && isAbsolute(value) && basename(value) && existsSync(value);
      return isOwnPath ? new Code(`import.meta.dirname + ${quote(`/${slashed(relative(dir, value))}`)}`) : value;
    }
    if (Object(value) !== value || value instanceof RegExp || value instanceof Date) return value;
    if (Array.isArray(value)) return value.map((item, index) => write(item, `${path}.${index}`));
    if (isPlain(value)) {
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, write(item, `${path}.${key}`)]));
    }
    // The site's own files may rely on the old loader's leniency, unless they are plugins for Markdown.
    const origin = /Plugins\.\d+(\.0)?$/.test(path) ? loader.origins.get(value as object) : undefined;
    return origin && origin.from !== file ? addImport(origin, dir, imports) : borrow(path);
  }

  const entries = Object.entries(settleSearchPage(config)).filter(
    ([key, value]) => key === 'staticDirectories' || !isEmpty(value),
  );
  const value = Object.fromEntries(entries.map(([key, item]) => [key, write(item, key)]));

  const diagnostics: Diagnostic[] = borrowed.map((path) =>
    warning(
      findPlace(file, ...path.split('.').filter((key) => !/^\d+$/.test(key))),
      `"${path}" is code or a local address, so the new config takes it from this file on each run.`,
      'Keep this file, or write the value into the new config in place of "fromDocusaurus".',
    ),
  );
  const variables = [...new Set(source.match(/(?<=process\.env\.)\w+/g))];
  if (variables.length > 0) {
    const message = `The new config holds fixed values where this one reads ${variables.join(', ')}.`;
    diagnostics.push(warning(findPlace(file, 'process.env'), message, 'Read them in the new config too.'));
  }
  if (unneeded.size > 0) {
    const message = `Left out, because ssg does not need them: ${[...unneeded].join(', ')}.`;
    diagnostics.push({ severity: 'note', file, message });
  }
  return { value, diagnostics };
}
