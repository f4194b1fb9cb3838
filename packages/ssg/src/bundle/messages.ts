/** esbuild's errors and warnings, as diagnostics that point into the owner's files. */

import { dirname, resolve } from 'node:path';
import type { Message } from 'esbuild';
import { type Diagnostic, SiteError, warning } from '../diagnostic.ts';
import { packageDir } from '../generator.ts';
import { fromEsbuild } from '../input/module.ts';
import { suggestImport } from '../input/nearest.ts';
import { findPlace } from '../input/text.ts';
import { isOwnerFile } from './owner-files.ts';
import { STYLESHEET } from './styles/stylesheets.ts';

/** Sass and PostCSS move a stylesheet's lines, so an error is placed by the name that it quotes. */
function locateInStylesheet({ location, text }: Message): Partial<Diagnostic> {
  const file = location?.file.replace(/^compiled-css:/, '') ?? '';
  const quoted = /"([^"]+)"/.exec(text)?.[1];
  return STYLESHEET.test(file) && quoted ? findPlace(resolve(packageDir, file), quoted) : {};
}

export function reportCssMistake(message: Message): Diagnostic[] {
  if (!/^(css-syntax-error|js-comment-in-css|invalid-@\w+)$/.test(message.id)) return [];
  const { file: path, line } = message.location ?? {};
  const file = path && resolve(packageDir, path.replace(/^compiled-css:/, ''));
  const problem = `The CSS has a mistake, and browsers skip that part: ${message.text}.`;
  return file && isOwnerFile(file) ? [warning({ file, line }, problem)] : [];
}

/** For a name in the wrong case, esbuild finds the file and then fails to read it, at a path that nobody typed. */
function asUnresolved(message: Message): Message {
  const { lineText = '', column = 0, length = 0 } = message.location ?? {};
  const typed = Buffer.from(lineText).toString('utf8', column + 1, column + length - 1);
  return message.text.startsWith('Cannot read file:') && typed
    ? { ...message, text: `Could not resolve "${typed}"` }
    : message;
}

function addImportHint(problem: Diagnostic, siteDir: string): Diagnostic {
  const typed = /^Could not resolve "([^"]+)"/.exec(problem.message)?.[1];
  const hint = typed && problem.file && suggestImport(typed, dirname(problem.file), siteDir);
  return hint ? { ...problem, hint } : problem;
}

/** `locate` places an error in generated code. */
export function explainError(
  raw: Message,
  siteDir: string,
  locate?: (message: Message) => Partial<Diagnostic>,
): Diagnostic[] {
  const message = asUnresolved(raw);
  if (message.detail instanceof SiteError) return message.detail.diagnostics;
  const problem = { ...fromEsbuild(message, packageDir), ...locateInStylesheet(message), ...locate?.(message) };
  return [addImportHint(problem, siteDir)];
}
