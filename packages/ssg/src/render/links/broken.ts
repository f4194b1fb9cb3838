/** What to say of a link that leads nowhere. */
import { basename, posix, relative } from 'node:path';
import { isInside, slashed } from '../../config/files.ts';
import type { Config } from '../../config/load.ts';
import { decodeUrl, routeOf } from '../../config/url.ts';
import { type Diagnostic, didYouMean, graded } from '../../diagnostic.ts';
import type { AnchorLink } from '../findings.ts';
import { type Lookup, pageOfFile, sitePathsOf, startsOf } from './targets.ts';

function nearFile(lookup: Lookup, path: string): string | undefined {
  const neighbours = startsOf(lookup, path).flatMap((start) => lookup.finder.neighbours(...start));
  const paths = neighbours.map((name) => path.replace(/[^/]*$/, () => name));
  return didYouMean(
    path,
    paths.filter((other) => other !== path),
  );
}

/** A page of that name in another folder. */
function movedFile(lookup: Lookup, path: string): string | undefined {
  const [[folder = ''] = []] = startsOf(lookup, path);
  const files = [...lookup.project.table.pathByFile.keys()];
  const namesake = files.find((file) => basename(file) === posix.basename(path) && isInside(file, lookup.origin.root));
  return namesake && `Did you mean "${slashed(relative(folder, namesake))}"?`;
}

export function brokenMarkdownLink(lookup: Lookup, path: string): Diagnostic[] {
  const { link, finder, project } = lookup;
  const say = (reason: string, hint: string): Diagnostic[] =>
    graded(project.config.onBrokenMarkdownLinks, link, `Broken link to "${decodeUrl(link.url)}": ${reason}.`, hint);
  if (pageOfFile(lookup, path) === null) return say('it is a draft', 'Publish it, or remove the link.');
  if (startsOf(lookup, path).some((start) => finder.find(...start)))
    return say('that file is not a page', 'Link to a page, or move the file into the static folder.');
  return say('there is no such file', nearFile(lookup, path) ?? movedFile(lookup, path) ?? 'Check the path.');
}

export function brokenLink(lookup: Lookup, path: string): Diagnostic[] {
  const { link, siteFiles, project } = lookup;
  const isFile = link.kind === 'file' || /\.[a-z]\w{1,4}$/i.test(path);
  const near = (typed: string): string | undefined =>
    isFile ? didYouMean(typed, siteFiles) : didYouMean(routeOf(typed), project.table.routes.keys());
  const withScheme = /^www\.|^[\w.-]+\.(com|org|net|io|dev)(\/|$)/.test(path)
    ? `Did you mean "https://${link.url}"?`
    : undefined;
  const hint =
    withScheme ??
    (isFile ? nearFile(lookup, path) : undefined) ??
    sitePathsOf(lookup, path).reverse().map(near).find(Boolean);
  const shown = decodeUrl(link.url);
  const message =
    link.kind === 'file'
      ? `Missing image or file "${shown}".`
      : `Broken link to "${shown}": there is no such ${isFile ? 'file' : 'page'}.`;
  return graded(
    project.config.onBrokenLinks,
    link,
    message,
    hint ?? 'Check the path. For a URL that ssg does not build, put pathname:// before it.',
  );
}

export function brokenAnchors(
  anchors: AnchorLink[],
  idsOf: (path: string) => Set<string> | undefined,
  config: Config,
): Diagnostic[] {
  return anchors.flatMap(({ path, id, url, place }) => {
    const ids = idsOf(path);
    // Browsers know `#top` without an element.
    if (!ids || ids.has(id) || id.toLowerCase() === 'top') return [];
    const hint =
      didYouMean(
        `#${id}`,
        Array.from(ids, (other) => `#${other}`),
      ) ?? 'Link to one of its headings.';
    return graded(config.onBrokenAnchors, place, `Broken anchor in "${decodeUrl(url)}": ${path} has no #${id}.`, hint);
  });
}
