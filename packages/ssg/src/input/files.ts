import { type Dirent, existsSync, lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { type Diagnostic, describeFileError, fail, warning } from '../diagnostic.ts';

/** Marks a folder as written by ssg: it may be replaced, and is never read as content. */
export const OUTPUT_MARKER = '.ssg-output';

export const MARKDOWN_FILE = /\.(md|mdx|markdown)$/i;

/** Importing one gives its address. SVG files have rules of their own. */
export const ASSET_FILE =
  /\.(png|jpe?g|gif|webp|avif|ico|bmp|pdf|zip|csv|txt|docx?|xlsx?|mp[34]|webm|mov|wav|ogg|m4a|aac|flac|woff2?|ttf|otf|eot)$/i;

/** Neither tests nor declarations of types. */
export const SCRIPT_FILE = /(?<!\.(d|test))\.([jt]sx?|mjs)$/;

const LEFTOVER = /^(\.|~\$|#.*#$|node_modules$|Thumbs\.db$|desktop\.ini$)|(~|\.(swp|swo|bak|orig)|___jb_\w+___)$/;
/** Hidden files that static hosts look for. */
const FOR_HOSTS = /^\.(well-known|nojekyll|htaccess|domains)$/;

export const isIgnoredName = (name: string): boolean => LEFTOVER.test(name) && !FOR_HOSTS.test(name);

/** By code unit: the same order on every machine and in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export function isInside(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export const slashed = (path: string): string => path.split(sep).join('/');

export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export function firstExisting(stem: string, extensions: string[]): string | undefined {
  return extensions.map((extension) => `${stem}.${extension}`).find((file) => existsSync(file));
}

export function findRepository(dir: string): string | undefined {
  if (existsSync(join(dir, '.git'))) return dir;
  return dirname(dir) === dir ? undefined : findRepository(dirname(dir));
}

interface Listing {
  /** Relative paths with forward slashes, sorted. */
  names: string[];
  /** Where the symlinks among them lead. */
  linked: string[];
  diagnostics: Diagnostic[];
}

function isSymlink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

function warnOfDanglingLink(file: string): Diagnostic {
  const problem = `The symlink is skipped: it leads to "${readlinkSync(file)}", which does not exist.`;
  return warning({ file }, problem, 'Point it at the file, or remove it.');
}

/** The files below a folder, if it exists. Symlinks are followed, but not back into a folder that holds them. */
export function listFiles(root: string): Listing {
  const listing: Listing = { names: [], linked: [], diagnostics: [] };
  const visit = (dir: string, prefix: string, ancestors: string[]): void => {
    let entries: Dirent[];
    try {
      entries = readdirSync(dir, { withFileTypes: true });
    } catch (thrown) {
      fail({ file: dir }, `The folder cannot be read: ${describeFileError(thrown)}.`, 'Check its permissions.');
    }
    if (prefix && entries.some(({ name }) => name === OUTPUT_MARKER)) return;
    for (const entry of entries) {
      const path = join(dir, entry.name);
      if (isIgnoredName(entry.name)) continue;
      if (entry.isSymbolicLink() && !existsSync(path)) {
        listing.diagnostics.push(warnOfDanglingLink(path));
        continue;
      }
      const target = entry.isSymbolicLink() ? realpathSync(path) : path;
      if (ancestors.includes(target)) continue;
      if (target !== path) listing.linked.push(target);
      const kind = target === path ? entry : statSync(target);
      if (kind.isDirectory()) visit(target, `${prefix}${entry.name}/`, [...ancestors, target]);
      else if (kind.isFile()) listing.names.push(prefix + entry.name);
    }
  };
  if (existsSync(root)) visit(realpathSync(root), '', [realpathSync(root)]);
  else if (isSymlink(root)) listing.diagnostics.push(warnOfDanglingLink(root));
  listing.names.sort((a, b) => compareText(a.normalize(), b.normalize()));
  return listing;
}
