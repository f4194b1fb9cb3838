/** A Docusaurus site with every kind of page, in two locales. Each word that starts with PRIVY must stay off it. */

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const CONFIG = `const stamp = () => (tree) => void tree.children.push({ type: 'paragraph', children: [{ type: 'text', value: 'Stamped.' }] });
const include = () => (tree) => void tree.children.push({ type: 'heading', depth: 2, children: [{ type: 'text', value: 'Office hours {#hours}' }] });
const createFeedItems = async ({ defaultCreateFeedItems, ...given }) =>
  (await defaultCreateFeedItems(given)).map((item) => ({ ...item, title: 'Weather: ' + item.title }));
export default {
  title: 'Harbour', tagline: 'Tides and ferries', url: 'https://harbour.example', baseUrl: '/port/', onBrokenLinks: 'warn',
  future: { v4: { removeLegacyPostBuildHeadAttribute: true }, faster: { swcJsLoader: true, rspackBundler: true, swcJsMinimizer: true, lightningCssMinimizer: true, mdxCrossCompilerCache: true } },
  i18n: { defaultLocale: 'en', locales: ['en', 'ar'] },
  customFields: { ssg: { search: false } },
  markdown: { anchors: { maintainCase: true } },
  presets: [['classic', {
    docs: { beforeDefaultRemarkPlugins: [include], remarkPlugins: [stamp], sidebarPath: './sidebars.js', editUrl: 'https://code.example/edit/', showLastUpdateTime: true, showLastUpdateAuthor: true },
    blog: false,
    theme: { customCss: './src/site.css' },
  }]],
  plugins: [['./blog-wrapper.js', { feedOptions: { createFeedItems }, postsPerPage: 2, onUntruncatedBlogPosts: 'ignore' }], ['./timetable.js', { token: 'PRIVY-option' }]],
  themeConfig: {
    announcementBar: { content: 'Storm on <b>Friday</b>' },
    prism: { additionalLanguages: ['toml'] },
    navbar: { title: 'Harbour', items: [
      { type: 'docSidebar', sidebarId: 'main', label: 'Guides' }, { to: '/blog', label: 'News' },
      { type: 'docsVersionDropdown', position: 'right' }, { type: 'localeDropdown', position: 'right' },
    ] },
    footer: { links: [{ title: 'More', items: [{ label: 'About', to: '/about' }] }], copyright: 'The harbour' },
  },
};`;

const BLOG_WRAPPER = `import blog, { validateOptions } from '@docusaurus/plugin-content-blog';
export { validateOptions };
export default async function (context, options) {
  const inner = await blog(context, options);
  return {
    ...inner,
    async loadContent() {
      const content = await inner.loadContent();
      const blogPosts = content.blogPosts.filter(({ metadata }) => !metadata.frontMatter.staff);
      for (const { metadata } of blogPosts) if (metadata.nextItem?.title.includes('staff')) delete metadata.nextItem;
      return { ...content, blogPosts };
    },
    async contentLoaded({ content, actions }) {
      const latest = content.blogPosts.slice(0, 1).map(({ metadata }) => ({ __import: true, path: metadata.source, query: { truncated: true } }));
      actions.addRoute({ path: context.baseUrl + 'latest', exact: true, component: '@site/src/Latest.js', modules: { latest } });
      await inner.contentLoaded({ content, actions });
    },
  };
}`;

const TIMETABLE = `import { writeFileSync } from 'node:fs';
import { normalizeUrl } from '@docusaurus/utils';
export default ({ baseUrl, siteDir }) => ({
  name: 'timetable',
  loadContent: () => ['north', 'south'],
  async contentLoaded({ content, actions }) {
    const path = normalizeUrl([baseUrl, 'piers']);
    const routes = content.map((pier) => ({ path: path + '/' + pier, exact: true, component: '@site/src/Pier.js', props: { pier } }));
    routes.push({ path: path + '/:name/boats', exact: true, component: '@site/src/Pier.js' });
    actions.addRoute({ path, component: '@site/src/Piers.js', routes, context: { piers: await actions.createData('piers.json', content) } });
  },
  allContentLoaded({ allContent, actions }) {
    const { loadedVersions } = allContent['docusaurus-plugin-content-docs'].default;
    actions.setGlobalData({ docs: loadedVersions[0].docs.length });
  },
  configureWebpack: () => ({ module: { rules: [{ test: /\\.list$/, loader: siteDir + '/list-loader.cjs', options: { sign: ' + ' } }] } }),
  postBuild: ({ outDir, plugins }) => writeFileSync(outDir + '/plugins.txt', plugins.map(({ name }) => name).join()),
});`;

const GUIDE = `---
tags: [boats, Sea life]
owner: PRIVY-key
last_update: { date: 2024-03-01, author: The office }
---
import Tabs from '@theme/Tabs';
import TabItem from '@theme/TabItem';
import TOCInline from '@theme/TOCInline';
import Fares from './_fares.mdx';
import Notice from '@site/NOTICE.md';
import crew from './crew.list';

# Sailing \`out\`

Read [the tides](../tides.md#Springs), [about us](/about) and the [rules](./rules.txt).[^1] :anchor:

<TOCInline toc={toc} />

#### Who sails

![A buoy](./buoy.png) <kbd>Esc</kbd> {frontMatter.tags.length}

:::tip Plain title
Wear a vest.
:::

:::warning[With **marks**]
- [x] Check the wind
:::

## Boats {#boats}

<Tabs groupId="boat">
  <TabItem value="ferry" label="Ferry">

\`\`\`toml title="ferry.toml" {1} showLineNumbers
seats = 40
\`\`\`

  </TabItem>
  <TabItem value="yacht" label="Yacht">Bring a sail.</TabItem>
</Tabs>

<details>
  <summary>More</summary>

| Pier | Depth |
|:--|--:|
| North | 4 |

</details>

<Fares price={3} />

<Notice />

The crew is {crew}.

<h2>A plain tag</h2>

{['tides'].map((name) => <a key={name} href={'/port/docs/next/' + name}>{require('./_signs/' + name).word}</a>)}

An SVG with a computed name is a {typeof require(\`./_signs/\${'buoy'.trim()}.svg\`).default}.

[^1]: They change.
`;

const post = (title, more = '', text = `${title} starts.\n\n{/* truncate */}\n\nAnd it ends.`) =>
  `---\n${more}\n---\n\n# ${title}\n\n${text}\n`;

const page = (imports, body, props = 'props') =>
  `import React from 'react';\nimport Layout from '@theme/Layout';\nimport Link from '@docusaurus/Link';\n${imports}\nexport default function Page(${props}) {\n  return ${body};\n}\n`;

const UPDATED = '---\nlast_update: { date: 2024-01-01, author: The office }\n';

export const keptSite = {
  'package.json': { name: 'harbour', version: '1.0.0' },
  'docusaurus.config.js': CONFIG,
  'blog-wrapper.js': BLOG_WRAPPER,
  'timetable.js': TIMETABLE,
  'list-loader.cjs':
    "module.exports = function (text) { return 'export default ' + JSON.stringify(text.split(',').join(this.getOptions().sign)); };",
  'NOTICE.md': 'No section holds this file.\n',
  'docs/boats/_signs/tides.json': { word: 'Ebb' },
  'docs/boats/_signs/buoy.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>',
  'docs/boats/crew.list': 'captain,cook',
  'sidebars.js': `export default { main: ['tides', { type: 'category', label: 'Boats', link: { type: 'generated-index', description: 'All afloat' },
    items: require('./boats-sidebar.ts') },
    { type: 'html', value: '<hr>', defaultStyle: true }, 'unlisted'] };`,
  'boats-sidebar.ts': `export default [{ type: 'autogenerated', dirName: 'boats' }, require('./weather-link.ts').default];`,
  'weather-link.ts': "export default { type: 'link', label: 'Weather', href: 'https://weather.example' };",
  'versions.json': ['1.0'],
  'versioned_sidebars/version-1.0-sidebars.json': { main: ['tides'] },
  'versioned_docs/version-1.0/tides.md': `${UPDATED}---\n# Tides\n\nAs they were.\n`,
  'docs/tides.md': `${UPDATED}title: Tides\n---\nHigh water is at six.\n\n## Springs\n\nTwice a month.\n`,
  'docs/boats/untitled.md': `${UPDATED}title: ''\n---\nIt has no name.\n`,
  'docs/unlisted.md': `${UPDATED}unlisted: true\ntags: [sea life, moorings]\n---\n# Moorings\n`,
  'docs/PRIVY-draft.md': `${UPDATED}draft: true\n---\n# PRIVY-title\n`,
  'docs/boats/sailing.mdx': GUIDE,
  'docs/boats/_fares.mdx': '## Fares\n\nA ticket is {props.price}.\n',
  'docs/boats/buoy.png': PIXEL,
  'docs/boats/rules.txt': 'No swimming.',
  'blog/authors.yml': 'office:\n  name: The office\n  title: Staff\n  page: true\n  socials: { github: harbour }\n',
  'blog/2024-01-01-staff.md': post('PRIVY-post for staff', 'staff: true'),
  'blog/2024-02-01-wind.mdx': post('Wind', 'authors: office\ntags: [weather]'),
  'blog/2024-03-01-fog.mdx': post('Fog', 'authors: [{ name: A guest }]\ntags: [weather]'),
  'blog/2024-03-15-ice.mdx': post('Ice', 'unlisted: true\ntags: [Weather, frost]'),
  'blog/2024-04-01-sun.mdx': post('Sun', 'authors: office', 'All day.'),
  'src/site.css': ':root { --ifm-color-primary: rgb(1, 2, 3); }',
  'src/pages/about.md': '# About\n\n{/*\nPRIVY-comment\n*/}\n\n## Us\n\nWe run the harbour.\n',
  'src/pages/home.module.css': '.hero { color: rgb(9, 9, 9); } .sm\\:w-1\\/2:not(#\\#) { top: 0; }',
  'src/pages/index.js': page(
    "import { usePluginData } from '@docusaurus/useGlobalData';\nimport Translate from '@docusaurus/Translate';\nimport { renderToStaticMarkup } from 'react-dom/server';\nimport styles from './home.module.css';",
    `<Layout title="Home"><h1 className={styles.hero} id={styles['sm:w-1/2']}><Translate id="hello">Welcome</Translate> {usePluginData('timetable').docs}</h1>
      <Link to="/docs/next/tides" title={renderToStaticMarkup(<b />)}>To the tides</Link> <Link to="/piers/east/boats">East pier</Link></Layout>`,
  ),
  'src/pages/map.js': page(
    "import routes from '@generated/routes';\nconst list = (route) => route.routes?.flatMap(list) ?? (route.exact ? route.path : []);",
    "<Layout>{routes.flatMap(list).sort().join(' ')}</Layout>",
  ),
  'src/Latest.js': page('', '<Layout><h1>{Post.metadata.title}</h1><Post /></Layout>', '{ latest: [Post] }'),
  'src/Piers.js': page(
    "import renderRoutes from '@docusaurus/renderRoutes';",
    '<Layout>{renderRoutes(props.route.routes)}</Layout>',
  ),
  'src/Pier.js': page(
    "import useRouteContext from '@docusaurus/useRouteContext';",
    '<h1>Pier {props.pier ?? props.match.params.name} of {useRouteContext().data.piers.length}</h1>',
  ),
  'src/theme/DocItem/Footer/index.js': `import React, { useState } from 'react';
import Footer from '@theme-original/DocItem/Footer';
import { useDoc } from '@docusaurus/plugin-content-docs/client';
export default function Wrapper(props) {
  const [count, setCount] = useState(0);
  return <><Footer {...props} /><button onClick={() => setCount(count + 1)}>Like {useDoc().metadata.id} {count}</button></>;
}`,
  'i18n/ar/code.json': { hello: { message: 'أهلاً' } },
  'i18n/ar/docusaurus-theme-classic/navbar.json': { 'item.label.News': { message: 'أخبار' } },
  'i18n/ar/docusaurus-plugin-content-docs/current.json': { 'version.label': { message: 'التالي' } },
  'i18n/ar/docusaurus-plugin-content-docs/version-1.0/tides.md': `${UPDATED}---\n# المد\n\nكما كان.\n`,
};
