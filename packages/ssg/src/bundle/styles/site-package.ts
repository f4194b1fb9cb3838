import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fail, type Place } from '../../diagnostic.ts';

export const findPackageName = (specifier: string): string => /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;

/** Loads the first of `names` that the site has installed. `place` is what needs it. */
export function requireFromSite<Exports>(siteDir: string, names: [string, ...string[]], place: Place): Exports {
  const require = createRequire(join(siteDir, 'package.json'));
  const isInstalled = (name: string): boolean => {
    try {
      return Boolean(require.resolve(name));
    } catch {
      return false;
    }
  };
  const name = names.find(isInstalled);
  if (name) return require(name);
  const wanted = findPackageName(names[0]);
  if (wanted.startsWith('.'))
    fail(place, `There is no file "${names[0]}".`, "Paths are relative to the config's folder.");
  fail(
    place,
    `This needs the package "${wanted}", which is not installed.`,
    `Run "npm install ${wanted}" in the site.`,
  );
}
