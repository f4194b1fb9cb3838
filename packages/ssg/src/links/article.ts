/** Gives the links of a compiled article their addresses, for one page. */
import { decodeUrl, joinRoute, splitUrl } from '../../../shared/src/urls.ts';
import type { Modules } from '../bundle/islands.ts';
import { type Article, LOCALE_IN_CODE, type TextOrSlot } from '../markdown/article.ts';
import { fillCode } from '../markdown/slots.ts';
import { findInVersion } from '../model/references.ts';
import type { ImageSize } from './find-file.ts';
import { createLinker, type Findings } from './linker.ts';
import type { Origin, Targets } from './targets.ts';

export interface Address {
  /** Absent for a link that leads nowhere. */
  href?: string;
  /** Set for a link within the page: the href without the page's own address. */
  local?: string;
  size?: ImageSize;
  /** Set for an image that has smaller copies. */
  sources?: { srcSet: string; sizes: string };
}

/** A schema or an operation as a guide shows it, and what search gets of it. */
export interface FilledPart {
  html: string;
  text: string;
}

export interface LinkedArticle {
  /** An address for each of the article's links. */
  addresses: Address[];
  /** By the number of its link, the file of each image that may get a `srcset`. */
  images: Map<number, string>;
  /** What linking found, with the article's own diagnostics. */
  findings: Findings;
}

export function linkArticle(targets: Targets, article: Article, file: string, origin: Origin): LinkedArticle {
  const { resolve, resolveUnchecked, findings } = createLinker(targets);
  findings.diagnostics.push(...article.diagnostics.map((found) => ({ ...found, file: found.file ?? file })));
  const own = targets.urls.page(origin.path);
  const images: LinkedArticle['images'] = new Map();
  const addresses = article.links.map(({ url, kind, line, isPlain, role, image, file: partial }, index): Address => {
    const link = { url, kind, place: { file: partial ?? file, line } };
    if (role === 'reference') {
      const path = joinRoute(decodeUrl(splitUrl(url).path));
      const isReplaced = findInVersion(targets.table, path, origin.version) !== path;
      return { href: isReplaced ? resolveUnchecked(link, origin).href : url };
    }
    if (role === 'download') {
      const { href = '' } = resolveUnchecked(link, origin);
      const path = targets.urls.toPath(splitUrl(href).path);
      // With this in front, a kept theme does not take the file for a page.
      return { href: findings.files.has(path) || targets.siteFiles.has(path) ? `pathname://${href}` : url };
    }
    const {
      href,
      size,
      file: source,
    } = isPlain && !targets.config.checkPlainLinks ? resolveUnchecked(link, origin) : resolve(link, origin);
    if (href === undefined) return {};
    if (image && source && size?.width) images.set(index, source);
    return url.startsWith('#') && href.startsWith(own)
      ? { href, local: href.slice(own.length) || '#' }
      : { href, size: targets.config.keptTheme && !role ? undefined : size };
  });
  return { addresses, images, findings };
}

/** What the slots in an article's code are filled with. */
export interface Filling {
  addresses: Address[];
  apiParts?: FilledPart[];
}

function fill(article: Article, pieces: TextOrSlot[], { addresses, apiParts }: Filling): string {
  // In code, an image's address is all of a string among its props, so further props can follow it.
  function printAddress(link: number): string {
    const { href = '#', size, sources } = addresses[link] ?? {};
    const { role, image } = article.links[link] ?? {};
    const isSized = (role === 'image' || (sources && image === 'unsized')) && size?.width && size.height;
    const props = Object.entries({ ...(isSized && size), ...sources });
    return href + props.map(([name, value]) => `","${name}":"${value}`).join('');
  }
  return fillCode(pieces, printAddress, apiParts);
}

/** The article's code, with the addresses of its links and the HTML of its parts of an API. */
export const fillModules = (article: Article, file: string, addresses: Address[], apiParts?: FilledPart[]): Modules =>
  article.modules.map((module) => ({
    file: module.file ?? file,
    code: fill(article, module.code, { addresses, apiParts }),
  }));

/** For an imported file. Where a locale fills a slot otherwise, the string around it breaks off for code that chooses. */
export function fillModulesPerLocale(
  article: Article,
  file: string,
  usual: Filling,
  byLocale: Map<string, Filling>,
): Modules {
  function print(piece: TextOrSlot): string {
    const text = fill(article, [piece], usual);
    const others = [...byLocale].flatMap(([locale, filling]) => {
      const own = fill(article, [piece], filling);
      return own === text ? [] : `${JSON.stringify(locale)}:"${own}"`;
    });
    return others.length > 0 ? `"+({${others}}[${LOCALE_IN_CODE}]??"${text}")+"` : text;
  }
  return article.modules.map((module) => ({ file: module.file ?? file, code: module.code.map(print).join('') }));
}
