/** Sidebar entries that follow the folders. */
import { join, posix } from 'node:path';
import { firstExisting } from '../config/load.ts';
import { attempt, collect, type Found } from '../diagnostic.ts';
import { parseYaml, readData } from '../input/data.ts';
import { compareText } from '../input/files.ts';
import { findPlace, readText } from '../input/text.ts';
import { validate } from '../input/validate.ts';
import { overLimit } from '../markdown/limits.ts';
import { isFolderIndex, splitNumberPrefix } from './docs.ts';
import { groupBy } from './group-by.ts';
import { isShown, type Reader } from './section.ts';
import { type CategoryEntry, categoryFileSchema, type SidebarEntry } from './sidebar-schema.ts';
import type { Doc, Version } from './types.ts';

interface Scope {
  reader: Reader;
  version: Pick<Version, 'space' | 'dir'>;
  docsById: Map<string, Doc>;
}

/** Docusaurus reads `_category_.json` as YAML, so some that are in use are not JSON. */
function readCategoryData(file: string): Found<unknown> {
  try {
    return readData(file);
  } catch (thrown) {
    const asYaml = attempt([], () => parseYaml(readText(file), file));
    if (!categoryFileSchema.safeParse(asYaml).success) throw thrown;
    return { value: asYaml, diagnostics: [] };
  }
}

function readCategoryFile({ diagnostics }: Reader, dir: string): Partial<CategoryEntry> {
  const file = firstExisting(join(dir, '_category_'), ['json', 'yml', 'yaml']);
  if (!file) return {};
  const written = attempt(diagnostics, () => {
    const data = collect(diagnostics, readCategoryData(file)) ?? {};
    return validate(categoryFileSchema, data, 'the category file', (keys) => findPlace(file, ...keys));
  });
  return { ...written, file };
}

/** The doc that a folder's category leads to. One in the folder itself may be named by the last part of its id. */
function docOfCategory({ reader, docsById }: Scope, link: CategoryEntry['link'], direct: Doc[]): Doc | undefined {
  if (link === undefined) return direct.find((doc) => isFolderIndex(doc.name) && isShown(reader, doc));
  if (link?.type !== 'doc') return undefined;
  const wanted = link.id.normalize();
  return direct.find(({ id }) => posix.basename(id) === wanted) ?? docsById.get(wanted);
}

function createCategory(scope: Scope, folder: string, docs: Doc[]): CategoryEntry {
  const { reader, version } = scope;
  const { limits } = reader.config;
  const depth = folder.split('/').length;
  if (depth > limits.nesting) overLimit({ file: join(version.dir, folder) }, 'nesting', limits);
  // The folder's name on disk may be in another Unicode form, so it is taken from a file in it.
  const below = docs[0] as Doc;
  const written = readCategoryFile(reader, join(below.source.file, '../'.repeat(below.name.split('/').length - depth)));

  const isDirect = ({ name }: Doc): boolean => posix.dirname(name) === folder;
  const doc = docOfCategory(scope, written.link, docs.filter(isDirect));
  // A draft gives its category neither a label nor a position.
  const shown = isShown(reader, doc) ? doc : undefined;
  const others = docs.filter((other) => other !== doc || !isDirect(other));
  const { sidebar_label: label = shown?.title, sidebar_class_name: className } = shown?.source.frontMatter ?? {};
  const { name, number } = splitNumberPrefix(posix.basename(folder), version.space.numberPrefixParser);
  return {
    ...written,
    type: 'category',
    label: written.label ?? label ?? name,
    position: written.position ?? shown?.position ?? number,
    className: written.className ?? className,
    doc,
    items: entriesOfFolder(scope, folder, others),
  };
}

/** Those with a position come first; ties go by file name. `folder` is empty for the top. */
export function entriesOfFolder(scope: Scope, folder: string, docs: Doc[]): SidebarEntry[] {
  const prefix = folder && `${folder}/`;
  const inFolder = docs.filter(({ name }) => name.startsWith(prefix));
  const byChild = groupBy(inFolder, ({ name }) => name.slice(prefix.length).replace(/\/.*/s, ''));

  const children = [...byChild].map(([name, inside]): { name: string; position?: number; entry: SidebarEntry } => {
    const doc = inside.find((candidate) => candidate.name === prefix + name);
    if (doc) return { name, position: doc.position, entry: { type: 'found', doc } };
    const category = createCategory(scope, prefix + name, inside);
    return { name, position: category.position, entry: category };
  });
  const last = Number.MAX_SAFE_INTEGER;
  return children
    .sort((a, b) => (a.position ?? last) - (b.position ?? last) || compareText(a.name, b.name))
    .map(({ entry }) => entry);
}
