import { CATALOG_PATH, type Catalog } from '../../../../shared/src/search/format.ts';
import { digest } from '../../hash.ts';
import { compareText } from '../../input/files.ts';
import { type Doc, docsOf, type SearchPage } from './docs.ts';
import { scopeFiles } from './scope-files.ts';

export { searchScope } from '../../../../shared/src/search/format.ts';

export interface SearchIndex {
  add(page: SearchPage): void;
  /** The index, by path in the output folder. It does not depend on the order in which pages were added. */
  files(): Map<string, string>;
}

const inKeyOrder = <T>(map: Map<string, T>): [string, T][] => [...map].sort(([a], [b]) => compareText(a, b));

export function createSearchIndex(): SearchIndex {
  const scopes = new Map<string, Map<string, Doc[]>>();
  return {
    add(page) {
      const pages = scopes.get(page.scope) ?? new Map<string, Doc[]>();
      scopes.set(page.scope, pages.set(page.href, docsOf(page)));
    },
    files() {
      const output = new Map<string, string>();
      const catalog: Catalog = [];
      for (const [scope, pages] of inKeyOrder(scopes)) {
        const files = scopeFiles(inKeyOrder(pages).flatMap(([, docs]) => docs));
        // One hash for the folder, since a hash for each file would have to be listed in the manifest.
        const digests = Array.from(files.values(), (content) => digest(content));
        const folder = `assets/search/${digest(digests.join(''))}/`;
        for (const [name, content] of files) output.set(folder + name, content);
        catalog.push([scope, folder]);
      }
      return output.set(CATALOG_PATH, JSON.stringify(catalog));
    },
  };
}

/** Whether a path in the output, with its leading slash, belongs to the index. */
export const isSearchFile = (path: string): boolean =>
  path === `/${CATALOG_PATH}` || path.startsWith('/assets/search/');
