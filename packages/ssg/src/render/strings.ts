import type { Theme } from '../../../theme/src/types.ts';
import type { Config } from '../config/load.ts';
import { placeOf } from '../config/text.ts';
import { type Diagnostic, didYouMean, error } from '../diagnostic.ts';
import { LABELS } from '../openapi/labels.ts';

/** The interface strings that end up in titles and menus, before the theme sees them. */
const STRINGS = {
  'navbar.docs': 'Docs',
  'navbar.api': 'API',
  'doc.tagged': 'Docs tagged “{label}”',
  'blog.archive': 'Archive',
  'blog.allTags': 'Tags',
  'blog.allAuthors': 'Authors',
  'blog.tagged': 'Posts tagged “{label}”',
  'blog.page': '{title}, page {number}',
  'blog.newer': 'Newer posts',
  'blog.older': 'Older posts',
};

export function stringOf(
  config: Config,
  key: keyof typeof STRINGS,
  values: Record<string, string | number> = {},
): string {
  return (config.strings[key] ?? STRINGS[key]).replace(/\{(\w+)\}/g, (mark, name: string) =>
    String(values[name] ?? mark),
  );
}

export function checkStrings(config: Config, theme: Theme): Diagnostic[] {
  const known = Object.keys({ ...STRINGS, ...LABELS, ...theme.defaultStrings });
  const unknown = Object.keys(config.strings).filter((key) => !known.includes(key));
  return unknown.map((key) =>
    error(placeOf(config.file, 'strings', key), `The interface has no string "${key}".`, didYouMean(key, known)),
  );
}
