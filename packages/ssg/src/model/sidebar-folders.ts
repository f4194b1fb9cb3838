/** Sidebar entries that follow the folders. */
import { join, posix } from 'node:path';
import { readData } from '../config/data.ts';
import { compareText } from '../config/files.ts';
import { firstExisting } from '../config/load.ts';
import { placeOf } from '../config/text.ts';
import { validate } from '../config/validate.ts';
import { attempt } from '../diagnostic.ts';
import { overLimit } from '../markdown/limits.ts';
import { isFolderIndex, splitNumberPrefix } from './docs.ts';
import type { Reader } from './section.ts';
import { type CategoryEntry, categoryFileSchema, type SidebarEntry } from './sidebar-schema.ts';
import type { Doc, Version } from './types.ts';

type Scope = Pick<Version, 'space' | 'dir'>;

function readCategoryFile({ diagnostics }: Reader, dir: string): Partial<CategoryEntry> {
  const file = firstExisting(join(dir, '_category_'), ['json', 'yml', 'yaml']);
  if (!file) return {};
  const read = (): Partial<CategoryEntry> =>
    validate(categoryFileSchema, readData(file, diagnostics) ?? {}, 'the category file', (keys) =>
      placeOf(file, ...keys),
    );
  return { ...attempt(diagnostics, read), file };
}

function categoryOf(reader: Reader, version: Scope, folder: string, docs: Doc[]): CategoryEntry {
  const depth = folder.split('/').length;
  if (depth > reader.config.limits.nesting)
    overLimit({ file: join(version.dir, folder) }, 'nesting', reader.config.limits);
  // The folder's name on disk may be in another Unicode form, so it is taken from a file in it.
  const fileBelow = docs[0] as Doc;
  const written = readCategoryFile(
    reader,
    join(fileBelow.source.file, '../'.repeat(fileBelow.name.split('/').length - depth)),
  );
  const { link } = written;
  const direct = docs.filter(({ name }) => posix.dirname(name) === folder);
  const doc =
    link === undefined
      ? direct.find(({ name }) => isFolderIndex(name))
      : direct.find(({ id }) => link?.type === 'doc' && (id === link.id || posix.basename(id) === link.id));

  const { name, number } = splitNumberPrefix(posix.basename(folder), version.space.numberPrefixParser);
  const { sidebar_label: label = doc?.title, sidebar_class_name: className } = doc?.source.frontMatter ?? {};
  return {
    ...written,
    type: 'category',
    label: written.label ?? label ?? name,
    position: written.position ?? doc?.position ?? number,
    className: written.className ?? className,
    doc,
    items: entriesOfFolder(
      reader,
      version,
      folder,
      docs.filter((other) => other !== doc),
    ),
  };
}

/** Those with a position come first; ties go by file name. `folder` is empty for the top. */
export function entriesOfFolder(reader: Reader, version: Scope, folder: string, docs: Doc[]): SidebarEntry[] {
  const prefix = folder && `${folder}/`;
  const byChild = new Map<string, Doc[]>();
  for (const doc of docs) {
    const child = doc.name.startsWith(prefix) ? doc.name.slice(prefix.length).split('/')[0] : undefined;
    if (child !== undefined)
      byChild
        .set(child, byChild.get(child) ?? [])
        .get(child)
        ?.push(doc);
  }

  const children = [...byChild].map(([name, inside]): { name: string; position?: number; entry: SidebarEntry } => {
    const doc = inside.find((candidate) => candidate.name === prefix + name);
    if (doc) return { name, position: doc.position, entry: { type: 'found', doc } };
    const category = categoryOf(reader, version, prefix + name, inside);
    return { name, position: category.position, entry: category };
  });
  const last = Number.MAX_SAFE_INTEGER;
  return children
    .sort((a, b) => (a.position ?? last) - (b.position ?? last) || compareText(a.name, b.name))
    .map(({ entry }) => entry);
}
