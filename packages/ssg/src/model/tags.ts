import { resolve } from 'node:path';
import * as z from 'zod';
import type { DocsConfig } from '../config/types.ts';
import { attempt } from '../diagnostic.ts';
import { findLayered } from '../input/layers.ts';
import { text } from '../input/validate.ts';
import { findFrontMatterKey } from '../markdown/source/source.ts';
import { compareText } from '../order.ts';
import { groupBy } from './group-by.ts';
import { type Reader, readMap, reportOtherMaps, routeBelow, slugifyLabel } from './section.ts';
import type { MarkdownPage, Tag } from './types.ts';

const tagSchema = z.looseObject({ label: text.optional(), permalink: text.optional(), description: text.optional() });

type TagEntry = z.output<typeof tagSchema>;

/** One tag on one page. */
interface Use<Page> {
  page: Page;
  tag: Tag;
  /** A key that is the same for all spellings of a tag. */
  key: string;
  isDefined: boolean;
}

const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();

function listUses<Page extends MarkdownPage>(
  page: Page,
  base: string,
  defined: Map<string, TagEntry | null>,
): Use<Page>[] {
  return (page.source.frontMatter.tags ?? []).map((written) => {
    const typed = typeof written === 'string' ? written : written.label;
    const isDefined = typeof written === 'string' && defined.has(typed);
    const entry: TagEntry = typeof written === 'string' ? (defined.get(typed) ?? {}) : { permalink: written.permalink };
    const slug = entry.permalink || slugifyLabel(typed);
    const path = routeBelow(base, slug || 'tag', findFrontMatterKey(page.source, 'tags'));
    const label = entry.label || (isDefined ? capitalized(typed) : typed);
    // What the route has lost of the name, where that changes its meaning.
    const signs = slug ? typed.replace(/[^#+]/g, '') : typed;
    const key = entry.permalink ? path : path + signs;
    return { page, tag: { label, description: entry.description, path }, key, isDefined };
  });
}

function freePath(wanted: string, taken: Set<string>): string {
  let path = wanted;
  for (let count = 2; taken.has(path); count++) path = `${wanted.slice(0, -1)}-${count}/`;
  taken.add(path);
  return path;
}

/** One tag for each key, whatever the order of the pages. The spelling in `tags.yml` wins. */
function tagsByKey<Page>(uses: Use<Page>[]): Map<string, Tag> {
  const sorted = uses.toSorted(
    (a, b) =>
      compareText(a.key, b.key) || Number(b.isDefined) - Number(a.isDefined) || compareText(a.tag.label, b.tag.label),
  );
  const tags = new Map<string, Tag>();
  const taken = new Set<string>();
  for (const { key, tag } of sorted) {
    if (!tags.has(key)) tags.set(key, { ...tag, path: freePath(tag.path, taken) });
  }
  return tags;
}

/**
 * Gives the pages their tags, and each tag its listed pages. `Web Dev` and `web-dev` are one tag.
 * `C`, `C#` and `C++` are three, although they would get one route.
 */
export function applyTags<Page extends MarkdownPage>(
  reader: Reader,
  options: Pick<DocsConfig, 'tags' | 'tagsBasePath'>,
  dir: string,
  base: string,
  pages: Page[],
): { tag: Tag; pages: Page[] }[] {
  const file = options.tags && findLayered(reader.config.layers, resolve(dir, options.tags));
  const defined = file ? readMap(reader, file, tagSchema.nullable()) : new Map();
  const uses = pages.flatMap(
    (page) => attempt(reader.diagnostics, () => listUses(page, `${base}/${options.tagsBasePath}`, defined)) ?? [],
  );
  // Where no page has tags, a `tags.json` is likely to be data of another kind.
  if (options.tags && uses.length > 0) reportOtherMaps(reader, resolve(dir, options.tags));
  // A tag that only unlisted pages have would give them away.
  const listed = uses.filter(({ page }) => page.visibility !== 'unlisted');
  const tags = tagsByKey(listed);
  for (const { page, key, tag: written } of uses) {
    // A kept theme makes the tags' pages itself, from the tags as each page has them.
    const tag = reader.config.keptTheme ? written : tags.get(key);
    if (tag && !page.tags.some(({ path }) => path === tag.path)) page.tags.push(tag);
  }

  const usesByKey = groupBy(listed, ({ key }) => key);
  return [...tags]
    .map(([key, tag]) => ({ tag, pages: [...new Set(usesByKey.get(key)?.map(({ page }) => page))] }))
    .sort((a, b) => compareText(a.tag.label.toLowerCase(), b.tag.label.toLowerCase()));
}
