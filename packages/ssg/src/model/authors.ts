import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BlogConfig, firstExisting } from '../config/load.ts';
import { placeOf } from '../config/text.ts';
import { choices, fail, type Place } from '../diagnostic.ts';
import { type AuthorEntry, authorSchema } from '../markdown/front-matter.ts';
import { placeOfKey, type Source } from '../markdown/source.ts';
import type { Reader } from './section.ts';
import { kebabCase, readMap, termRoute } from './tags.ts';
import type { Author } from './types.ts';

function authorOf({ name, title, description, url, image_url, imageURL }: AuthorEntry, place: Place): Author {
  return { name, title, description, url, imageUrl: image_url ?? imageURL, place };
}

export function readAuthors(reader: Reader, blog: BlogConfig): Map<string, Author> {
  const typed = blog.authorsMapPath?.replaceAll('\\', '/');
  const file = typed
    ? resolve(blog.path, typed)
    : firstExisting(resolve(blog.path, 'authors'), ['yml', 'yaml', 'json']);
  if (!file) return new Map();
  if (!existsSync(file))
    fail(
      placeOf(reader.config.file, 'authorsMapPath'),
      `There is no file "${typed}".`,
      "This path is relative to the blog's folder.",
    );
  const authors = new Map<string, Author>();
  for (const [key, entry] of readMap(reader, file, authorSchema)) {
    const author = authorOf(entry, placeOf(file, key));
    const permalink = typeof entry.page === 'object' ? entry.page.permalink : kebabCase(key);
    if (entry.page) author.path = termRoute(`${blog.routeBasePath}/authors`, permalink, author.place);
    authors.set(key, author);
  }
  return authors;
}

export function authorsOfPost(source: Source, known: Map<string, Author>): Author[] {
  const { authors, author, ...old } = source.frontMatter;
  const place = { file: source.file };
  if (!authors) {
    const fromOldKeys = {
      title: old.author_title ?? old.authorTitle,
      url: old.author_url ?? old.authorURL,
      image_url: old.author_image_url ?? old.authorImageURL,
    };
    return author ? [authorOf(typeof author === 'string' ? { ...fromOldKeys, name: author } : author, place)] : [];
  }
  return authors.map((written) => {
    const entry = typeof written === 'string' ? { key: written } : written;
    if (entry.key === undefined) return authorOf(entry, place);
    const named = known.get(entry.key);
    if (!named && known.size === 0) return authorOf({ name: entry.key, ...entry }, place);
    if (!named)
      fail(
        placeOfKey(source, 'authors'),
        `The authors file has no author "${entry.key}".`,
        choices(entry.key, 'authors', [...known.keys()]),
      );
    const overrides = Object.entries(authorOf(entry, named.place)).filter(([, value]) => value !== undefined);
    return { ...named, ...Object.fromEntries(overrides) };
  });
}
