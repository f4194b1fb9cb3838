/** The browser's side of `ssg dev`. */
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { escapeHtml } from '../../../shared/src/html.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { themeDir } from '../generator.ts';
import { loadEsbuild } from '../input/module.ts';

export const LIVE_PATH = '/__ssg/';
export const LIVE_SCRIPT_TAG = `<script type="module" src="${LIVE_PATH}live.js"></script>`;

export const liveScript = async (): Promise<string> =>
  (await loadEsbuild().transform(readFileSync(join(themeDir, 'client/live.ts')), { loader: 'ts' })).code;

/** With the place as a short text, as the overlay shows it. */
export function forBrowser({ severity, file, line, message, hint }: Diagnostic): {
  severity: string;
  place: string;
  message: string;
  hint?: string;
} {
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
