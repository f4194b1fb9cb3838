/** The browser's side of `ssg dev`. */
import { join, relative } from 'node:path';
import { escapeHtml } from '../../../shared/src/html.ts';
import type { Problem } from '../../../shared/src/live.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { themeDir } from '../generator.ts';
import { loadEsbuild } from '../input/module.ts';

export const LIVE_PATH = '/__ssg/';
export const LIVE_SCRIPT_TAG = `<script type="module" src="${LIVE_PATH}live.js"></script>`;

export async function bundleLiveScript(): Promise<string> {
  const entryPoints = [join(themeDir, 'client/live.ts')];
  const options = { entryPoints, bundle: true, format: 'esm', tsconfigRaw: {}, write: false } as const;
  return (await loadEsbuild().build(options)).outputFiles[0]?.text ?? '';
}

/** With the place as a short text, as the overlay shows it. */
export function forBrowser({ severity, file, line, message, hint }: Diagnostic): Problem {
  return { severity, message, hint, place: file ? `${relative('.', file)}${line ? `:${line}` : ''}` : '' };
}

/** Stands in for a page that cannot be rendered. The live script covers it with the overlay, and reloads it once it is mended. */
export function errorPage(diagnostics: Diagnostic[]): string {
  const lines = diagnostics
    .map(forBrowser)
    .map(({ place, message, hint = '' }) => escapeHtml(`${place}\n${message}\n${hint}`));
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>This page has errors</title><link rel="icon" href="data:,">${LIVE_SCRIPT_TAG}<noscript><pre>${lines.join('\n\n')}</pre></noscript></html>`;
}
