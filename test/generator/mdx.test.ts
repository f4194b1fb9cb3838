import { beforeAll, describe, expect, test } from 'vitest';
import { build, buildIn, linkPackages, makeSite } from '../support/site.ts';

const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2" width="4" height="2"><rect width="4" height="2"/></svg>';
const BOX =
  "import styles from './Box.module.css';\nexport default function Box({ children, n = 0 }) { return <div className={styles.box} data-n={n}>{children}</div>; }";

describe('MDX', () => {
  let site;
  const article = (name) => site.page(`/docs/${name}/`).querySelector('article');

  beforeAll(async () => {
    site = await build(
      {
        'static/img/a.svg': SVG,
        'src/Box.js': BOX,
        'src/Box.module.css': '.base { margin: 0 } .box { composes: base; background: url(/img/a.svg) }',
        'src/sample.py': 'print("hi")\n',
        'src/data.json': { release: '4.2' },
        'src/pages/about.js':
          "import Layout from '@theme/Layout';\nimport Text from '../../docs/_note.mdx';\nimport Logo from '@site/static/img/a.svg';\nexport default () => <Layout title='About us'><main><h1>About</h1><Logo role='img' /><Text who='page' /></main></Layout>;",
        'tsconfig.json': { extends: '@docusaurus/tsconfig', compilerOptions: { jsx: 'preserve' } },
        'docs/_note.mdx': '## Note\n\nHello {props.who}. See [plain](./plain.mdx).\n\n{props.children}',
        'docs/_live.mdx': "import Box from '@site/src/Box';\n\n## Live\n\n<Box n={props.n}>in partial</Box>",
        'docs/plain.mdx': `---
title: Plain
---
import Tabs from '@theme/Tabs';
import Item from '@theme/TabItem';
import CodeBlock from '@theme/CodeBlock';
import TOCInline from '@theme/TOCInline';
import ThemedImage from '@theme/ThemedImage';
import Link from '@docusaurus/Link';
import useBaseUrl from '@docusaurus/useBaseUrl';
import Note, { toc as noteToc } from './_note.mdx';
import sample from '!!raw-loader!@site/src/sample.py';
import data from '@site/src/data.json';
export const name = 'Ada';

<head><meta name="own" content="tag" /></head>

<!-- a comment with {braces} and <tags>

over several lines -->

<TOCInline toc={toc} />

## Note {/* #mine */}

Release {data.release} of {frontMatter.title} for {\`\${name}!\`} <!-- inline --> done.

<Note who={name}>**Child**</Note>

<Note who="again" />

<Tabs groupId="g" values={[{ label: 'One', value: 'a' }]}>
  <Item value="a">First</Item>
</Tabs>

<CodeBlock language="python" title="sample.py">{sample}</CodeBlock>

<div class="c" style="color: red"><Link to="/docs/code">Go</Link></div>

<ThemedImage alt="t" sources={{ light: useBaseUrl('/img/a.svg'), dark: useBaseUrl('img/a.svg') }} />

\`\`\`mdx-code-block
<img id="required" src={require('@site/static/img/a.svg').default} style={{ width: '50%' }} />
\`\`\`
`,
        'docs/code.md': `import Box from '@site/src/Box';
import Live from './_live.mdx';
export const double = (n) => n * 2;

Plain paragraph.

<Box n={double(2)}>

## Inside

[A link](./plain.mdx#mine)

</Box>

<Live n={7} />

Sum: {[1, 2].map(double).join('+')}
`,
      },
      { baseUrl: '/b/' },
    );
    expect(site.output).not.toMatch(/^(error|warning) /m);
    expect(site.routes()).toHaveLength(3);
  });

  test('imports, constants, partials and tabs need no script', () => {
    const plain = article('plain');
    expect(plain.querySelector('[data-island]')).toBeNull();
    for (const text of [
      'Release 4.2 of Plain for Ada! done.',
      'Hello Ada.',
      'Hello again.',
      'One',
      'First',
      'print("hi")',
    ])
      expect(site.text('/docs/plain/')).toContain(text);
    expect(plain.textContent).not.toMatch(/comment|inline|import/);
    expect(plain.querySelector('strong').textContent).toBe('Child');
    expect(plain.querySelector('.token.string').textContent).toBe('"hi"');
    expect(plain.querySelector('div.c[style="color:red"] a').getAttribute('href')).toBe('/b/docs/code/');
    expect(plain.querySelector('#required').getAttribute('src')).toMatch(/^\/b\/assets\/files\/a-\w+\.svg$/);
    expect([...plain.querySelectorAll('img[alt="t"]')].map((img) => img.getAttribute('src'))).toEqual([
      '/b/img/a.svg',
      '/b/img/a.svg',
    ]);
    expect(site.page('/docs/plain/').querySelector('head meta[name="own"]').content).toBe('tag');
  });

  test("partials' headings join the table of contents, with ids of their own", () => {
    expect([...article('plain').querySelectorAll('li a')].map((a) => a.getAttribute('href'))).toEqual([
      '#mine',
      '#note',
      '#note-1',
    ]);
    expect(JSON.parse(site.page('/docs/code/').querySelector('#ssg-page').textContent).toc.map(({ id }) => id)).toEqual(
      ['inside', 'live'],
    );
  });

  test('only blocks that hold code become islands', () => {
    const islands = [...article('code').querySelectorAll('[data-island]')];
    expect(islands.map(({ textContent }) => textContent.replace(/\s+/g, ''))).toEqual([
      'InsideAlink',
      'Liveinpartial',
      'Sum:2+4',
    ]);
    expect([...article('code').querySelectorAll('[data-n]')].map(({ dataset }) => dataset.n)).toEqual(['4', '7']);
    expect(islands[0].querySelector('p a').getAttribute('href')).toBe('/b/docs/plain/#mine');
  });

  test("a CSS module's names are the same on the server, in the script and in the stylesheet", () => {
    const { className } = article('code').querySelector('[data-n]');
    const sheet = [...site.page('/docs/code/').querySelectorAll('link[rel="stylesheet"]')].at(-1).getAttribute('href');
    expect(className.split(' ')).toHaveLength(2);
    for (const name of className.split(' ')) expect(site.read(sheet.slice(2))).toContain(`.${name}`);
    expect(site.read(sheet.slice(2))).toMatch(/url\(\/b\/assets\/files\/a-\w+\.svg\)/);
    expect(site.read(article('code').querySelector('[data-module]').dataset.module.slice(2))).toContain(className);
  });

  test('a React page can import Markdown and SVG, and set its title', () => {
    const page = site.page('/about/');
    expect(page.title).toBe('About us | Case');
    expect(page.querySelectorAll('main')).toHaveLength(1);
    expect(page.querySelector('main svg[role="img"] rect')).not.toBeNull();
    expect(page.querySelector('main p').textContent).toBe('Hello page. See plain.');
    expect(page.querySelector('main p a').getAttribute('href')).toBe('/b/docs/plain/');
  });

  test('the Markdown copy has partials in place, absolute links and no imports', () => {
    const copy = site.read('docs/plain.md');
    expect(copy).toMatch(/^# Plain\n/);
    expect(copy).toContain('See [plain](https://docs.example.com/b/docs/plain/)');
    expect(copy).not.toMatch(/^import |<Note/m);
    expect(site.read('llms.txt')).toContain('- [Plain](https://docs.example.com/b/docs/plain.md): Release 4.2');
  });
});

describe('MDX as Docusaurus sites write it', () => {
  let site;
  const all = (name, selector) => [...site.page(`/docs/${name}/`).querySelectorAll(`.ssg-prose ${selector}`)];
  const texts = (name, selector) => all(name, selector).map((node) => node.textContent.trim());

  beforeAll(async () => {
    site = await build({
      'static/img/a.svg': SVG.replace('<svg', '<svg style="fill:red" stroke-width="2"'),
      'src/Card.css': '.card { background: url("@site/static/img/a.svg") }',
      'src/Card.js':
        "import './Card.css';\nexport { default as Logo } from '/img/a.svg';\nexport default ({ icon: Icon }) => <Icon />;",
      'docs/_items.mdx': '<TabItem value="a" label="A">a</TabItem>\n<TabItem value="b" label="B">b</TabItem>',
      'docs/tabs.mdx': `import Items from './_items.mdx';

<Tabs defaultValue={3}>
  <Items />
  <TabItem value={3} attributes={{ className: 'red' }}>c</TabItem>
</Tabs>`,
      'docs/comments.mdx': '<!-- a --> One\n\n<div><!-- {b} --></div>\n\n<!-- c --><!-- d -->\n\n`<!-- e -->`',
      'docs/title.mdx': "export const v = '2';\n\n:::tip[New in {v}]\nText\n:::\n\n:::note a <b\nText\n:::",
      'docs/icon.mdx':
        "import Card from '@site/src/Card';\nimport Logo from '@site/static/img/a.svg';\n\n<Card icon={Logo} />",
      'docs/html.mdx':
        '<details open=""></details>\n\n<a href="#">\n\none\n\ntwo\n\n</a>\n\n<CodeBlock language="js">\n  let a\n</CodeBlock>',
      'docs/table.mdx': '<table>\n  <tr><td>a</td></tr>\n  <tr><td>{[1].join()}</td></tr>\n</table>',
      'docs/toc.mdx':
        "export const toc = [{ value: '<code>Own</code>', id: 'b', level: 2 }];\n\n<TOCInline toc={toc} />\n\n## A\n\n## B",
    });
    expect(site.code, site.output).toBe(0);
  });

  test('tabs come from partials, and take numbers and attributes', () => {
    expect(texts('tabs', '[role="tab"]')).toEqual(['A', 'B', '3']);
    expect(texts('tabs', '.red[aria-selected="true"]')).toEqual(['3']);
  });

  test('a comment can share its line', () => {
    expect(site.text('/docs/comments/', '.ssg-prose')).toBe('One <!-- e -->');
  });

  test("an admonition's title is MDX where it can be", () => {
    expect(texts('title', '.ssg-admonition-title')).toEqual(['New in 2', 'a <b']);
    expect(site.read('docs/title.md')).toContain('> **New in 2**');
  });

  test('an SVG is still a component when it is passed to one', () => {
    expect(all('icon', 'svg[style="fill:red"][stroke-width="2"] rect')).toHaveLength(1);
  });

  test('tags keep their empty attributes, their paragraphs and their code', () => {
    expect(all('html', 'details[open]')).toHaveLength(1);
    expect(texts('html', 'a > p')).toEqual(['one', 'two']);
    expect(texts('html', '.token.keyword')).toEqual(['let']);
  });

  test('a table has the body that a browser would give it', () => {
    expect(texts('table', 'table > tbody > tr')).toEqual(['a', '1']);
  });

  test('a page can export its table of contents', () => {
    expect(texts('toc', 'li')).toEqual(['Own']);
  });
});

test('remark-directive and KaTeX run, and what they leave behind reads as it was typed', async () => {
  const config = `
    import rehypeKatex from 'rehype-katex';
    import remarkDirective from 'remark-directive';
    import remarkMath from 'remark-math';
    const keys = () => (tree) => {
      for (const node of tree.children.flatMap((block) => block.children ?? []))
        if (node.type === 'textDirective' && node.name === 'key') node.data = { hName: 'kbd' };
    };
    export default { markdown: { remarkPlugins: [remarkDirective, keys, remarkMath], rehypePlugins: [rehypeKatex] } };`;
  const page =
    'At 10:30 press :key[Esc], see a:b\n\n::unknown[leaf]\n\n:::tip Own title\nText\n:::\n\n## Mass $m$\n\n$$\n\\frac{a}{b}\n$$';
  const dir = makeSite({ 'ssg.config.mjs': config, 'docs/a.md': page, 'docs/b.mdx': page }, null);
  const site = await buildIn(linkPackages(dir, 'remark-directive', 'remark-math', 'rehype-katex'));
  expect(site.code, site.output).toBe(0);
  for (const route of ['/docs/a/', '/docs/b/']) {
    expect(site.text(route, '.ssg-prose p')).toBe('At 10:30 press Esc, see a:b');
    expect(site.text(route, '.ssg-prose kbd')).toBe('Esc');
    expect(site.text(route, '.ssg-prose')).toContain('::unknown[leaf]');
    expect(site.text(route, '.ssg-admonition')).toMatch(/^Own title ?Text$/);
    expect(site.text(route, '.katex-display mfrac')).toBe('ab');
    expect(JSON.parse(site.page(route).querySelector('#ssg-page').textContent).toc[0].value).toBe('Mass m');
  }
});

test('every fault in MDX names its file and line, all in one run', async () => {
  const { code, output } = await build({
    'docs/syntax.mdx': '---\ntitle: T\n---\n\nA {1 +} b',
    'docs/unclosed.mdx': 'Text\n\n<div>\n\nmore',
    'docs/undefined.mdx': 'Text\n\n<Tbas />',
    'docs/partial.mdx': "Text\n\nimport P from './_gone.mdx';",
    'docs/inner.mdx': "import P from './_bad.mdx';\n\n<P />",
    'docs/_bad.mdx': '\n\n\n<Nope />',
    'docs/cycle.mdx': "import A from './_a.mdx';\n\n<A />",
    'docs/_a.mdx': "import B from './_b.mdx';\n\n<B />",
    'docs/_b.mdx': "import A from './_a.mdx';\n\n<A />",
    'docs/name.mdx': 'Text\n\nCall /claims/{id}',
    'docs/throws.mdx': "import Wide from '../src/Wide';\n\nText\n\n<Wide />",
    'src/Wide.tsx': 'export default function Wide() {\n  return <p>{window.innerWidth}</p>;\n}',
    'src/pages/page.tsx': "export default function Page() {\n  throw new Error('Boom');\n}",
  });
  expect(code).toBe(1);
  for (const message of [
    /syntax.mdx:5: The MDX cannot be read/,
    /unclosed.mdx:3: The MDX cannot be read/,
    /undefined.mdx:3: The component <Tbas> is not defined.\n {2}Did you mean "Tabs"/,
    /partial.mdx:3: Cannot find the imported file/,
    /_bad.mdx:4: The component <Nope>/,
    /_b.mdx:3: .*cycle.mdx → docs\/_a.mdx → docs\/_b.mdx → docs\/_a.mdx/,
    /name.mdx:3: .*id is not defined/,
    /throws.mdx:5: .*src\/Wide.tsx:2.*window is not defined\n.*BrowserOnly/,
    /page.tsx:2: .*Boom/,
  ]) {
    expect(output).toMatch(message);
  }
  expect(output).not.toMatch(/^\s+at /m);
});

test('an unknown import names its file and line', async () => {
  const { output } = await build({
    'docs/a.mdx':
      "Text\n\nimport X from '@theme/Tbas';\nimport Y from 'not-installed';\nimport Z from '@site/src/Z';\n\n<X />",
    'src/Z.js': "\nimport './gone.css';\nexport default 1;",
  });
  expect(output).toMatch(/a.mdx:3: The theme has no "@theme\/Tbas".\n {2}Did you mean "Tabs"/);
  expect(output).toMatch(/a.mdx:4: Could not resolve "not-installed"/);
  expect(output).toMatch(/Z.js:2: Could not resolve/);
});

test('the format follows the setting, then the front matter', async () => {
  const files = {
    'docs/a.md': '{1 + 1}',
    'docs/b.mdx': '{1 + 1}',
    'docs/c.md': '---\nmdx:\n  format: mdx\n---\n{1 + 1}',
  };
  const results = async (format) => {
    const site = await build(files, { markdown: { format } });
    return ['a', 'b', 'c'].map((name) => site.text(`/docs/${name}/`, '.ssg-prose')).join();
  };
  expect(await Promise.all(['mdx', 'md', 'detect'].map(results))).toEqual([
    '2,2,2',
    '{1 + 1},{1 + 1},2',
    '{1 + 1},2,2',
  ]);
});

test('remark and rehype plugins run, with their options and the file', async () => {
  const config = `
    const shout = ({ mark }) => async (tree, file) => { tree.children[0].children[0].value += mark + file.basename; };
    const tag = () => (tree) => { tree.children[0].properties.className = ['tagged']; };
    export default { markdown: { remarkPlugins: [[shout, { mark: '!' }]] }, docs: { rehypePlugins: [tag] } };`;
  const site = await build(
    { 'ssg.config.mjs': config, 'docs/a.md': 'Hi', 'docs/b.md': 'Hi', 'src/pages/p.md': 'Hi' },
    null,
  );
  expect([
    site.text('/docs/a/', 'p.tagged'),
    site.text('/docs/b/', 'p.tagged'),
    site.text('/p/', '.ssg-prose p:not(.tagged)'),
  ]).toEqual(['Hi!a.md', 'Hi!b.md', 'Hi!p.md']);

  const failing = "export default { markdown: { remarkPlugins: [() => () => { throw new Error('No'); }] } };";
  expect((await build({ 'ssg.config.mjs': failing, 'docs/a.md': 'Hi' }, null)).output).toContain(
    'docs/a.md: A remark plugin failed: No',
  );
});

test('a diagram is drawn only when Mermaid is switched on', async () => {
  const files = { 'docs/a.md': '```mermaid\ngraph TD; A-->B\n```', 'docs/b.md': 'No diagram' };
  const countIslands = (site) =>
    ['a', 'b'].map((name) => site.page(`/docs/${name}/`).querySelectorAll('[data-island]').length);
  const off = await build(files);
  expect(off.text('/docs/a/', 'pre')).toBe('graph TD; A-->B');
  expect(countIslands(off)).toEqual([0, 0]);
  const on = await buildIn(linkPackages(makeSite(files, { markdown: { mermaid: true } }), 'mermaid'));
  expect(countIslands(on)).toEqual([1, 0]);
});

test('a heading that a remark plugin brings in keeps the id that it names', async () => {
  const config = `const heading = { type: 'heading', depth: 2, children: [{ type: 'text', value: 'Office hours {#hours}' }] };
    export default { markdown: { remarkPlugins: [() => (tree) => void tree.children.push(structuredClone(heading))] } };`;
  const site = await build({ 'docs/a.md': '# A', 'ssg.config.mjs': config }, null);
  expect(site.text('/docs/a/', 'h2#hours')).toMatch(/^Office hours\W*$/);
});
