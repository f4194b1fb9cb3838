/**
 * Decides which file gets each path of the output: a page, else a static file, else any other generated file.
 * It is done here and not left to the disk, so that `ssg check` finds what `ssg build` would.
 */
import { type Diagnostic, error, type Place, warning } from '../diagnostic.ts';

/** The longest name that common file systems take. */
const NAME_BYTES = 255;

const WINDOWS_RULES: [RegExp, string][] = [
  [/[<>:"|?*\\\p{Cc}]/u, 'holds a control character or one of < > : " | ? * \\'],
  [/[. ]$/, 'ends with a dot or a space'],
  [/^(con|prn|aux|nul|com[1-9]|lpt[1-9])(\.|$)/i, 'is that of a device'],
];

function findWindowsFault(path: string): string | undefined {
  for (const name of path.split('/')) {
    const rule = WINDOWS_RULES.find(([pattern]) => pattern.test(name));
    if (rule) return `Windows cannot hold the name "${name}", which ${rule[1]}`;
  }
  return undefined;
}

export interface OutputPaths {
  /** Each of these tells whether the file may be written, and reports why not. */
  claimPage(path: string, place: Place): boolean;
  claimStatic(path: string, file: string | undefined): boolean;
  claimGenerated(path: string, place?: Place): boolean;
  diagnostics: Diagnostic[];
}

export function createOutputPaths(): OutputPaths {
  const diagnostics: Diagnostic[] = [];
  const files = new Set<string>();
  const folders = new Set<string>();

  /** The folders of a path that no earlier path has. */
  function listNewParents(path: string): string[] {
    const parent = path.slice(0, path.lastIndexOf('/'));
    return !parent || folders.has(parent) ? [] : [...listNewParents(parent), parent];
  }

  /** Takes the path, or gives the reason why it cannot be had. */
  function claim(path: string, place: Place): string | undefined {
    if (path.includes('\0')) return 'its path holds a null character';
    if (Buffer.byteLength(path) > NAME_BYTES && path.split('/').some((name) => Buffer.byteLength(name) > NAME_BYTES)) {
      return `a name in its path is longer than ${NAME_BYTES} bytes`;
    }
    if (files.has(path)) return `a page has the path ${path}`;
    const parents = listNewParents(path);
    const clash = folders.has(path) ? path : parents.find((parent) => files.has(parent));
    if (clash) return `${clash} would be both a file and a folder`;
    const fault = findWindowsFault(path);
    if (fault && process.platform === 'win32') return fault;
    if (fault) diagnostics.push(warning(place, `${fault}.`, 'Rename it if the site is ever built or served there.'));
    files.add(path);
    for (const parent of parents) folders.add(parent);
    return undefined;
  }

  return {
    diagnostics,
    claimPage(path, place) {
      const reason = claim(path, place);
      if (reason)
        diagnostics.push(error(place, `The page cannot be written: ${reason}.`, 'Give it another name or "slug".'));
      return !reason;
    },
    claimStatic(path, file) {
      const reason = claim(path, { file });
      if (reason)
        diagnostics.push(warning({ file }, `The static file is left out: ${reason}.`, 'Rename or remove one of them.'));
      return !reason;
    },
    claimGenerated(path, place = {}) {
      // Owners put a file into the static folder in order to replace the generated one.
      if (files.has(path)) return false;
      const reason = claim(path, place);
      if (reason)
        diagnostics.push(
          warning(place, `${path} is left out: ${reason}.`, 'Rename the page or file that is in its way.'),
        );
      return !reason;
    },
  };
}
