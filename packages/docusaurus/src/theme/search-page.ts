import { join } from 'node:path';
import type { Plugin } from '../../../ssg/src/config/plugin.ts';
import { standaloneDir } from './modules.ts';

/** The page that the `searchPage` setting asks for. */
export const addSearchPage = (path: string): Plugin => ({
  name: 'searchPage',
  load: () => ({ pages: [{ path, component: join(standaloneDir, 'support/SearchPage.tsx') }] }),
});
