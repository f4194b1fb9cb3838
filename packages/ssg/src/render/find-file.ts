import { readdirSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

export interface FileFinder {
  /** The file, matched exactly in case and in either Unicode form, as every file system would find it. */
  find(base: string, path: string): string | undefined;
  /** The names in the folder where the file would be. */
  neighbours(base: string, path: string): string[];
}

export function createFileFinder(): FileFinder {
  const listings = new Map<string, Map<string, string>>();
  function listing(dir: string): Map<string, string> {
    let names = listings.get(dir);
    if (!names) {
      try {
        names = new Map(
          readdirSync(dir)
            .sort()
            .map((name) => [name.normalize(), name]),
        );
      } catch {
        names = new Map();
      }
      listings.set(dir, names);
    }
    return names;
  }

  return {
    find(base, path) {
      let found = base;
      for (const segment of relative(base, join(base, path)).split(sep)) {
        const name = segment === '..' ? segment : listing(found).get(segment.normalize());
        if (!name) return undefined;
        found = join(found, name);
      }
      return statSync(found, { throwIfNoEntry: false })?.isFile() ? found : undefined;
    },
    neighbours: (base, path) => [...listing(dirname(join(base, path))).keys()],
  };
}
