/** Sass, PostCSS and CSS modules, with the real packages. */
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PATIENT, startServer } from '../support/server.ts';
import { build, buildIn, linkPackages, makeSite, root, writeFiles } from '../support/site.ts';

const doc = { 'docs/a.md': '# A' };
const page = (imports, className) => `${imports}\nexport default () => <p id="it" className={${className}}>Text</p>;`;
const buildWith = (packages, files, config) =>
  buildIn(linkPackages(makeSite({ ...doc, ...files }, config), ...packages));

/** All but the theme's own. */
const readCss = (site, route = '/docs/a/') =>
  [...site.page(route).querySelectorAll('link[rel=stylesheet]')]
    .slice(1)
    .map((link) => site.read(link.getAttribute('href')))
    .join('');

const kit = {
  'node_modules/kit/package.json': { name: 'kit' },
  'node_modules/kit/_tones.scss': '$ink: #123456;',
  'node_modules/kit/base.css': '.kit { top: 1px }',
  'node_modules/kit/dot.png': 'dot',
};

test('Sass reads both syntaxes, packages and @site', async () => {
  const site = await buildWith(
    ['sass'],
    {
      ...kit,
      'src/_sizes.scss': '$gap: 3px;',
      'src/a.scss': '@use "~kit/tones"; @use "@site/src/sizes"; .a { color: tones.$ink; top: sizes.$gap * 2 }',
      'src/b.sass': '@use "kit/tones"\n.b\n  &-c\n    color: tones.$ink',
    },
    { customCss: ['src/a.scss', 'src/b.sass'] },
  );
  expect(site.output).toBe('');
  expect(readCss(site)).toBe('.a{color:#123456;top:6px}\n.b-c{color:#123456}\n');
});

test("Sass's warnings show once each and at the owner's lines, and a package's deprecations do not", async () => {
  const site = await buildWith(
    ['sass'],
    {
      'node_modules/kit/_old.scss':
        '@mixin wide { top: (4px / 2); color: lighten(red, 5%); @warn "Prefer broad"; @debug "inner"; }',
      'my src/_part.scss': '\n@warn "Too dark";',
      'my src/a.scss': '@import "kit/old";\n@import "part";\n.a { @include wide }\n@debug $gap;',
      'my src/b.scss': '@import "part";\n.b { color: darken(red, 5%); fill: darken(blue, 9%) }',
    },
    { customCss: ['my src/b.scss', 'my src/a.scss'], sass: { additionalData: '$gap: 3px;' } },
  );
  expect(site.output.match(/^\S.*/gm)).toEqual([
    'note my src/a.scss:4: Sass: 3px',
    'warning my src/_part.scss:2: Sass: Too dark',
    expect.stringMatching(/^warning my src\/a.scss:1: Sass: .*@import rules are deprecated/),
    'warning my src/a.scss:3: Sass: Prefer broad',
    'warning my src/b.scss:2: Sass: Global built-in functions are deprecated and will be removed in Dart Sass 3.0.0.',
    'warning my src/b.scss:2: Sass: darken() is deprecated.',
  ]);
});

test('CSS modules have :global, composes, and files from packages', async () => {
  const site = await buildWith(['sass'], {
    ...kit,
    'src/plain.css': '.round { border-radius: 1px }',
    'src/base.module.scss': '.base { :global { .inner { left: 2px } } }',
    'src/box.module.css': `@import "~kit/base.css";
      .box { composes: base from "@site/src/base.module.scss"; composes: round from "./plain.css"; background: url(~kit/dot.png) }`,
    'src/pages/index.jsx': page("import styles from '../box.module.css';", 'styles.box'),
  });
  expect(site.output).toBe('');
  const names = site.page('/').querySelector('#it').className.split(' ');
  const css = readCss(site, '/');
  expect(names).toHaveLength(3);
  for (const name of names) expect(css).toContain(`.${name}`);
  expect(css).toContain(' .inner{left:2px}');
  expect(css).toContain('.kit{top:1px}');
  expect(site.read(/url\((.*?)\)/.exec(css)[1])).toBe('dot');
});

test("a CSS module's constants reach its rules and its importer", async () => {
  const importer = { 'src/pages/index.jsx': page("import s from '../a.module.css';", '[s.gap, s.tone].join()') };
  const site = await build({
    ...importer,
    'src/a.module.css': '@value gap: 4px; .a { top: gap; content: "gap" } :export { tone: red }',
  });
  expect(site.page('/').querySelector('#it').className).toBe('4px,red');
  expect(readCss(site, '/')).toContain('{top:4px;content:"gap"}');
  const { output } = await build({ ...importer, 'src/a.module.css': '\n@value gap from "./b.css";' });
  expect(output).toContain('error src/a.module.css:2: "@value … from" is not supported.');
});

test('the stylesheet of a theme part is on every page, even if only the server runs the part', async () => {
  const site = await build(
    { ...doc, 'end.css': '.end { top: 1px }', 'End.jsx': page("import './end.css';", '"end"') },
    { components: { DocFooter: './End.jsx' } },
  );
  expect(readCss(site)).toContain('.end{top:1px}');
});

test('errors name the file and the line, all at once', async () => {
  const site = await buildWith(
    ['sass'],
    {
      'a.scss': '@use "part";',
      '_part.scss': '\n\n.a { top: $none }',
      'b.scss': '$a: 1;\n\n\n.b { background: url(./gone.png) }',
    },
    { customCss: ['a.scss', 'b.scss'] },
  );
  expect(site.output).toContain('error _part.scss:3: Sass: Undefined variable.');
  expect(site.output).toContain('error b.scss:4: Could not resolve "./gone.png"');

  const broken = await buildWith(
    ['postcss'],
    { 'a.css': '\n.a { top: 0', 'postcss.config.mjs': "export default { plugins: [{ postcssPlugin: 'idle' }] };" },
    { customCss: 'a.css', postcssConfig: true },
  );
  expect(broken.output).toContain('error a.css:2: PostCSS: Unclosed block');
});

test.for([
  ['sass', 'a.scss:1', [], { 'a.scss': '' }, { customCss: 'a.scss' }],
  [
    'sass',
    'a.module.scss:1',
    [],
    { 'a.module.scss': '', 'src/pages/index.jsx': page("import s from '../../a.module.scss';", 's.a') },
    {},
  ],
  ['postcss', 'ssg.config.json:5', [], { 'a.css': '' }, { customCss: 'a.css', postcssPlugins: ['lost'] }],
  [
    'lost',
    'postcss.config.js:2',
    ['postcss'],
    { 'a.css': '', 'postcss.config.js': 'module.exports = {\nplugins: { lost: {} } };' },
    { customCss: 'a.css', postcssConfig: true },
  ],
])('a missing %s is named at %s, with what to install', async ([name, place, packages, files, config]) => {
  const { output } = await buildWith(packages, files, config);
  expect(output).toBe(
    `error ${place}: This needs the package "${name}", which is not installed.\n  Run "npm install ${name}" in the site.\n`,
  );
});

test('an ssg config does not pick up postcss.config unasked', async () => {
  const files = { 'a.css': '', 'postcss.config.js': 'module.exports = { plugins: { lost: {} } };' };
  expect((await buildWith([], files, { customCss: 'a.css' })).output).toBe('');
});

test('Tailwind 4 compiles from postcss.config, from any working folder, with its reset below the theme', async () => {
  const dir = makeSite(
    {
      'docs/a.md': `# A\n\n<p class="underline z-${4711}">Text</p>`,
      'a.css': '@import "tailwindcss";',
      'postcss.config.mjs': "export default { plugins: { '@tailwindcss/postcss': {} } };",
    },
    { customCss: 'a.css', postcssConfig: true },
  );
  const site = await buildIn(linkPackages(dir, 'postcss', 'tailwindcss', '@tailwindcss'));
  expect(site.output).toBe('');
  expect(readCss(site)).toContain('.underline{text-decoration-line:underline}');
  // This class is spelled out nowhere in the working folder, which is the checkout.
  expect(readCss(site)).toContain('{z-index:4711}');
  expect(readCss(site)).toContain('@layer ssg.reset{*,');
});

test("dev follows Sass's partials, and the files that Tailwind 3 scans", async () => {
  const dir = makeSite({
    ...doc,
    '_size.scss': '$top: 1px;',
    'a.scss': '@use "size"; @tailwind base; @tailwind utilities; .a { top: size.$top }',
  });
  writeFiles(dir, {
    'ssg.config.json': {
      customCss: 'a.scss',
      postcssPlugins: [['tailwindcss', { content: [join(dir, 'docs/**/*.md')] }]],
    },
  });
  mkdirSync(join(dir, 'node_modules'));
  symlinkSync(join(root, 'node_modules/tailwindcss-3'), join(dir, 'node_modules/tailwindcss'));
  const server = await startServer('dev', linkPackages(dir, 'sass', 'postcss'));
  async function fetchCss() {
    const { body } = await server.ask('/docs/a/');
    return (await server.ask(/\/assets\/custom0[^"]+/.exec(body)[0])).body;
  }
  expect(await fetchCss()).toMatch(/@layer ssg\.elements\{summary\{.*\.a\{top:1px\}/s);
  writeFiles(dir, { '_size.scss': '$top: 2px;' });
  await expect.poll(fetchCss, PATIENT).toContain('.a{top:2px}');
  writeFiles(dir, { 'docs/b.md': '<p class="italic">New</p>' });
  await expect.poll(fetchCss, PATIENT).toContain('.italic{');
});
