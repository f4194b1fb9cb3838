import { digest } from '../hash.ts';

export const ESBUILD_NAME = /\b\w+-[A-Z\d]{8}\.(js|css)/g;

/**
 * esbuild's hashes include the paths of the sources, so the same site would differ from one folder
 * to the next. Ours depend on a file's text and on that of everything it can load.
 */
export function chooseStableNames(texts: Map<string, string>): Map<string, string> {
  const mentioned = new Map(
    [...texts].map(([name, text]) => [name, (text.match(ESBUILD_NAME) ?? []).filter((other) => texts.has(other))]),
  );
  const ownHash = new Map([...texts].map(([name, text]) => [name, digest(text.replace(ESBUILD_NAME, ''))]));
  const names = new Map<string, string>();
  for (const name of texts.keys()) {
    // A set's iteration also visits what is added on the way.
    const reachable = new Set([name]);
    for (const from of reachable) for (const to of mentioned.get(from) ?? []) reachable.add(to);
    const hash = digest([...reachable].map((other) => ownHash.get(other)).join());
    names.set(name, name.replace(/[A-Z\d]{8}(?=\.\w+$)/, hash));
  }
  return names;
}
