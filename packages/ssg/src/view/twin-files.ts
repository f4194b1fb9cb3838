import { createJsonAsset } from '../bundle/assets.ts';
import { isUnlisted } from '../model/route-facts.ts';
import type { DocsSpace } from '../model/types.ts';
import type { State } from './common.ts';

/** By the name of each other version: a file that leads from the hrefs of the last version's docs to their twins in it. */
export function linkTwins({ urls, linker }: State, { versions, last }: DocsSpace): Record<string, string> | undefined {
  const entries = versions
    .filter((version) => version !== last)
    .map(({ name, docsById }) => {
      const pairs = last.docs.flatMap(({ id, path }) => {
        const twin = docsById.get(id);
        return twin && !isUnlisted(twin) ? [[urls.page(path), urls.page(twin.path)]] : [];
      });
      const { path, json } = createJsonAsset('twins', Object.fromEntries(pairs));
      linker.findings.files.set(path, json);
      return [name, urls.asset(path)];
    });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
