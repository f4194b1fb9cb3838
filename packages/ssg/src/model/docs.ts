import { join, posix } from 'node:path';
import { joinRoute } from '../../../shared/src/urls.ts';
import { callOption } from '../config/functions.ts';
import type { DocsConfig } from '../config/types.ts';
import { MARKDOWN_FILE } from '../input/file-kinds.ts';
import { nameSection } from '../markdown/plugins.ts';
import type { Source } from '../markdown/source/source.ts';
import {
  findEditUrl,
  noteSlash,
  type Reader,
  readPageBasics,
  readPages,
  relativeToSite,
  slugRoute,
} from './section.ts';
import type { Doc, Version } from './types.ts';
import { CURRENT, locateTranslatedVersion } from './version-names.ts';

/** `03-releases` is third and called `releases`. `2.4.1` and `2023-09-summary` are names as they stand. */
export function splitNumberPrefix(
  name: string,
  parser: DocsConfig['numberPrefixParser'],
): { name: string; number?: number } {
  if (typeof parser === 'function') {
    const { filename, numberPrefix } = callOption(undefined, 'numberPrefixParser', () => parser(name));
    return { name: filename, number: numberPrefix };
  }
  const match = parser ? /^(\d+)(?![-_.]?\d)\s*[-_.]+\s*([^-_.\s].*)$/.exec(name) : null;
  return match?.[2] ? { name: match[2], number: Number(match[1]) } : { name };
}

/** Whether a file stands for its folder: `index`, `README`, or the folder's own name. */
export function isFolderIndex(name: string): boolean {
  const [file, folder] = name.replace(MARKDOWN_FILE, '').toLowerCase().split('/').reverse();
  return file === 'index' || file === 'readme' || file === folder;
}

/** All docs of a version, drafts too. */
export function readDocs(reader: Reader, version: Pick<Version, 'space' | 'dir' | 'path' | 'name'>): Doc[] {
  const { space, dir, path } = version;
  const { locale } = reader.config;
  const roots = { translated: locateTranslatedVersion(locale, space, version.name), original: dir };
  return readPages(reader, roots, space, 'doc', (source, { name, original }) => {
    const { id, sidebar_position: position, parse_number_prefixes: parsesPrefixes = true } = source.frontMatter;
    const segments = name
      .replace(MARKDOWN_FILE, '')
      .split('/')
      .map((segment) => splitNumberPrefix(segment, parsesPrefixes && space.numberPrefixParser));
    const file = segments.pop();
    const folder = segments.map((segment) => segment.name).join('/');
    const ownId = id?.normalize() || file?.name || name;
    const stem = isFolderIndex(name) ? '' : ownId;
    const findRoute = (from: Source): string => slugRoute(from, path, folder) ?? joinRoute(path, folder, stem);
    const route = noteSlash(reader, findRoute(source), source.frontMatter.slug || stem);
    const editsTranslation = space.editLocalizedFiles && source.file !== original;
    const current = editsTranslation ? locateTranslatedVersion(locale, space, CURRENT) : space.path;
    const edited = space.editCurrentVersion ? join(current, name) : editsTranslation ? source.file : original;
    const editUrl = findEditUrl(reader, space.editUrl, { file: edited, route }, () => ({
      version: version.name,
      versionDocsDirPath: relativeToSite(reader, dir),
      docPath: name,
    }));
    return {
      id: posix.join(folder, ownId),
      name,
      path: route,
      originalPath: source.file === original ? undefined : findRoute(reader.source(original, 'doc')),
      position: position ?? file?.number,
      root: dir,
      section: nameSection('docs', space.id),
      trail: [],
      // Last, because on Node 20 each object that starts with a spread and then grows gets a shape of its own.
      ...readPageBasics(reader, source, original, ownId, editUrl),
    };
  });
}
