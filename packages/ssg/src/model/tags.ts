import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { readData } from '../config/data.ts';
import { compareText } from '../config/files.ts';
import { placeOf } from '../config/text.ts';
import { decodeUrl, tryRoute } from '../config/url.ts';
import { text, validate } from '../config/validate.ts';
import { attempt, fail, type Place } from '../diagnostic.ts';
import type { Reader } from './section.ts';
import type { MarkdownPage, Tag } from './types.ts';

const tagSchema = z
  .looseObject({ label: text.optional(), permalink: text.optional(), description: text.optional() })
  .nullable();

const WORD =
  /\d*(?:1st|2nd|3rd|[04-9]th)\b|\p{Lu}+(?=\p{Lu}\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{Lu}+|\p{N}+|\p{Emoji_Presentation}/gu;

/** The spelling that Docusaurus gives to the routes of tags and authors: `JavaScript v2` is `java-script-v-2`. */
export function kebabCase(label: string): string {
  const unaccented = label
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|['’]/giu, '')
    .replaceAll('ß', 'ss')
    .normalize();
  return (unaccented.match(WORD) ?? []).join('-').toLowerCase();
}

export function readMap<Schema extends z.ZodType>(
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

export function termRoute(base: string, permalink: string, place: Place): string {
  return (
    tryRoute(base, decodeUrl(permalink)) ??
    fail(place, `The permalink "${permalink}" leads out of the site.`, 'Remove the ".." from it.')
  );
}

/**
 * Gives the pages their tags, and each tag its listed pages. `Web Dev` and `web-dev` are one tag.
 * `C`, `C#` and `C++` are three, although they would get one route.
 */
export function applyTags<Page extends MarkdownPage>(
  reader: Reader,
  dir: string,
  base: string,
  pages: Page[],
): { tag: Tag; pages: Page[] }[] {
  const defined = readMap(reader, join(dir, 'tags.yml'), tagSchema);
  const uses = pages.flatMap((page) =>
    (page.source.frontMatter.tags ?? []).map((written) => {
      const typed = typeof written === 'string' ? written : written.label;
      const {
        label = typed,
        permalink,
        description,
      } = typeof written === 'string' ? (defined.get(typed) ?? {}) : { ...written, description: undefined };
      const path = termRoute(`${base}/tags`, permalink ?? (kebabCase(typed) || 'tag'), {
        file: page.source.file,
        line: 1,
      });
      const identity = permalink
        ? ''
        : typed
            .toLowerCase()
            .normalize()
            .replace(/[\s_.-]/g, '');
      return { page, key: path + identity, tag: { label, description, path } };
    }),
  );

  // A tag that only unlisted pages have would give them away.
  const listed = uses.filter(({ page }) => page.visibility !== 'unlisted');
  const byKey = new Map<string, { tag: Tag; pages: Page[] }>();
  const taken = new Set<string>();
  for (const { key, tag } of listed.toSorted(
    (a, b) => compareText(a.key, b.key) || compareText(a.tag.label, b.tag.label),
  )) {
    if (byKey.has(key)) continue;
    let path = tag.path;
    for (let count = 2; taken.has(path); count++) path = `${tag.path.slice(0, -1)}-${count}/`;
    taken.add(path);
    byKey.set(key, { tag: { ...tag, path }, pages: [] });
  }

  for (const { page, key } of uses) {
    const entry = byKey.get(key);
    if (!entry || page.tags.includes(entry.tag)) continue;
    page.tags.push(entry.tag);
    if (page.visibility !== 'unlisted') entry.pages.push(page);
  }
  return [...byKey.values()].sort((a, b) => compareText(a.tag.label.toLowerCase(), b.tag.label.toLowerCase()));
}
