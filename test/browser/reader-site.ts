import { buildFixture, paragraphs } from './support.ts';

const tabs = `<Tabs groupId="language">
<TabItem value="js" label="JavaScript">

Run it with Node.

</TabItem>
<TabItem value="py" label="Python">

${paragraphs(12)}
</TabItem>
</Tabs>`;

const writeDoc = (title: string, frontMatter = '') => `---
title: ${title}
${frontMatter}
---

## First

${tabs}

<details>
<summary>More</summary>

${paragraphs(10)}
</details>

## Second

${paragraphs(30)}
## Third

${paragraphs(40)}`;

const fields = Object.fromEntries(Array.from({ length: 12 }, (_, index) => [`inner_${index}`, { type: 'string' }]));
const schema = { type: 'object', properties: { outer: { type: 'object', properties: fields } } };
const paths = Array.from({ length: 20 }, (_, index) => [
  `/things/${index}`,
  {
    post: {
      operationId: `make-thing-${index}`,
      requestBody: { content: { 'application/json': { schema } } },
      responses: { 200: { description: 'Made' } },
    },
  },
]);

const diagram = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="400"><text x="20" y="200">Flow</text></svg>`;

/** Long docs with tabs and folds in two versions, a reference, and a home page that links into the docs. */
export const buildReaderSite = () =>
  buildFixture(
    {
      'docs/guide.mdx': writeDoc('Guide'),
      'docs/other.mdx': writeDoc('Other'),
      'docs/small.md':
        '# Internationalization\n\n![The flow](flow.svg)\n\n[![Linked](flow.svg)](guide.mdx)\n\n```js\nconst zebra = 1;\n```',
      'docs/flow.svg': diagram,
      'versioned_docs/version-1.0/guide.mdx': writeDoc('Old guide', 'slug: /old-guide'),
      'versioned_sidebars/version-1.0-sidebars.json': { main: ['guide'] },
      'versions.json': ['1.0'],
      'src/pages/index.md': '# Home\n\n[Start](/docs/guide/#second) [New](/docs/other/)',
      'api.json': { openapi: '3.1.0', info: { title: 'Things', version: '1' }, paths: Object.fromEntries(paths) },
    },
    {
      i18n: { defaultLocale: 'en', locales: ['en', 'de'] },
      docs: { lastVersion: 'current' },
      openapi: { path: 'api.json' },
      announcementBar: { id: 'news', content: 'News' },
      navbar: {
        items: [{ to: '/openapi/', label: 'API' }, { type: 'docsVersionDropdown' }, { type: 'localeDropdown' }],
      },
    },
  );
