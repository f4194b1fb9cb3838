/** A blog's authors and tags. */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { readData } from '../config/data.ts';
import { compareText } from '../config/files.ts';
import type { BlogConfig } from '../config/load.ts';
import { placeOf } from '../config/text.ts';
import { decodeUrl, tryRoute } from '../config/url.ts';
import { text, validate } from '../config/validate.ts';
import { attempt, choices, fail, type Place } from '../diagnostic.ts';
import { type AuthorEntry, authorSchema } from '../markdown/front-matter.ts';
import { placeOfKey, type Source } from '../markdown/source.ts';
import type { Reader } from './section.ts';
import type { Author, Tag } from './types.ts';

const tagSchema = z
  .looseObject({ label: text.optional(), permalink: text.optional(), description: text.optional() })
  .nullable();

const WORD =
  /\d*(?:1st|2nd|3rd|[04-9]th)\b|\p{Lu}+(?=\p{Lu}\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{Lu}+|\p{N}+|\p{Emoji_Presentation}/gu;

/** The spelling that Docusaurus gives to the routes of tags and authors: `JavaScript v2` is `java-script-v-2`. */
function kebabCase(label: string): string {
  const unaccented = label
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|['’]/giu, '')
    .replaceAll('ß', 'ss')
    .normalize();
  return (unaccented.match(WORD) ?? []).join('-').toLowerCase();
}

function readMap<Schema extends z.ZodType>(
  { diagnostics }: Reader,
  file: string,
  schema: Schema,
): Map<string, z.output<Schema>> {
  const read = (): Record<string, z.output<Schema>> =>
    validate(z.record(z.string(), schema), readData(file, diagnostics) ?? {}, 'the file', (keys) =>
      placeOf(file, ...keys),
    );
  return new Map(Object.entries((existsSync(file) && attempt(diagnostics, read)) || {}));
}

function termRoute(base: string, permalink: string, place: Place): string {
  return (
    tryRoute(base, decodeUrl(permalink)) ??
    fail(place, `The permalink "${permalink}" leads out of the site.`, 'Remove the ".." from it.')
  );
}

function authorOf({ name, title, description, url, image_url, imageURL }: AuthorEntry, place: Place): Author {
  return { name, title, description, url, imageUrl: image_url ?? imageURL, place };
}

export function readAuthors(reader: Reader, blog: BlogConfig): Map<string, Author> {
  const file = resolve(blog.path, blog.authorsMapPath.replaceAll('\\', '/'));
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

/** `Web Dev` and `web-dev` are one tag. `C`, `C#` and `C++` are three, although they would get one route. */
export function tagsByPost(reader: Reader, blog: BlogConfig, sources: Source[]): Map<Source, Tag[]> {
  const defined = readMap(reader, join(blog.path, 'tags.yml'), tagSchema);
  const uses = sources.flatMap((source) =>
    (source.frontMatter.tags ?? []).map((written) => {
      const typed = typeof written === 'string' ? written : written.label;
      const {
        label = typed,
        permalink,
        description,
      } = typeof written === 'string' ? (defined.get(typed) ?? {}) : { ...written, description: undefined };
      const path = termRoute(`${blog.routeBasePath}/tags`, permalink ?? (kebabCase(typed) || 'tag'), {
        file: source.file,
        line: 1,
      });
      return {
        source,
        label,
        description,
        path,
        identity: permalink
          ? ''
          : typed
              .toLowerCase()
              .normalize()
              .replace(/[\s_.-]/g, ''),
      };
    }),
  );

  const tags = new Map<string, Tag>();
  const taken = new Set<string>();
  const rank = ({ identity, label }: (typeof uses)[number]): string => `${identity}\0${label}`;
  for (const { label, description, path, identity } of uses.toSorted((a, b) => compareText(rank(a), rank(b)))) {
    if (tags.has(path + identity)) continue;
    let free = path;
    for (let count = 2; taken.has(free); count++) free = `${path.slice(0, -1)}-${count}/`;
    taken.add(free);
    tags.set(path + identity, { label, description, path: free });
  }

  const result = new Map<Source, Tag[]>();
  for (const { source, path, identity } of uses)
    result.set(source, [...new Set([...(result.get(source) ?? []), tags.get(path + identity) as Tag])]);
  return result;
}
