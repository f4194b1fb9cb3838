/** `ssg:article` in a site whose articles are data. */
import { components } from './components.ts';
import { createArticleTools } from './render-tree.ts';

export { perLocale } from '../prose/per-locale.tsx';

export const { toComponent, lookUp } = createArticleTools(() => components);
