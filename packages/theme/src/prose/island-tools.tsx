/** `ssg:article` in a site whose articles are HTML. Its islands import every other component that they use. */
import Heading from '@theme/Heading';
import Table from '@theme/Table';
import { createArticleTools } from '../whole/render-tree.ts';

export { perLocale } from './per-locale.tsx';

const headings = (['h2', 'h3', 'h4', 'h5', 'h6'] as const).map((tag) => [
  tag,
  (props: object) => <Heading as={tag} {...props} />,
]);

const components = { ...Object.fromEntries(headings), table: Table };

export const { toComponent, lookUp } = createArticleTools(() => components);
