/** A site that keeps its own theme, against Docusaurus's build of it and in a browser. */
import { execFile } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parseHTML } from 'linkedom';
import { beforeAll, describe, expect, test } from 'vitest';
import { browserSuite } from '../support/browser.ts';
import { linkInstall } from '../support/installs.ts';
import { startServer } from '../support/server.ts';
import { buildByCommand, inspect, listFiles, makeSite, ssg } from '../support/site.ts';
import { keptSite } from './kept-site.ts';

const suite = browserSuite();

/** Files have other hashes, Docusaurus minifies styles, and React numbers its ids by the depth of the tree. */
const normalize = (name, value) =>
  (name === 'style' ? value.replace(/[\s;]/g, '') : value.trim())
    .replace(/^data:.*|.*\/assets\/.*/, 'file')
    .replace(/_R_\w*_/g, 'id');

/** A download opens with `rel` here. Docusaurus puts small images inline, and so preloads fewer. */
function listMarkup(html) {
  const lines = [];
  function visit(node) {
    if (node.nodeType === 3) lines.push(...node.textContent.split(/\s+/).filter(Boolean));
    if (node.nodeType !== 1 || node.tagName === 'LINK') return;
    const isDownload = /\.txt$/.test(node.getAttribute('href') ?? '');
    const attributes = [...node.attributes]
      .filter(({ name, value }) => value && !(isDownload && name === 'rel'))
      .map(({ name, value }) => `${name.toLowerCase()}=${normalize(name, value)}`);
    lines.push(`<${node.tagName} ${attributes.sort().join(' ')}>`);
    node.normalize();
    for (const child of node.childNodes) visit(child);
    lines.push('</>');
  }
  const { document } = parseHTML(html.replaceAll('<!-- -->', ''));
  visit(document.getElementById('__docusaurus'));
  const { lang, dir, className } = document.documentElement;
  return [document.title, lang, dir, className, ...lines];
}

describe('a site with every kind of page', () => {
  let site;
  let host;
  beforeAll(async () => {
    site = await buildByCommand(linkInstall(makeSite(keptSite, null)));
    expect(site.code, site.output).toBe(0);
    host = await suite.serve(site.out, { base: '/port/' });
  });

  test('says whose theme it has, and leaves nothing out', () => {
    expect(site.output).toContain("The theme is the site's own, on Docusaurus 3.10.2.");
    expect(site.output).not.toMatch(/warning|Not honoured/);
    expect(site.read('ar/plugins.txt')).toContain('docusaurus-plugin-content-docs,');
  });

  test('has the addresses and the markup that Docusaurus gives it', { timeout: 400_000 }, async () => {
    const out = join(site.dir, 'theirs');
    const command = ['node_modules/@docusaurus/core/bin/docusaurus.mjs', 'build', '--out-dir', out];
    await promisify(execFile)(process.execPath, command, {
      cwd: site.dir,
      env: { ...process.env, NODE_ENV: undefined },
    });
    // Docusaurus also writes a file at a pattern's own address.
    const listPages = (folder) => listFiles(folder).filter((file) => file.endsWith('.html') && !file.includes(':name'));
    expect(listPages(site.out)).toEqual(listPages(out));
    expect(listPages(out).length).toBeGreaterThan(40);
    for (const file of listPages(out)) {
      const [ours, theirs] = [site, inspect(out)].map(({ read }) => listMarkup(read(file)));
      const first = theirs.findIndex((line, index) => line !== ours[index]);
      expect.soft(ours, `${file}: ${theirs[first]} against ${ours[first]}`).toEqual(theirs);
    }
  });

  test('publishes nothing that is hidden, and has the copies and the lists of its pages', () => {
    expect(site.findFilesWith('PRIVY')).toEqual([]);
    expect(site.findFilesWith(site.dir)).toEqual([]);
    expect(site.read('docs/next/boats/sailing.md')).toContain('seats = 40');
    expect(site.read('llms.txt')).toContain('Tides');
    expect(site.read('blog/rss.xml')).toContain('Wind starts.');
    expect(site.read('sitemap.xml')).toContain('/port/piers/north');
    expect(site.read('blog/rss.xml')).toContain('Weather: Wind');
    for (const list of ['sitemap.xml', 'llms.txt', 'blog/rss.xml'])
      expect(site.read(list)).not.toMatch(/unlisted|moorings|frost|\bIce\b/);
  });

  test('goes from page to page without loading a document, and keeps its sidebar', async () => {
    const { page, visit, errors, loads } = await suite.open(host);
    await visit('/port/');
    await page.getByText('East pier').click();
    await page.getByText('Pier east of 2').waitFor();
    await page.goBack();
    await page.getByText('To the tides').click();
    await page.getByText('Like tides 0').click();
    await page.getByText('Like tides 1').waitFor();
    await page.locator('nav.menu').evaluate((menu) => Object.assign(menu, { isOld: true }));
    await page.locator('nav.menu').getByText('Boats').click();
    await page.locator('nav.menu').getByText('Sailing out').click();
    await page.getByRole('tab', { name: 'Yacht' }).click();
    await page.getByText('Bring a sail.').waitFor();
    expect(await page.locator('nav.menu').evaluate((menu) => menu.isOld)).toBe(true);
    await page.getByRole('link', { name: 'News' }).click();
    await page.getByText('Fog starts.').waitFor();
    expect(await page.title()).toBe('Blog | Harbour');
    expect(loads).toHaveLength(1);
    expect(errors.filter((text) => !text.includes('404'))).toEqual([]);
  });

  test('runs right to left in its other locale', async () => {
    const { page, visit, errors } = await suite.open(host);
    await visit('/port/ar/docs/tides');
    const [menu, article] = await Promise.all(['nav.menu', 'article'].map((name) => page.locator(name).boundingBox()));
    expect(menu.x).toBeGreaterThan(article.x);
    expect(errors.filter((text) => !text.includes('404'))).toEqual([]);
  });
});

const createSmall = (files = {}, settings = '') =>
  makeSite(
    {
      'docusaurus.config.js': `export default { title: 'Harbour', url: 'https://harbour.example', baseUrl: '/',
        presets: [['classic', { docs: { routeBasePath: '/' }, blog: false }]], ${settings} };`,
      'docs/index.md': '# Home\n\nThe first text.\n',
      ...files,
    },
    null,
  );

test('a broken link is an error at its line, and one in the navbar is reported once', async () => {
  const files = { 'docs/a.md': '# A\n\nSee [it](./nowhere) and [that](/#none).\n' };
  const cwd = linkInstall(createSmall(files, "themeConfig: { navbar: { items: [{ to: '/gone', label: 'Gone' }] } }"));
  const { code, output } = await ssg(['check'], { cwd });
  expect(code).toBe(1);
  expect(output).toContain('error docs/a.md:3: Broken link to "/nowhere"');
  expect(output).toContain('warning docs/a.md:3: Broken anchor');
  expect(output.match(/.*Broken link to "\/gone"/g)).toEqual(['error docusaurus.config.js:2: Broken link to "/gone"']);
});

test("an owner can choose ssg's theme, and a version that is not supported gets it", async () => {
  const asked = await buildByCommand(linkInstall(createSmall()), { args: ['--theme', 'ssg'] });
  const written = await buildByCommand(linkInstall(createSmall({}, "customFields: { ssg: { theme: 'ssg' } }")));
  const manifests = ['core', 'theme-classic'].map((name) => [
    `node_modules/@docusaurus/${name}/package.json`,
    { version: '3.4.0' },
  ]);
  const old = await buildByCommand(createSmall(Object.fromEntries(manifests)));
  for (const site of [asked, written, old]) {
    expect(site.output).toContain("The theme is ssg's.");
    expect(site.read('index.html')).toContain('class="ssg-');
  }
  expect(old.output).toContain('The site has Docusaurus 3.4.0');
});

test('nothing is published of a doc that a wrapper leaves out, and it can write to the output', async () => {
  const wrapper = `const docs = require('@docusaurus/plugin-content-docs');
    module.exports = { ...docs };
    module.exports.default = async (context, options) => {
      const inner = await docs.default(context, options);
      const keep = (version) => ({ ...version, docs: version.docs.filter((doc) => !doc.frontMatter.staff) });
      const { outDir } = context;
      const postBuild = () => require('fs').promises.writeFile(outDir + '/wrapped.txt', 'Done');
      return { ...inner, postBuild, contentLoaded: ({ content, actions }) =>
        inner.contentLoaded({ content: { loadedVersions: content.loadedVersions.map(keep) }, actions }) };
    };`;
  const files = {
    'wrapper.js': wrapper,
    'guides/a.md': '# Open',
    'guides/PRIVY-folder/PRIVY-doc.md': '---\nstaff: true\nimage: ./PRIVY.png\ntags: [PRIVY-tag]\n---\n# PRIVY-title',
    'guides/PRIVY-folder/PRIVY.png': 'PRIVY-picture',
  };
  const settings = "plugins: [['./wrapper.js', { id: 'guides', path: 'guides', routeBasePath: 'guides' }]]";
  const site = await buildByCommand(linkInstall(createSmall(files, settings)));
  expect(site.has('guides/a/index.html'), site.output).toBe(true);
  expect(site.findFilesWith('PRIVY')).toEqual([]);
  expect(site.read('wrapped.txt')).toBe('Done');
});

test("the site's own Babel plugins run, and its endings count", async () => {
  const files = {
    'babel.config.js': `const shout = () => ({ visitor: { JSXText({ node }) { node.value = node.value.toUpperCase(); } } });
      module.exports = { presets: [require.resolve('@docusaurus/core/lib/babel/preset')], plugins: [shout] };`,
    'src/pages/call.js': "import place from '../place';\nexport default () => <p id='call'>ahoy {place}</p>;",
    'src/place.js': "export default 'phone';",
    'src/place.web.js': "export default 'browser';",
  };
  const plugin = "() => ({ name: 'web', configureWebpack: () => ({ resolve: { extensions: ['.web.js', '...'] } }) })";
  const site = await buildByCommand(linkInstall(createSmall(files, `plugins: [${plugin}]`)));
  expect(site.text('/call/', '#call'), site.output).toBe('AHOY browser');
});

test('of several files for one component, the one that Docusaurus takes is used, and the others get a warning', async () => {
  const say = (text) => `export default () => <p className="own">${text}</p>;`;
  const files = {
    'src/theme/Footer.tsx': say('file'),
    'src/theme/Footer/index.js': say('index'),
    'src/theme/DocBreadcrumbs.jsx': say('jsx'),
    'src/theme/DocBreadcrumbs.ts': "export { default } from './DocBreadcrumbs.js';",
    'src/theme/DocBreadcrumbs.js': say('imported'),
  };
  const site = await buildByCommand(linkInstall(createSmall(files)));
  expect([...site.page('/').querySelectorAll('.own')].map((one) => one.textContent)).toEqual(['imported', 'index']);
  expect(site.output.match(/^warning.*/gm)).toEqual([
    'warning src/theme/DocBreadcrumbs.jsx: This file is not read, since DocBreadcrumbs.ts is.',
    'warning src/theme/Footer.tsx: This file is not read, since Footer/index.js is.',
  ]);
});

test("an MDXProvider is named in the report of ssg's theme, which does not honour all of it", async () => {
  const provider = "import { MDXProvider } from '@mdx-js/react';\n";
  const files = {
    'docs/a.mdx': `${provider}import Part from './_part.md';\n\n<MDXProvider components={{ em: 'dfn' }}><Part /></MDXProvider>`,
    'docs/_part.md': '*Term*',
    'src/theme/Root.js': `${provider}export default (props) => <MDXProvider components={{ em: 'var' }} {...props} />;`,
  };
  const site = await buildByCommand(linkInstall(createSmall(files)), { args: ['--theme', 'ssg'] });
  expect(site.output.match(/^warning \S+(?= In ssg's theme an MDXProvider)/gm)).toEqual([
    'warning docs/a.mdx:4:',
    'warning src/theme/Root.js:2:',
  ]);
});

test("a build that fails for want of a plugin's loader says why that failed", async () => {
  const files = {
    'loader.cjs': "module.exports = () => { throw new Error('The crew has left'); };",
    'src/crew.list': 'captain,cook',
    'src/pages/crew.js': "import crew from '../crew.list';\nexport default () => <p>{crew}</p>;",
  };
  const rule = "{ test: /\\.list$/, loader: './loader.cjs' }";
  const plugin = `() => ({ name: 'lists', configureWebpack: () => ({ module: { rules: [${rule}] } }) })`;
  const { code, output } = await ssg(['check'], { cwd: linkInstall(createSmall(files, `plugins: [${plugin}]`)) });
  expect(code).toBe(1);
  expect(output).toContain('has a webpack loader that failed on src/crew.list: The crew has left');
});

test('an import names its own loaders, null-loader empties a module, and a URL names a file of a package', async () => {
  const files = {
    'node_modules/split-loader/index.js': `module.exports = function (text) {
      return 'export default ' + JSON.stringify(text.split(this.getOptions().at)); };`,
    'src/shout.cjs': 'module.exports = (text) => text.toUpperCase();',
    'src/crew.list': 'captain;cook',
    'src/flag.svg': 'red/blue',
    'node_modules/compass/index.js': 'exports.width = window.innerWidth;',
    'node_modules/compass/chart.mjs': 'export const depth = 12;',
    'node_modules/sealed/package.json': { browser: { crypto: false } },
    'node_modules/sealed/index.js': "require('crypto');",
    'src/Chart.js': `import { width } from 'compass';
      import 'sealed';
      const chart = new URL('compass/chart.mjs', import.meta.url);
      const top = new URL('/node_modules/compass/chart.mjs', import.meta.url);
      export default () => <p id="chart" data-width={width} data-is-same={chart.href === top.href}>{chart.pathname}</p>;`,
    'docs/index.md': `import crew from '!!split-loader?at=;!../src/shout.cjs!../src/crew.list';
import flag from '!!split-loader?{at:"/"}!@site/src/flag.svg';
import Chart from '../src/Chart';\n\n<p id="crew">{[...crew, ...flag].join(' and ')}</p>\n\n<Chart />`,
  };
  const rules = "isServer ? [{ test: /compass/, exclude: /chart/, use: 'null-loader' }] : []";
  const plugin = `() => ({ name: 'null', configureWebpack: (_, isServer) =>
    ({ module: { rules: ${rules} }, resolve: { fallback: { crypto: 'compass' } } }) })`;
  const site = await buildByCommand(linkInstall(createSmall(files, `plugins: [${plugin}]`)));
  expect(site.output).not.toMatch(/warning|error/);
  expect(site.text('/', '#crew')).toBe('CAPTAIN and COOK and red and blue');
  expect(site.read(site.text('/', '#chart[data-is-same=true]'))).toBe(files['node_modules/compass/chart.mjs']);

  writeFileSync(join(site.dir, 'src/shout.cjs'), "module.exports = () => { throw new Error('Hoarse'); };");
  expect((await buildByCommand(site.dir)).output).toContain('error docs/index.md:1: A webpack loader failed (Hoarse)');
});

test("require.context lists a folder or a package, in MDX too, and a sample of webpack's calls stays text", async () => {
  const sample = "require.context('./gone'); new URL('./gone.js', import.meta.url)";
  const files = {
    'node_modules/flags/red.txt': 'Red',
    'node_modules/flags/more/blue.txt': 'Blue',
    'docs/_boats/tug.json': { name: 'Tug' },
    'docs/_boats/notes.unknown': 'No loader reads this.',
    'src/logs/north/open/day.md': 'Calm',
    'src/logs/north/shut/day.md': 'PRIVY',
    'src/logs/read.js': `export default (pier) => import(/* webpackChunkName: "log" */ \`./\${pier}/open/\${pier.at(0)}.md\`);`,
    'src/Flags.tsx': `import read from './logs/read'; globalThis.read = read;
      const flags = require.context('!!raw-loader!flags', true, /\\.txt$/);
      const later = require.context('@site/docs/_boats', false, /json/, 'lazy')('./tug.json');
      const names: string[] = flags.keys().map((key) => flags(key).default);
      export default () => <p id="flags">{names.join()} {String(later instanceof Promise)} {"${sample}"}</p>;`,
    'docs/index.md': `import Flags from '../src/Flags';\nexport const boats = require.context('./_boats', true, /\\.\\w+$/);\n
<Flags />\n\n<p id="boats">{boats.keys().map((key) => boats(key).name + " ${sample}")}</p>`,
  };
  const site = await buildByCommand(linkInstall(createSmall(files)));
  expect(site.code, site.output).toBe(0);
  expect([site.text('/', '#flags'), site.text('/', '#boats')]).toEqual([`Blue,Red true ${sample}`, `Tug ${sample}`]);
  expect([site.findFilesWith('Calm').length, site.findFilesWith('PRIVY').length]).toEqual([1, 0]);

  writeFileSync(join(site.dir, 'src/Flags.tsx'), "\nexport default () => require.context('./gone').keys();");
  expect((await buildByCommand(site.dir)).output).toContain('error src/Flags.tsx:2: Could not resolve "./gone"');
});

test("a page loads only what it takes from a package's index, whatever other pages take", async () => {
  const page = (imports, text) => `${imports}\nexport default () => <p id='flags'>{${text}}</p>;`;
  const files = {
    'src/node_modules/flags/package.json': { name: 'flags', type: 'module', sideEffects: false },
    'src/node_modules/flags/index.js': `export { default as alfa } from './alfa.js';
      export { bravo, charlie } from './stars.js'; export const own = 'OWN';`,
    'src/node_modules/flags/stars.js': "export * from './bravo.js'; export * from './charlie.js';",
    'src/node_modules/flags/alfa.js': "export default String('FLAG-A');",
    'src/node_modules/flags/bravo.js': "export const bravo = String('FLAG-B');",
    'src/node_modules/flags/charlie.js': "export const charlie = String('FLAG-C');",
    'src/pages/all.js': page(
      "import * as flags from 'flags'; import * as stars from 'flags/stars.js';",
      'Object.values({ ...flags, ...stars }).join()',
    ),
    'src/pages/one.tsx': page("import { alfa as first, type Flag, Mast } from 'flags';", 'first'),
    'src/pages/text.mdx': "import { bravo } from 'flags';\n\n<p id='flags'>{bravo}</p>\n",
    'src/pages/none.mdx': "import { charlie } from 'flags';\n\n{Math.PI}\n",
    'src/pages/own.js': page("import { alfa, own } from 'flags';", 'alfa + own'),
  };
  const site = await buildByCommand(linkInstall(createSmall(files)));
  const listLoaded = (name) =>
    [...site.read(`${name}/index.html`).matchAll(/"modulepreload" href="\/([^"]+)"/g)].flatMap(
      ([, path]) => site.read(path).match(/FLAG-\w/g) ?? [],
    );
  expect(
    ['all', 'one', 'text', 'own'].map((name) => site.text(`/${name}/`, '#flags')),
    site.output,
  ).toEqual(['FLAG-A,FLAG-B,FLAG-C,OWN', 'FLAG-A', 'FLAG-B', 'FLAG-AOWN']);
  expect(['one', 'text', 'none'].map(listLoaded)).toEqual([['FLAG-A'], ['FLAG-B'], []]);
});

test("Yarn's Plug'n'Play gets ssg's theme, and a word on why", async () => {
  const site = await buildByCommand(createSmall({ '.pnp.cjs': '' }));
  expect(site.output).toMatch(/Plug'n'Play.*nodeLinker: node-modules.*The theme is ssg's/s);
});

const TEMPLATE = `<!DOCTYPE html><html <%~ it.htmlAttributes %> data-own="<%= it.baseUrl %>"><head><meta charset="UTF-8"><%~ it.metaAttributes.join('') %><%~ it.headTags %>
  <% it.stylesheets.forEach((path) => { %><link rel="stylesheet" href="<%= it.baseUrl + path %>"><% }) %></head>
  <body><%~ it.preBodyTags %><div id="__docusaurus"><%~ it.appHtml %></div></body></html>`;

test("a single locale is built at the top of the site, in the site's own template", async () => {
  const files = { 'i18n/de/docusaurus-plugin-content-docs/current/index.md': '# Start\n\n## Als root:admin\n' };
  const settings = `i18n: { defaultLocale: 'en', locales: ['en', 'de'] }, ssrTemplate: ${JSON.stringify(TEMPLATE)}`;
  const dir = linkInstall(createSmall(files, settings));
  const site = await buildByCommand(dir, { args: ['--locale', 'de'] });
  expect(site.read('index.html')).toMatch(/<html lang="de".*Start \| Harbour.*src="\/assets\//s);
  expect(site.has('de/index.html')).toBe(false);
  // Docusaurus leaves `:admin` out of the id.
  expect(site.text('/', '#als-root')).toContain('Als root:admin');
  const { page, visit, errors } = await suite.open(await suite.serve(site.out));
  await visit('/');
  await page.locator('html[data-own="/"][data-has-hydrated=true]').waitFor();
  expect(await page.locator('nav.navbar').evaluate((bar) => getComputedStyle(bar).display)).toBe('flex');
  expect(errors.filter((text) => !text.includes('404'))).toEqual([]);
});

test('ssg dev shows a saved text in place, follows a new component of the theme, and has errors in words', async () => {
  const dir = linkInstall(createSmall());
  const { page, visit, loads, errors } = await suite.open(await startServer('dev', dir));
  await visit('/');
  appendFileSync(join(dir, 'docs/index.md'), '\nThe second text.\n');
  await page.getByText('The second text.').waitFor();
  expect(loads).toHaveLength(1);
  mkdirSync(join(dir, 'src/theme'), { recursive: true });
  writeFileSync(join(dir, 'src/theme/Footer.js'), 'export default () => <p>Our footer</p>;');
  await page.getByText('Our footer').waitFor();
  writeFileSync(
    join(dir, 'src/theme/Footer.js'),
    readFileSync(join(dir, 'src/theme/Footer.js'), 'utf8').replace('Our', 'New'),
  );
  await page.getByText('New footer').waitFor();
  expect(errors.filter((text) => !text.includes('404'))).toEqual([]);
  writeFileSync(join(dir, 'src/theme/Footer.js'), 'export default () => <p>{typeof window}</p>;');
  await expect.poll(() => errors.join(), { timeout: 60_000 }).toContain("server rendered text didn't match");
});
