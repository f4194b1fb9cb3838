import { join, posix } from 'node:path';
import { joinRoute } from '../../../shared/src/urls.ts';
import type { PagesConfig } from '../config/load.ts';
import { pageBasics, pageNames, published, type Reader, readPages, slugRoute } from './section.ts';
import type { MarkdownPage, Route } from './types.ts';

const stripEnding = (name: string): string => name.replace(/\.\w+$/, '').replace(/(^|\/)index$/i, '');

/** The standalone pages, in React and in Markdown. */
export function readPageRoutes(reader: Reader, pages: PagesConfig): Route[] {
  const { path: root, routeBasePath: base } = pages;
  const written = readPages(
    reader,
    root,
    pages,
    'other',
    (source, name): MarkdownPage => ({
      ...pageBasics(reader, source, posix.basename(stripEnding(name)) || reader.config.title, undefined),
      path: slugRoute(source, base) ?? joinRoute(base, stripEnding(name)),
      root,
      section: 'pages',
    }),
  );
  return [
    ...pageNames(reader, root, pages, /\.[jt]sx?$/).map((name): Route => {
      const file = join(root, name);
      return { kind: 'react', path: joinRoute(base, stripEnding(name)), place: { file, line: 1 }, file };
    }),
    ...published(reader, written).map(
      (page): Route => ({ kind: 'markdown', path: page.path, place: { file: page.source.file, line: 1 }, page }),
    ),
  ];
}
