import { relative } from 'node:path';
import type { ComponentType, createElement } from 'react';
import { escapeHtml, unescapeHtml } from '../../../shared/src/html.ts';
import type { HeadRequest } from '../../../shared/src/page.ts';
import { hrefOf, isExternal } from '../../../shared/src/urls.ts';
import { bundleIslands, type Islands } from '../bundle/islands.ts';
import { error, errorMessage } from '../diagnostic.ts';
import { compareText } from '../input/files.ts';
import { findPlace } from '../input/text.ts';
import { ISLAND_PLACEHOLDERS } from '../markdown/article.ts';
import { withTimeLimit } from '../script.ts';
import { type Body, loadAsModules } from './body.ts';
import type { Findings } from './findings.ts';
import type { Renderer } from './renderer.ts';

/** One bundle for all of these bodies, so that they share what they have in common. */
export async function islandsOf(renderer: Renderer, bodies: Body[], findings: Findings): Promise<Islands | undefined> {
  const withCode = bodies
    .filter(({ modules }) => modules.length > 0)
    .sort((a, b) => compareText(a.bundleName, b.bundleName));
  if (withCode.length === 0) return undefined;
  return bundleIslands({
    config: renderer.config,
    theme: renderer.ui,
    pages: new Map(withCode.map(({ bundleName, modules }) => [bundleName, modules])),
    loadMarkdown: (file) => loadAsModules(renderer, file, findings),
  });
}

interface FilledIslands {
  html: string;
  head: HeadRequest;
  styles: string[];
}

/** Components make their links as they run, so these can only be checked in the result. */
function checkLinks(renderer: Renderer, html: string, body: Body, findings: Findings): void {
  for (const [, tag, typed = ''] of html.matchAll(/<(a|img)\b[^>]*? (?:href|src)="([^"]+)"/g)) {
    const url = unescapeHtml(typed);
    if (isExternal(url) || body.hrefs.has(url) || url.startsWith(`${renderer.config.baseUrl}assets/`)) continue;
    const place = findPlace(body.file, url.replace(renderer.config.baseUrl, '').replace(/\/(#.*)?$/, ''));
    renderer.resolve(
      { url, kind: tag === 'a' ? 'link' : 'file', ...place },
      { path: body.path, root: renderer.config.siteDir },
      findings,
    );
  }
}

function hintFor(reason: string): string | undefined {
  if (/^(window|document|localStorage|navigator|location) is not defined/.test(reason)) {
    return 'Pages are rendered without a browser first. Use it in useEffect, or inside <BrowserOnly>.';
  }
  if (!reason.endsWith('is not defined')) return undefined;
  return 'Import or export the name. If the braces are meant as text, put a backslash before the first one.';
}

function reportThrow(
  { config }: Renderer,
  thrown: unknown,
  islands: Islands,
  body: Body,
  line: number | undefined,
  findings: Findings,
): void {
  const origin = islands.placeOfThrow(thrown);
  const reason = errorMessage(thrown);
  const where =
    origin?.file && origin.file !== body.file ? ` (at ${relative(config.siteDir, origin.file)}:${origin.line})` : '';
  const place = origin?.file === body.file ? origin : { file: body.file, line };
  const problem = `Code on this page threw while it was rendered${where}: ${reason}`;
  findings.diagnostics.push(error(place, problem, hintFor(reason)));
}

/** Renders the islands of `html`, which is the body's whole text or its excerpt. */
export function fillIslands(
  renderer: Renderer,
  body: Body,
  html: string,
  path: string,
  islands: Islands | undefined,
  findings: Findings,
): FilledIslands {
  const filled: FilledIslands = { html, head: { ...body.head }, styles: [] };
  if (!islands || body.modules.length === 0) return filled;
  const { ui, site, config } = renderer;
  const react = ui.shared.react as { createElement: typeof createElement };
  let line = body.islands[0] ?? 1;

  const render = (): void => {
    const { components, entry } = islands.load(body.bundleName);
    filled.styles = entry.styles.map((sheet) => hrefOf(config.baseUrl, sheet));
    filled.html = html.replace(ISLAND_PLACEHOLDERS, (_, index: string) => {
      line = body.islands[Number(index)] ?? line;
      const prefix = `${body.bundleName}-${index}`;
      const rendered = ui.renderTree(
        react.createElement(components[Number(index)] as ComponentType),
        { site, path },
        prefix,
      );
      filled.head = { ...filled.head, ...rendered.head, tags: filled.head.tags + rendered.head.tags };
      checkLinks(renderer, rendered.html, body, findings);
      return `<div data-island="${index}" data-module="${escapeHtml(hrefOf(config.baseUrl, entry.path))}" data-prefix="${prefix}">${rendered.html}</div>`;
    });
  };
  try {
    withTimeLimit(config.limits.pageSeconds, render);
  } catch (thrown) {
    reportThrow(renderer, thrown, islands, body, line, findings);
  }
  return filled;
}
