import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildIn, listFiles, scratch, ssg, writeFiles } from '../support/site.ts';

/** Migrates a site that has one doc. `config` is the text that was written. */
async function migrate(files: Record<string, unknown>) {
  const dir = writeFiles(scratch(), { 'docs/intro.md': '# Intro\n\nSome text.', ...files });
  const result = await ssg(['migrate', dir]);
  const written = listFiles(dir).find((file) => file.startsWith('ssg.config'));
  return { ...result, dir, config: written ? readFileSync(join(dir, written), 'utf8') : '' };
}

const withOptions = (options: string) => ({
  'docusaurus.config.js': `module.exports = { title: 'Kiln', url: 'https://example.com', presets: ['classic'], ${options} };`,
});

async function built(dir: string) {
  const site = await buildIn(dir);
  expect(site.code, site.output).toBe(0);
  return site;
}

const classicSite = {
  'docusaurus.config.ts': `
    import { themes } from 'prism-react-renderer';
    import type { Config } from '@docusaurus/types';
    export default {
      title: 'Kiln', url: 'https://example.com', baseUrl: '/kiln/', organizationName: 'kiln', onBrokenAnchors: 'log',
      markdown: { hooks: { onBrokenMarkdownLinks: 'throw' } },
      scripts: ['https://example.com/a.js', { src: 'https://example.com/b.js', defer: true }],
      stylesheets: ['https://example.com/a.css'],
      presets: [['classic', {
        docs: { sidebarPath: require.resolve('./nav'), editUrl: ({ docPath }) => 'https://example.com/edit/docs/' + docPath },
        blog: { routeBasePath: 'news' },
        theme: { customCss: require.resolve('./src/brand.css') },
      }]],
      plugins: [
        ['content-docs', { id: 'sdk', path: 'sdk', routeBasePath: 'sdk' }],
        ['@docusaurus/plugin-client-redirects', { redirects: [{ from: '/old', to: '/docs/intro' }] }],
        false, null,
      ],
      themeConfig: {
        metadata: [{ name: 'theme-color', content: 'teal' }],
        announcementBar: { content: "It's <b>out</b>" },
        colorMode: { defaultMode: 'dark' },
        navbar: { title: 'Kiln', items: [
          { type: 'docSidebar', sidebarId: 'main', label: 'Manual' },
          { label: 'More', to: '/news', items: [{ type: 'doc', docId: 'client', docsPluginId: 'sdk', label: 'SDK' }] },
        ] },
        footer: { links: [{ label: 'Start', to: 'docs/intro' }], copyright: \`© \${new Date().getFullYear()} Kiln\` },
        prism: { theme: themes.github, magicComments: [{ className: 'bad-line', line: 'error-next-line' }] },
      },
    } satisfies Config;`,
  'nav.ts': "export default { main: ['intro'] };",
  'docs/intro.md': '# Intro\n\n{1 + 1} sums\n\n```js\n// error-next-line\nboom();\n```',
  'sdk/client.md': '# Client',
  'blog/2024-01-02-hello.md': '# Hello',
  'src/brand.css': ':root { --ifm-color-primary: teal; }',
};

test('a classic site carries over and builds, with Docusaurus not installed', async () => {
  const { code, dir, config, output } = await migrate(classicSite);
  expect(code, output).toBe(0);
  expect(config).not.toContain(dir);
  for (const part of [
    "onBrokenAnchors: 'warn'",
    "onBrokenMarkdownLinks: 'throw'",
    "customCss: ['src/brand.css']",
    "defaultMode: 'dark'",
    'new Date().getFullYear()',
  ]) {
    expect(config).toContain(part);
  }

  const site = await built(dir);
  expect(site.routes()).toEqual(expect.arrayContaining(['/docs/intro/', '/sdk/client/', '/news/2024/01/02/hello/']));
  expect(site.read('old/index.html')).toContain('url=/kiln/docs/intro"');
  for (const text of ['2 sums', "It's out", 'Manual']) expect(site.text('/docs/intro/')).toContain(text);
  for (const selector of [
    'meta[name=theme-color][content=teal]',
    'script[defer][src="https://example.com/b.js"]',
    'link[rel=stylesheet][href="https://example.com/a.css"]',
    'a[href="https://example.com/edit/docs/intro.md"]',
    'footer a[href="/kiln/docs/intro"]',
    '.bad-line',
  ]) {
    expect(site.page('/docs/intro/').querySelector(selector), selector).not.toBeNull();
  }
});

test.each([
  ['mjs', "export default async () => ({ title: 'Kiln', themeConfig: { x: (await import('gone')).default } });"],
  ['js', "import { a } from 'gone'; const { b } = require('gone/too'); module.exports = { title: 'Kiln', a, b };"],
  ['cjs', "module.exports = Promise.resolve({ title: require('./data.json').title });"],
  ['ts', "import wrap from 'gone'; export default wrap({ title: 'Kiln' as string });"],
  ['mjs', "import data from './data.json'; import * as all from './part.mjs'; export default { ...all, ...data };"],
  ['js', "export default { title: JSON.parse(require('fs').readFileSync('data.json', 'utf8')).title };"],
  [
    'mjs',
    `import { createRequire } from 'node:module';
     const require = createRequire(import.meta.url);
     export default { title: 'Kiln', themes: [require.resolve('gone'), require('gone')] };`,
  ],
])('reads a .%s config: %s', async (extension, text) => {
  const data = { 'data.json': { title: 'Kiln' }, 'part.mjs': "export const tagline = await 'Hot';" };
  const { code, output, config } = await migrate({ [`docusaurus.config.${extension}`]: text, ...data });
  expect(code, output).toBe(0);
  expect(config).toContain("title: 'Kiln'");
});

test('without the preset, only the listed plugins are on', async () => {
  const plugins = "[[require.resolve('@docusaurus/plugin-content-docs'), { routeBasePath: '/' }]]";
  const { dir, config } = await migrate({
    ...withOptions(`presets: [], plugins: ${plugins}, themes: [['classic', { customCss: ['./a.css'] }]]`),
    'a.css': '',
    'blog/2024-01-02-hello.md': '# Hello',
  });
  expect(config).toContain("customCss: ['a.css']");
  const routes = (await built(dir)).routes();
  expect(routes).toContain('/intro/');
  expect(routes).not.toContain('/blog/');
});

test('remark plugins carry over as imports, and those that are missing are reported', async () => {
  const append = '(options) => (tree) => { tree.children.push({ type: "text", value: options?.word ?? "plain" }); }';
  const { dir, config, output } = await migrate({
    'docusaurus.config.mjs': `
      import installed from 'remark-here';
      import math from 'remark-gone';
      import npm2yarn from '@docusaurus/remark-plugin-npm2yarn';
      import { local } from './plugins/index.mjs';
      const inlined = () => (tree) => { tree.children.push({ type: 'text', value: 'inlined' }); };
      export default { presets: [['classic', { docs: {
        beforeDefaultRemarkPlugins: [[require('./a/add.js'), { word: 'first', root: __dirname }]],
        remarkPlugins: [[installed, { word: 'second' }], [math, { a: 1 }], npm2yarn, local, require('./b/add.js'), inlined],
      } }]] };`,
    'node_modules/remark-here/package.json': { type: 'module', main: 'index.js' },
    'node_modules/remark-here/index.js': `export default ${append}`,
    'plugins/index.mjs': `export const local = ${append}`,
    'a/add.js': `module.exports = ${append}`,
    'b/add.js': `module.exports = ${append}`,
  });
  expect(config).toContain("\nimport remarkHere from 'remark-here';");
  expect(config).not.toMatch(new RegExp(`npm2yarn|${dir}`));
  expect(output).toMatch(/remark-gone.*not installed/);
  expect((await built(dir)).text('/docs/intro/')).toMatch(/first ?second ?plain ?plain ?inlined/);
});

test('code and local addresses are taken from the old config on each run, and the rest is reported', async () => {
  const { code, dir, output, config } = await migrate(
    withOptions(`
      url: process.env.SITE_URL || 'http://localhost:3000', tagline: 'v' + require('gone-version').number,
      someFutureOption: 1, headTags: [{ tagName: 'title', attributes: {} }],
      themeConfig: { algolia: { appId: 'a' }, navbar: { items: [{ label: 'Nowhere' }] } },`),
  );
  expect(code, output).toBe(0);
  expect(config).not.toMatch(/localhost|plugins/);
  for (const name of [
    'gone-version',
    'tagline',
    'someFutureOption',
    'headTags[title]',
    'algolia',
    '[Nowhere]',
    'SITE_URL',
  ]) {
    expect(output).toContain(name);
  }
  const site = await buildIn(dir, { env: { SITE_URL: 'https://live.example.com' } });
  expect(site.read('sitemap.xml')).toContain('https://live.example.com/docs/intro');
  expect(site.read('search/index.html')).toContain('data-search-page');
});

test('refuses to overwrite a config', async () => {
  const { code, output, config } = await migrate({ ...withOptions(''), 'ssg.config.json': 'mine' });
  expect([code, config]).toEqual([1, 'mine']);
  expect(output).toContain('already exists');
});

test.each([
  [{}, 'There is no docusaurus.config'],
  [{ 'docusaurus.config.js': '\nmodule.exports = {' }, 'docusaurus.config.js:2'],
  [{ 'docusaurus.config.js': '\n\nthrow new Error("No token");' }, 'docusaurus.config.js:3'],
  [{ 'docusaurus.config.mjs': 'export const config = {};' }, 'exports no config'],
])('writes nothing for %j', async (files, message) => {
  const { code, output, config } = await migrate(files);
  expect([code, config]).toEqual([1, '']);
  expect(output).toContain(message);
});
