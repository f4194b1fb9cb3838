import { CATALOG_PATH, type Catalog } from '../../../../shared/src/search/format.ts';
import { compareText } from '../../input/files.ts';
import { readMarkup } from '../../render/read-markup.ts';
import type { SearchPage } from './docs.ts';
import { indexPage } from './entry.ts';
import { indexScope } from './scope.ts';

export { searchScope } from '../../../../shared/src/search/format.ts';

export interface SearchIndex {
  /** `html` is the finished inside of `<article>`. */
  add(page: Omit<SearchPage, 'outline'> & { scope: string; html: string }): void;
  /** The index, by path in the output folder. It does not depend on the order in which pages were added. */
  files(): Map<string, string>;
}

const inKeyOrder = <T>(map: Map<string, T>): [string, T][] => [...map].sort(([a], [b]) => compareText(a, b));

export function createSearchIndex(): SearchIndex {
  const scopes = new Map<string, Map<string, string>>();
  return {
    add(page) {
      const pages = scopes.get(page.scope) ?? new Map<string, string>();
      scopes.set(page.scope, pages.set(page.href, indexPage({ ...page, outline: readMarkup(page.html).outline })));
    },
    files() {
      const output = new Map<string, string>();
      const catalog: Catalog = [];
      for (const [scope, pages] of inKeyOrder(scopes)) {
        const { folder, files } = indexScope(inKeyOrder(pages).map(([, entry]) => entry));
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
