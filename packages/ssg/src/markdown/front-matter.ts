import * as z from 'zod';
import { flag, numeric, oneOrMany, optional, text } from '../input/validate.ts';

const string = optional(text);
const commaSeparated = text.transform((list) => list.split(/\s*,\s*/).filter(Boolean));
const headingLevel = optional(numeric.pipe(z.number().int().min(2).max(6)));

export const authorSchema = z.looseObject({
  key: string,
  name: string,
  title: string,
  description: string,
  url: string,
  image_url: string,
  imageURL: string,
  page: optional(z.union([z.boolean(), z.object({ permalink: text })])),
});

/** Unknown keys are kept: pages and plugins can read them. `null` means "none" where it is allowed. */
export const frontMatterSchema = z.looseObject({
  id: optional(text.refine((id) => !id.includes('/'), 'an id cannot hold a slash (to choose the route, use "slug")')),
  slug: string,
  title: string,
  description: string,
  image: string,
  keywords: optional(oneOrMany(text)),
  draft: optional(flag),
  unlisted: optional(flag),
  redirect_from: optional(oneOrMany(text)),
  hide_title: optional(flag),
  hide_table_of_contents: optional(flag),
  toc_min_heading_level: headingLevel,
  toc_max_heading_level: headingLevel,
  custom_edit_url: text.nullish(),
  last_update: optional(z.looseObject({ date: string })),
  mdx: optional(z.looseObject({ format: z.enum(['md', 'mdx', 'detect']).optional() })),

  sidebar_label: string,
  sidebar_position: optional(numeric),
  sidebar_class_name: string,
  displayed_sidebar: text.nullish(),
  pagination_label: string,
  pagination_prev: text.nullish(),
  pagination_next: text.nullish(),
  parse_number_prefixes: optional(flag),

  date: string,
  tags: optional(
    z.union([z.array(z.union([text, z.looseObject({ label: text, permalink: string })])), commaSeparated]),
  ),
  authors: optional(oneOrMany(z.union([text, authorSchema]))),
  author: optional(z.union([text, z.array(text).transform((names) => names.join(', ')), authorSchema])),
  author_title: string,
  authorTitle: string,
  author_url: string,
  authorURL: string,
  author_image_url: string,
  authorImageURL: string,
});

export type FrontMatter = Partial<z.output<typeof frontMatterSchema>>;
export type AuthorEntry = Partial<z.output<typeof authorSchema>>;
