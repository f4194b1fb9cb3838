/** The few renames that turn the last output into the new one. */

/** Files by path, each with the identity of its content, and the folders that hold them. */
export interface Tree {
  files: Map<string, string>;
  folders: Set<string>;
}

/** Paths of files and of whole folders. A changed file is in both. */
export interface Patch {
  leaving: string[];
  arriving: string[];
}

/** The output folder is away while it is patched, and this keeps that to a few milliseconds. */
const MAX_RENAMES = 200;

/** The folders that these paths lead through, without the top one. */
function listFolders(paths: Iterable<string>): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    let end = path.lastIndexOf('/');
    for (; end > 0 && !folders.has(path.slice(0, end)); end = path.lastIndexOf('/', end - 1))
      folders.add(path.slice(0, end));
  }
  return folders;
}

export const toTree = (files: Map<string, string>): Tree => ({ files, folders: listFolders(files.keys()) });

export const listPaths = ({ files, folders }: Tree): string[] => [...files.keys(), ...folders];

/** What `own` has and `other` lacks, by the topmost folder or file. */
function listExtras(own: Tree, other: Tree): string[] {
  const extras = new Set<string>();
  for (const [path, identity] of own.files) {
    if (other.files.get(path) === identity) continue;
    let end = path.indexOf('/', 1);
    while (end > 0 && other.folders.has(path.slice(0, end))) end = path.indexOf('/', end + 1);
    extras.add(end > 0 ? path.slice(0, end) : path);
  }
  return [...extras];
}

/** On Windows and macOS, two such paths are one. */
function hasLookalikes(tree: Tree): boolean {
  const paths = listPaths(tree);
  return new Set(paths.map((path) => path.normalize().toLowerCase())).size < paths.length;
}

/** Gives nothing where the whole folder has to be replaced. */
export function planPatch(before: Tree, after: Tree): Patch | undefined {
  const patch = { leaving: listExtras(before, after), arriving: listExtras(after, before) };
  const isSmall = patch.leaving.length + patch.arriving.length <= MAX_RENAMES;
  return isSmall && !hasLookalikes(before) && !hasLookalikes(after) ? patch : undefined;
}
