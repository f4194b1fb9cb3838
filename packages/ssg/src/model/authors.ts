import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { BlogConfig } from '../config/types.ts';
import { attempt, choices, type Diagnostic, error, type Found, type Place } from '../diagnostic.ts';
import { findLayered } from '../input/layers.ts';
import { firstExisting } from '../input/paths.ts';
import { DATA_ENDINGS } from '../input/rivals.ts';
import { findPlace } from '../input/text.ts';
import { type AuthorEntry, authorSchema } from '../markdown/source/front-matter.ts';
import type { Source } from '../markdown/source/source.ts';
import { type Reader, readMap, reportOtherMaps, routeBelow, slugifyLabel } from './section.ts';
import type { Author } from './types.ts';

/** The entry's fields, over those of the author that it refers to. */
function createAuthor(entry: AuthorEntry, place: Place, named?: Author): Author {
  const { name = named?.name, title = named?.title, description = named?.description, url = named?.url } = entry;
  const ownImage = entry.image_url ?? entry.imageURL;
  return {
    ...named,
    name,
    title,
    description,
    url,
    written: { ...named?.written, ...entry },
    socials: { ...named?.socials, ...entry.socials },
    imageUrl: ownImage ?? named?.imageUrl,
    place: named && !ownImage ? named.place : place,
  };
}

function findAuthorsFile({ config, diagnostics }: Reader, blog: BlogConfig): string | undefined {
  const typed = blog.authorsMapPath;
  if (!typed) return firstExisting(resolve(blog.path, 'authors'), DATA_ENDINGS);
  const file = resolve(blog.path, typed.replaceAll('\\', '/'));
  if (!existsSync(file) && typed !== 'authors.yml') {
    const place = findPlace(config.file, 'authorsMapPath');
    diagnostics.push(error(place, `There is no file "${typed}".`, "This path is relative to the blog's folder."));
  }
  return file;
}

export function readAuthors(reader: Reader, blog: BlogConfig): Map<string, Author> {
  const authors = new Map<string, Author>();
  const original = findAuthorsFile(reader, blog);
  if (!original) return authors;
  reportOtherMaps(reader, original);
  const file = findLayered(reader.config.layers, original);
  for (const [key, entry] of readMap(reader, file, authorSchema)) {
    const place = findPlace(file, key);
    const permalink = typeof entry.page === 'object' ? entry.page.permalink : slugifyLabel(key) || key;
    const path = entry.page
      ? attempt(reader.diagnostics, () => routeBelow(`${blog.routeBasePath}/${blog.authorsBasePath}`, permalink, place))
      : undefined;
    authors.set(key, { ...createAuthor(entry, place), key, path });
  }
  return authors;
}

/** A post's author from `author`, `author_url` and the like, which Docusaurus had before `authors`. */
function readLegacyAuthors({ file, frontMatter }: Source): Author[] {
  const { author } = frontMatter;
  if (typeof author === 'object') return [createAuthor(author, { file })];
  const entry = {
    name: author,
    title: frontMatter.author_title ?? frontMatter.authorTitle,
    url: frontMatter.author_url ?? frontMatter.authorURL,
    image_url: frontMatter.author_image_url ?? frontMatter.authorImageURL,
  };
  return entry.name || entry.image_url ? [createAuthor(entry, { file })] : [];
}

export function listPostAuthors(source: Source, known: Map<string, Author>): Found<Author[]> {
  const diagnostics: Diagnostic[] = [];
  const { authors = [] } = source.frontMatter;
  if (authors.length === 0) return { value: readLegacyAuthors(source), diagnostics };
  const place = { file: source.file };
  const value = authors.flatMap((written) => {
    const entry: AuthorEntry = typeof written === 'string' ? { key: written } : written;
    const { key } = entry;
    if (key === undefined || known.size === 0) return createAuthor({ ...entry, name: entry.name ?? key }, place);
    if (known.has(key)) return createAuthor(entry, place, known.get(key));
    const hint = choices(key, 'authors', [...known.keys()]);
    diagnostics.push(error(findPlace(source.file, 'authors', key), `The authors file has no author "${key}".`, hint));
    return [];
  });
  return { value, diagnostics };
}
