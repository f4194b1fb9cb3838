/** From a URL as written to the URL in the page. */
import { dirname } from 'node:path';
import { decodeUrl, encodeUnsafe, hrefOf, isExternal, splitUrl } from '../../../shared/src/urls.ts';
import { type Diagnostic, error } from '../diagnostic.ts';
import { siteFilePaths } from '../files/summaries.ts';
import { findRepository, isInside, MARKDOWN_FILE } from '../input/files.ts';
import type { Findings } from '../render/findings.ts';
import type { Project } from '../render/project.ts';
import { brokenLink, brokenMarkdownLink } from './broken.ts';
import { createFileFinder, type ImageSize } from './find-file.ts';
import {
  type Lookup,
  type Origin,
  pageOfFile,
  routeAt,
  sitePathsOf,
  sourceFileAt,
  type WrittenLink,
} from './targets.ts';

export interface Resolved {
  /** Absent for a Markdown file that does not exist: there is no URL to fall back on. */
  href?: string;
  size?: ImageSize;
}

export type Resolve = (link: WrittenLink, origin: Origin, findings: Findings) => Resolved;

const UNCHECKED = 'pathname://';
/** Each goes through all routes, which for a broken link on every page would take quadratic time. */
const MAX_SUGGESTIONS = 500;

/** `suffix` is the query and the hash. */
const hrefTo = ({ project }: Lookup, path: string, suffix: string): string =>
  hrefOf(project.config.baseUrl, path) + encodeUnsafe(suffix);

function toPage(lookup: Lookup, path: string, suffix: string): Resolved {
  const id = decodeUrl(splitUrl(suffix).hash.slice(1).replace(/:~:.*/, ''));
  const route = lookup.project.table.routes.get(path);
  const moved = route?.kind === 'api' ? route.api.movedAnchors : undefined;
  if (moved && Object.hasOwn(moved, id)) return { href: moved[id] };
  if (id && route) lookup.findings.anchors.push({ path, id, url: lookup.link.url, place: lookup.link });
  return { href: hrefTo(lookup, path, suffix) };
}

function toSiteFile(lookup: Lookup, path: string, suffix: string): Resolved {
  const entry = lookup.project.files.get(path);
  return {
    href: hrefTo(lookup, path, suffix),
    size: typeof entry === 'object' ? lookup.finder.sizeOf(entry.copyOf) : undefined,
  };
}

function toAsset(lookup: Lookup, file: string, suffix: string): Resolved {
  const { project, finder, findings, origin, link } = lookup;
  const { dir, siteDir } = project.config;
  const isOwn =
    [dir, siteDir, dirname(origin.root)].some((folder) => isInside(file, folder)) ||
    isInside(file, findRepository(siteDir) ?? siteDir);
  if (!isOwn) {
    findings.diagnostics.push(
      error(
        link,
        `The path "${decodeUrl(link.url)}" leads out of the project.`,
        'Copy the file beside the page, or into the static folder.',
      ),
    );
    return {};
  }
  const path = finder.assetPathOf(file);
  findings.files.set(path, { copyOf: file });
  return { href: hrefTo(lookup, path, suffix), size: finder.sizeOf(file) };
}

/** In this order: a Markdown file's page, a route, a file beside the page, a file of the site. */
function find(lookup: Lookup, path: string, suffix: string): Resolved | undefined {
  const isLink = lookup.link.kind === 'link';
  const isMarkdown = isLink && MARKDOWN_FILE.test(path);
  const page = isMarkdown ? pageOfFile(lookup, path) : undefined;
  if (page) return toPage(lookup, page, suffix);
  const isAbsolute = path.startsWith('/');
  if (page === null || (isMarkdown && !isAbsolute)) return undefined;

  const sitePaths = sitePathsOf(lookup, path);
  const route = isLink && sitePaths.map((sitePath) => routeAt(lookup, sitePath)).find(Boolean);
  if (route) return toPage(lookup, route, suffix);

  const beside = isMarkdown ? undefined : sourceFileAt(lookup, path);
  // Docusaurus looks for `image: img/card.png` in the static folder.
  const fromTop = isLink || path.startsWith('.') ? [] : [`/${path}`];
  const siteFile = [...sitePaths, ...fromTop].find((sitePath) => lookup.siteFiles.has(sitePath));
  if (siteFile && (isAbsolute || !beside)) return toSiteFile(lookup, siteFile, suffix);
  return beside ? toAsset(lookup, beside, suffix) : undefined;
}

function resolve(lookup: Lookup): Resolved {
  const { link, origin, findings } = lookup;
  const { baseUrl } = lookup.project.config;
  if (link.url.startsWith(UNCHECKED)) {
    const url = link.url.slice(UNCHECKED.length);
    return { href: encodeUnsafe(/^\/(?!\/)/.test(url) && !url.startsWith(baseUrl) ? baseUrl + url.slice(1) : url) };
  }
  if (isExternal(link.url)) return { href: link.url };
  const { path: typed, query, hash } = splitUrl(link.url);
  const suffix = query + hash;
  if (!typed) return toPage(lookup, origin.path, suffix);

  const path = decodeUrl(typed).replaceAll('\\', '/');
  // A name can hold `%20`, `#` or `?` itself, and authors seldom escape those.
  const found = find(lookup, path, suffix) ?? find(lookup, typed, suffix) ?? find(lookup, decodeUrl(link.url), '');
  if (found) return found;

  if (link.kind === 'link' && MARKDOWN_FILE.test(path)) {
    findings.diagnostics.push(...brokenMarkdownLink(lookup, path));
    return {};
  }
  findings.diagnostics.push(...brokenLink(lookup, path));
  return { href: hrefTo(lookup, sitePathsOf(lookup, path).at(-1) ?? '/', suffix) };
}

export function createResolver(project: Project): Resolve {
  const siteFiles = new Set([...project.files.keys(), ...siteFilePaths(project)]);
  const finder = createFileFinder();
  const suggestions = { left: MAX_SUGGESTIONS };
  return (written, origin, findings) => {
    // Browsers drop the spaces around a URL.
    const link = { ...written, url: written.url.trim() };
    return resolve({ project, siteFiles, finder, suggestions, link, origin, findings });
  };
}

/** For a URL that a page can do without, such as a portrait's: one that leads nowhere is a warning, and gives nothing. */
export function optionalHref(
  resolve: Resolve,
  link: WrittenLink,
  origin: Origin,
  findings: Findings,
): string | undefined {
  const diagnostics: Diagnostic[] = [];
  const { href } = resolve(link, origin, { ...findings, diagnostics });
  for (const diagnostic of diagnostics) findings.diagnostics.push({ ...diagnostic, severity: 'warning' });
  return diagnostics.length > 0 ? undefined : href;
}
