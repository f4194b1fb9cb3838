import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { build, buildIn, makeSite, ssg, writeFiles } from '../support/site.ts';
import { BLOCK_FILES, fence } from './blocks-site.ts';

const textsOf = (page, selector) => [...page.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
const listCode = (site, route) =>
  [...site.page(route).querySelectorAll('article pre')].map(({ textContent }) => textContent.replace(/\n$/, ''));
const listIds = (site, route) => [...site.page(route).querySelectorAll('article h2')].map(({ id }) => id);
const include = (path, language = 'txt') => fence(`${language} file=${path}`);

const REGIONS = {
  'a.js': ['// #region x', '// #endregion'],
  'a.cs': ['#region x', '#endregion'],
  'a.cpp': ['#pragma region x', '#pragma endregion'],
  'a.html': ['<!-- #region x -->', '<!-- #endregion -->'],
  'a.css': ['/* #region x */', '/* #endregion x */'],
  'a.jsx': ['{/* #region x */}', '{/* #endregion */}'],
  'a.sql': ['-- #region x', '-- #endregion'],
  'a.vb': ['#Region "x"', '#End Region'],
  'a.bat': ['::#region x', '::#endregion'],
  'a.kt': ['//<editor-fold desc="x">', '//</editor-fold>'],
};
const SAMPLE = 'zqoutside\n# region x\n\tif a:\n\t\tcafé()\n# endregion\n';
const ENCODED = {
  'crlf.py': SAMPLE.replaceAll('\n', '\r\n'),
  'bom.py': `\uFEFF${SAMPLE.slice('zqoutside\n'.length)}`,
  'utf16.py': Buffer.from(`\uFEFF${SAMPLE}`, 'utf16le'),
};
const inExamples = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`examples/${name}`, text]));

const FILES = {
  ...BLOCK_FILES,
  ...inExamples(ENCODED),
  ...inExamples(
    Object.fromEntries(
      Object.entries(REGIONS).map(([name, [start, end]]) => [
        name,
        `zqoutside\n  ${start}\n  shown\n  ${end}\nzqoutside`,
      ]),
    ),
  ),
  'examples/nested name.sh':
    '# region is a setting\n# region a\none\n  # region b\n  two\n  # endregion\n# endregion\nbetween\n# region a\nthree\n# endregion\n',
  'docs/regions.md': Object.keys(REGIONS)
    .map((name) => include(`../examples/${name}#x`))
    .join('\n'),
  'docs/encoded.md': Object.keys(ENCODED)
    .map((name) => include(`@site/examples/${name}#x`))
    .join('\n'),
  'docs/parts.md': [
    include('"../examples/nested name.sh#a"'),
    include('../examples/nested\\ name.sh#L3-L5'),
    fence('file=/examples/nested\\ name.sh#L8'),
  ].join('\n'),
  'docs/as-typed.md': [
    fence('js file=nowhere.js', 'written();'),
    fence('js title="a file=b"'),
    fence('js', 'say("// [!code ++]");\nrun(); [!code --]\nf(x); // see g(1)!\n// (1)'),
    fence('md', 'a(); // [!code ++]'),
  ].join('\n'),
  'docs/counted.md': fence('sh', '# [!code --:2]\na\nb\nc \\ # [!code ++] [!code focus]'),
  'docs/titled.mdx': '# Labels <Badge>Old</Badge>\n',
  'docs/imported.mdx':
    'export const Badge = ({ children }) => <kbd>{children}</kbd>;\n\n## Pickup <Badge>Beta</Badge>\n',
  'docs/more/_category_.json': { badge: 'New' },
  'docs/more/a.md': '---\nsidebar_badge: {own: key}\n---\n',
};

// A changed table makes articles data, which is the other way through the compiler.
const AS_DATA = {
  'src/theme/MDXComponents.jsx': "import stock from '@theme-original/MDXComponents';\nexport default { ...stock };",
};

describe.each([
  ['static pages', {}],
  ['articles that are data', AS_DATA],
])('blocks in %s', (_, theme) => {
  let site;
  beforeAll(async () => {
    site = await build({ ...FILES, ...theme }, theme === AS_DATA ? { themeDirectory: 'src/theme' } : {});
    expect(site.output).toMatch(/^warning docs\/as-typed.md:1: .* does not show ".\/nowhere.js".\n.*\n$/);
  });

  test('need no script, and only their pages load their styles', () => {
    const listLoaded = (route) => site.read(`${route}index.html`).match(/\/assets\/[^"]+\.(js|css)/g);
    const added = listLoaded('/docs/plain/').filter((url) => !listLoaded('/docs/rates/').includes(url));
    expect(added).toEqual([expect.stringMatching(/blocks-\w+\.css$/)]);
    expect(listLoaded('/docs/components/')).toEqual(listLoaded('/docs/plain/'));
  });

  test('a badge is no part of an id, a title or the table of contents', () => {
    expect(listIds(site, '/docs/components/')).toEqual(['pickup', 'pickup-1']);
    expect(listIds(site, '/docs/plain/')).toEqual(['tracking']);
    expect(textsOf(site.page('/docs/plain/'), 'h2 .ssg-badge[data-type=tip]')).toEqual(['New']);
    expect(site.text('/docs/components/', '.ssg-toc')).not.toContain('Beta');
    expect(site.page('/docs/titled/').title).toBe('Labels | Case');
    expect(listIds(site, '/docs/imported/')).toEqual(['pickup-beta']);
  });

  test('sidebar items have badges', () => {
    expect(textsOf(site.page('/docs/rates/'), '.ssg-sidebar .ssg-menu-tag')).toEqual(['New', 'Beta']);
  });

  test('cards lead where links would, also from inside code', () => {
    const listHrefs = (route) => [...site.page(route).querySelectorAll('.ssg-tile-title a')].map(({ href }) => href);
    expect(listHrefs('/docs/plain/')).toEqual(['/docs/rates/', '/docs/components/', 'https://status.example.com']);
    expect(listHrefs('/docs/mapped/')).toEqual(['/docs/rates/']);
    expect(textsOf(site.page('/docs/components/'), 'ul.ssg-tiles > li > strong')).toEqual(['Rates', 'North']);
  });

  test('a file tree tells names from remarks', () => {
    const page = site.page('/docs/plain/');
    expect(textsOf(page, '.ssg-file > .ssg-file-name')).toEqual(['__init__.py', 'main.py', 'read me.txt']);
    expect(textsOf(page, '.ssg-folder .ssg-file-remark')).toEqual(['makes it a package', 'the entry']);
  });

  test('the Markdown copy says what was removed, and which note is whose', () => {
    const diff = ' const zone = 2; // (1)\n-const rate = 4;\n+const rate = 5; // in euros\n \n send(rate); /* (2) */';
    expect(site.read('docs/plain.md')).toContain(`${fence('diff title="rate.js"', diff)}\n\n1. Zones count`);
    expect(site.read('docs/plain.md')).toContain(`**Python**\n\n${fence('py', 'if ready:\n    client.send(parcel)')}`);
  });

  test('a comment can mark several lines, and a line can have several marks', () => {
    expect(textsOf(site.page('/docs/counted/'), 'pre del')).toEqual(['a', 'b']);
    expect(textsOf(site.page('/docs/counted/'), 'pre ins.ssg-focused')).toEqual(['c \\']);
  });

  test('a fence takes a region in any comment syntax and encoding, and nothing else is published', () => {
    expect(listCode(site, '/docs/regions/')).toEqual(Object.keys(REGIONS).map(() => 'shown'));
    expect(listCode(site, '/docs/encoded/')).toEqual(Object.keys(ENCODED).map(() => 'if a:\n\tcafé()'));
    expect(listCode(site, '/docs/parts/')).toEqual(['one\n  two\nthree', 'one\n  two', 'between']);
    for (const text of ['zqoutside', 'zqsetup', 'examples/']) expect(site.findFilesWith(text), text).toEqual([]);
  });

  test('code that only looks like it asks for something stays as typed', () => {
    expect(listCode(site, '/docs/as-typed/')).toEqual([
      'written();',
      '',
      'say("// [!code ++]");\nrun(); [!code --]\nf(x); // see g(1)!\n// (1)',
      'a(); // [!code ++]',
    ]);
  });
});

test("the owner's components and admonitions of the same names win", async () => {
  const site = await build(
    {
      'src/theme/MDXComponents.jsx': `import stock from '@theme-original/MDXComponents';
        import * as own from '@site/src/own';
        import Feature from '../Feature';
        export default { ...stock, ...own, Feature };`,
      'src/own/index.js': "export * from './labels';",
      'src/own/labels.jsx': 'export const Badge = ({ children }) => <kbd>{children}</kbd>;',
      'src/Feature.jsx': 'const Cards = () => null;\nexport default Cards;',
      'src/theme/Card.jsx': 'export default ({ href }) => <samp>{href}</samp>;',
      'docs/_tree.mdx': '<FileTree>given</FileTree>',
      'src/pages/c.jsx':
        "import Tree from '../../docs/_tree.mdx';\nexport default () => <Tree components={{ FileTree: 'samp' }} />;",
      'docs/b.mdx': "import Tree from './_tree.mdx';\n\n<Tree components={{ FileTree: 'samp' }} />",
      'docs/a.mdx':
        '## Pickup <Badge>Beta</Badge>\n\n<Cards><Card href="./nowhere.md" /></Cards>\n\n:::steps\n1. Go\n:::',
    },
    { themeDirectory: 'src/theme', docs: { admonitions: { keywords: ['steps'] } } },
  );
  expect(site.output).toBe('');
  for (const route of ['/docs/b/', '/c/']) expect(site.text(route, 'samp')).toBe('given');
  const page = site.page('/docs/a/');
  expect(textsOf(page, 'h2#pickup-beta kbd, .ssg-tiles samp, .ssg-admonition li')).toEqual([
    'Beta',
    './nowhere.md',
    'Go',
  ]);
});

test('mistakes in blocks and in included files are all named, at their lines', async () => {
  const { code, output } = await build({
    'docs/_open.js': '// #region a\n// #region b\nb();\n// #endregion\n',
    'docs/_plain.js': 'a();\n',
    'docs/_image.png': Buffer.from([0x89, 0x50, 0, 0]),
    'docs/a.md': ['_open.js#b', '_plain.js#b', '_plain.js#L1-L2', '_plane.js', '_image.png']
      .map((path) => include(path))
      .join('\n'),
    'docs/b.mdx': `:::steps\n- a\n:::\n\n:::cards\n- a\n:::\n\n<Card title="A" icon="b" />\n\n${fence('js', 'a(); // (1)!')}`,
  });
  expect(code).toBe(1);
  for (const message of [
    'error docs/a.md:1: Line 1 of "./_open.js" starts a region that never ends.',
    'error docs/a.md:3: "./_plain.js" has no region "b".\n  It has no regions.',
    'error docs/a.md:5: "./_plain.js" has no lines L1-L2.',
    'error docs/a.md:7: Cannot find the file "./_plane.js" for this fence.\n  Did you mean "./_plain.js"?',
    'error docs/a.md:9: "./_image.png" is not text',
    'warning docs/b.mdx:1: :::steps holds no numbered list',
    'warning docs/b.mdx:6: This item of :::cards does not start with a link.',
    'warning docs/b.mdx:9: <Card> has no "icon"',
    'warning docs/b.mdx:11: The note (1)! has no text',
  ])
    expect(output).toContain(message);
});

test('included code follows its file through the cache and into translations, until a version freezes it', async () => {
  const de = 'i18n/de/docusaurus-plugin-content-docs/current';
  const region = (text) => `zqoutside\n// #region a\n${text}\n// #endregion\n`;
  const quoted = `> 1. \`\`\`js file=../examples/a.js#a title="A"\n>    \`\`\`\n\n${include('_beside.txt')}`;
  const dir = makeSite(
    {
      'examples/a.js': region('first();'),
      'docs/a.md': quoted,
      'docs/_beside.txt': 'original',
      'docs/other/a.md': include('_beside.txt'),
      'docs/other/b.md': include('../_beside.txt'),
      'docs/other/_beside.txt': 'other',
      'docs/twin.md': include('_beside.txt'),
      [`${de}/a.md`]: quoted,
      [`${de}/_beside.txt`]: 'übersetzt',
    },
    { i18n: { defaultLocale: 'en', locales: ['en', 'de'] } },
  );
  const first = await buildIn(dir);
  const routes = ['/docs/a/', '/de/docs/a/', '/docs/twin/', '/docs/other/a/', '/de/docs/other/b/'];
  expect(routes.map((route) => listCode(first, route).join())).toEqual([
    'first();,original',
    'first();,übersetzt',
    'original',
    'other',
    'übersetzt',
  ]);

  const second = 'second(```);\n\n\tindented';
  writeFiles(dir, { 'examples/a.js': region(second) });
  expect(await ssg(['version', '1', dir])).toMatchObject({ code: 0, output: expect.not.stringContaining('warning') });
  expect(readFileSync(join(dir, 'versioned_docs/version-1/a.md'), 'utf8')).not.toContain('zqoutside');
  writeFiles(dir, { 'examples/a.js': region('third();') });
  rmSync(join(dir, de, '_beside.txt'));
  const site = await buildIn(dir);
  expect(
    ['/docs/a/', '/de/docs/a/', '/docs/next/a/', '/de/docs/next/a/'].map((route) => listCode(site, route)),
  ).toEqual([
    [second, 'original'],
    [second, 'übersetzt'],
    ['third();', 'original'],
    ['third();', 'original'],
  ]);
});
