import { posix } from 'node:path';
import { decodeUrl, joinRoute } from '../../../shared/src/urls.ts';
import { locateTranslations } from '../config/localize.ts';
import type { PagesConfig } from '../config/types.ts';
import { nameSection } from '../markdown/plugins.ts';
import {
  dropDrafts,
  findEditUrl,
  listPageFiles,
  noteSlash,
  type Reader,
  readPageBasics,
  readPages,
  relativeToSite,
  slugRoute,
} from './section.ts';
import type { MarkdownPage, Route } from './types.ts';

/** `index` stands for its folder, with the slash. */
const spellName = (name: string): string => name.replace(/\.\w+$/, '').replace(/(?<=^|\/)index$/i, '');

/** The standalone pages, in React and in Markdown. */
export function readPageRoutes(reader: Reader, pages: PagesConfig): Route[] {
  const { path: root, routeBasePath: base } = pages;
  const roots = { translated: locateTranslations(reader.config.locale, 'pages', pages.id), original: root };
  const written = readPages(reader, roots, pages, 'other', (source, { name, original }): MarkdownPage => {
    const stem = spellName(name);
    const route = noteSlash(reader, slugRoute(source, base) ?? joinRoute(base, stem), source.frontMatter.slug || stem);
    const holder = source.file === original ? root : roots.translated;
    const describe = () => ({ pagesDirPath: relativeToSite(reader, holder), pagesPath: name });
    const file = pages.editLocalizedFiles ? source.file : original;
    const editUrl = findEditUrl(reader, pages.editUrl, { file, route }, describe);
    return {
      ...readPageBasics(reader, source, original, posix.basename(stem) || reader.config.title, editUrl),
      path: route,
      root,
      section: nameSection('pages', pages.id),
    };
  });
  return [
    ...listPageFiles(reader, roots, pages, /\.[jt]sx?$/).map(({ name, file }): Route => {
      return {
        kind: 'react',
        path: noteSlash(reader, joinRoute(base, spellName(name)), spellName(name)),
        place: { file, line: 1 },
        file,
      };
    }),
    ...dropDrafts(reader, written).map(
      (page): Route => ({
        kind: 'markdown',
        path: page.path,
        place: { file: page.source.file, line: 1 },
        page,
        config: pages,
      }),
    ),
  ];
}

export const listAddedRoutes = (reader: Reader): Route[] =>
  reader.config.added.pages.map(({ path, component: file, props, modules }) => ({
    kind: 'react',
    path: noteSlash(reader, joinRoute(decodeUrl(path)), path),
    place: { file, line: 1 },
    file,
    props,
    modules,
  }));
