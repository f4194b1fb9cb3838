/** From a URL as written to the URL in the page. */
import { readFileSync } from 'node:fs';
import { dirname, join, posix, relative } from 'node:path';
import { imageMeta } from 'image-meta';
import { assetPath, type OutputFiles } from '../bundle/assets.ts';
import { isInside, repositoryOf, slashed } from '../config/files.ts';
import { decodeUrl, hrefOf, isExternal, routeOf, splitUrl } from '../config/url.ts';
import { type Diagnostic, didYouMean, error, graded, type Place } from '../diagnostic.ts';
import type { LinkRef } from '../markdown/article.ts';
import { MARKDOWN_FILE } from '../markdown/source.ts';
import type { Route, Version } from '../model/types.ts';
import { createFileFinder } from './find-file.ts';
import type { Project } from './project.ts';
import { siteFilePaths } from './site-files.ts';

/** A link to a place in a page, which can only be checked once that page is finished. */
export interface AnchorLink {
  path: string;
  id: string;
  url: string;
  place: Place;
}

/** What comes up while URLs are resolved. */
export interface Findings {
  diagnostics: Diagnostic[];
  anchors: AnchorLink[];
  files: OutputFiles;
}

export const noFindings = (): Findings => ({ diagnostics: [], anchors: [], files: new Map() });

/** The page that a link stands on. */
export interface Origin {
  path: string;
  /** The folder of its section. */
  root: string;
  version?: Version;
}

export interface Resolved {
  /** Absent for a Markdown file that does not exist: there is no URL to fall back on. */
  href?: string;
  size?: { width?: number; height?: number };
}

export type Resolve = (link: Pick<LinkRef, 'url' | 'kind'> & Place, origin: Origin, findings: Findings) => Resolved;

export function originOf(route: Route, siteDir: string): Origin {
  return {
    path: route.path,
    root: 'page' in route ? route.page.root : siteDir,
    version: 'version' in route ? route.version : undefined,
  };
}

const IMAGE = /\.(png|jpe?g|gif|webp|avif|svg)$/i;

function sizeOf(file: string): Resolved['size'] {
  try {
    const { width, height, orientation = 1 } = imageMeta(readFileSync(file));
    return orientation > 4 ? { width: height, height: width } : { width, height };
  } catch {
    return undefined;
  }
}

/** Characters that would end an attribute, a string or a Markdown link. */
const safeSuffix = (suffix: string): string =>
  suffix.replace(/["'<>\\`()\s]/g, (char) =>
    /['()]/.test(char) ? `%${char.charCodeAt(0).toString(16)}` : encodeURIComponent(char),
  );

export function createResolver(project: Project): Resolve {
  const { config, table } = project;
  const { baseUrl, siteDir } = config;
  const decodedBase = decodeUrl(baseUrl);
  const siteFiles = new Set([...project.files.keys(), ...siteFilePaths(project)]);
  const finder = createFileFinder();
  const published = new Map<string, { path: string; size: Resolved['size'] }>();
  const projectFolders = [config.dir, siteDir, repositoryOf(siteDir) ?? siteDir];

  /** The folders that a file link may start from, each with the rest of the path. */
  function startsOf(path: string, file: string | undefined, { root }: Origin): [string, string][] {
    const dir = file ? dirname(file) : siteDir;
    if (path.startsWith('@site/')) return [[siteDir, path.slice('@site/'.length)]];
    if (path.startsWith('/'))
      return [
        [root, path],
        [siteDir, path],
      ];
    return /^\.\.?\//.test(path)
      ? [[dir, path]]
      : [
          [dir, path],
          [root, path],
          [siteDir, path],
        ];
  }

  /** `null` stands for a draft. */
  function pageOfFile(file: string, { version }: Origin): string | null | undefined {
    // `/docs/x.md` in a frozen version means that version's copy.
    const current = version?.space.path;
    const ownCopy = version && current && isInside(file, current) ? join(version.dir, relative(current, file)) : file;
    const own = table.pathByFile.get(ownCopy.normalize());
    return own === undefined ? table.pathByFile.get(file.normalize()) : own;
  }

  /** A relative URL may have been written for a site without trailing slashes, where it starts one level up. */
  function sitePathsOf(path: string, origin: Origin): string[] {
    if (!path.startsWith('/')) return [posix.join(origin.path, path), posix.join(origin.path, '..', path)];
    const withoutBase =
      baseUrl !== '/' && `${path}/`.startsWith(decodedBase) ? [path.slice(decodedBase.length - 1) || '/'] : [];
    return [path, ...withoutBase].map((candidate) => posix.normalize(candidate));
  }

  function routeAt(sitePath: string): string | undefined {
    const candidates = [sitePath, sitePath.replace(/(\/index)?\.html$/, '')].map((candidate) => routeOf(candidate));
    return candidates.find(
      (candidate) =>
        table.routes.has(candidate) || table.redirects.has(candidate) || siteFiles.has(`${candidate}index.html`),
    );
  }

  function toPage(path: string, url: string, place: Place, findings: Findings): Resolved {
    const { query, hash } = splitUrl(url);
    const id = decodeUrl(hash.slice(1).replace(/:~:.*/, ''));
    const route = table.routes.get(path);
    const moved = route?.kind === 'api' ? route.api.movedAnchors : undefined;
    if (moved && Object.hasOwn(moved, id)) return { href: moved[id] };
    if (id && route) findings.anchors.push({ path, id, url, place });
    return { href: hrefOf(baseUrl, path) + safeSuffix(query + hash) };
  }

  /** `path` is given for a file that is in the output already. */
  function toFile(file: string | undefined, path: string | undefined, suffix: string, findings: Findings): Resolved {
    if (!file) return { href: hrefOf(baseUrl, path ?? '/') + safeSuffix(suffix) };
    const known = published.get(path ?? file) ?? {
      path: path ?? assetPath(file),
      size: IMAGE.test(file) ? sizeOf(file) : undefined,
    };
    published.set(path ?? file, known);
    if (!path) findings.files.set(known.path, { copyOf: file });
    return { href: hrefOf(baseUrl, known.path) + safeSuffix(suffix), size: known.size };
  }

  function tryPath(
    path: string,
    rest: string,
    link: Parameters<Resolve>[0],
    origin: Origin,
    findings: Findings,
  ): Resolved | undefined {
    const place = { file: link.file, line: link.line };
    const starts = startsOf(path, link.file, origin);
    const isMarkdown = link.kind === 'link' && MARKDOWN_FILE.test(path);
    const typed = rest ? link.url : link.url.replace(/[?#]/g, encodeURIComponent);
    for (const [base, name] of isMarkdown ? starts : []) {
      const page = pageOfFile(join(base, name), origin);
      if (page === null) return undefined;
      if (page) return toPage(page, typed, place, findings);
    }

    const sitePaths = isMarkdown && !path.startsWith('/') ? [] : sitePathsOf(path, origin);
    const route = link.kind === 'link' ? sitePaths.map(routeAt).find(Boolean) : undefined;
    if (route) return toPage(route, typed, place, findings);

    const beside = isMarkdown ? undefined : starts.map(([base, name]) => finder.find(base, name)).find(Boolean);
    const sitePath =
      beside && !path.startsWith('/') ? undefined : sitePaths.find((candidate) => siteFiles.has(candidate));
    if (sitePath) {
      const entry = project.files.get(sitePath);
      return toFile(typeof entry === 'object' ? entry.copyOf : undefined, sitePath, rest, findings);
    }
    if (!beside) return undefined;
    if ([...projectFolders, dirname(origin.root)].some((folder) => isInside(beside, folder)))
      return toFile(beside, undefined, rest, findings);
    findings.diagnostics.push(
      error(
        place,
        `The path "${decodeUrl(link.url)}" leads out of the project.`,
        'Copy the file beside the page, or into the static folder.',
      ),
    );
    return {};
  }

  function reportBroken(path: string, link: Parameters<Resolve>[0], origin: Origin, findings: Findings): Resolved {
    const starts = startsOf(path, link.file, origin);
    const [base = siteDir, name = path] = starts[0] ?? [];
    const shown = decodeUrl(link.url);
    const nearFile = (): string | undefined =>
      didYouMean(
        path,
        finder
          .neighbours(base, name)
          .map((other) => path.replace(/[^/]*$/, () => other))
          .filter((other) => other !== path),
      );

    if (link.kind === 'link' && MARKDOWN_FILE.test(path)) {
      const isDraft = starts.some((start) => pageOfFile(join(...start), origin) === null);
      const reason = isDraft
        ? 'it is a draft'
        : finder.find(base, name)
          ? 'that file is not a page'
          : 'there is no such file';
      const namesake = [...table.pathByFile.keys()].find(
        (file) => posix.basename(slashed(file)) === posix.basename(path) && isInside(file, origin.root),
      );
      const hint = isDraft
        ? 'Publish it, or remove the link.'
        : (nearFile() ?? (namesake && `Did you mean "${slashed(relative(base, namesake))}"?`));
      findings.diagnostics.push(
        ...graded(
          config.onBrokenMarkdownLinks,
          link,
          `Broken link to "${shown}": ${reason}.`,
          hint ?? 'Check the path.',
        ),
      );
      return {};
    }

    const [sitePath = '/', ...others] = sitePathsOf(path, origin);
    const isFile = link.kind === 'file' || /\.[a-z]\w{1,4}$/i.test(path);
    const near = (typed: string): string | undefined =>
      isFile ? didYouMean(typed, siteFiles) : didYouMean(routeOf(typed), table.routes.keys());
    const hint = (isFile ? nearFile() : undefined) ?? [...others, sitePath].map(near).find(Boolean);
    const message =
      link.kind === 'file'
        ? `Missing image or file "${shown}".`
        : `Broken link to "${shown}": there is no such ${isFile ? 'file' : 'page'}.`;
    findings.diagnostics.push(
      ...graded(
        config.onBrokenLinks,
        link,
        message,
        hint ?? 'Check the path. For a URL that ssg does not build, put pathname:// before it.',
      ),
    );
    const { query, hash } = splitUrl(link.url);
    return {
      href: hrefOf(baseUrl, path.startsWith('/') ? (others[0] ?? sitePath) : sitePath) + safeSuffix(query + hash),
    };
  }

  return (link, origin, findings) => {
    const { url } = link;
    if (url.startsWith('pathname://'))
      return {
        href: safeSuffix(
          url
            .slice('pathname://'.length)
            .replace(/^\/(?!\/)/, () => (url.startsWith(`pathname://${baseUrl}`) ? '/' : baseUrl)),
        ),
      };
    if (isExternal(url)) return { href: url };
    const { path: typedPath, query, hash } = splitUrl(url);
    if (!typedPath) return toPage(origin.path, url, { file: link.file, line: link.line }, findings);

    const path = decodeUrl(typedPath).replaceAll('\\', '/');
    // A name can hold `%20`, `#` or `?` itself, and authors seldom escape those.
    const readings: [string, string][] = [
      [path, query + hash],
      [typedPath, query + hash],
      [decodeUrl(url), ''],
    ];
    for (const [index, [reading, rest]] of readings.entries()) {
      const resolved = (index === 0 || reading !== path) && tryPath(reading, rest, link, origin, findings);
      if (resolved) return resolved;
    }
    return reportBroken(path, link, origin, findings);
  };
}

export function checkAnchors(
  anchors: AnchorLink[],
  idsOf: (path: string) => Set<string> | undefined,
  project: Project,
): Diagnostic[] {
  return anchors.flatMap(({ path, id, url, place }) => {
    const ids = idsOf(path);
    // Browsers know `#top` without an element.
    if (!ids || ids.has(id) || id.toLowerCase() === 'top') return [];
    const hint =
      didYouMean(
        `#${id}`,
        [...ids].map((other) => `#${other}`),
      ) ?? 'Link to one of its headings.';
    return graded(
      project.config.onBrokenAnchors,
      place,
      `Broken anchor in "${decodeUrl(url)}": ${path} has no #${id}.`,
      hint,
    );
  });
}
