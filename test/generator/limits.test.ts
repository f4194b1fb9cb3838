import { expect, test } from 'vitest';
import { build } from '../support/site.ts';

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const table = (rows) => `|${' a |'.repeat(10)}\n|${'-|'.repeat(10)}\n${lines(rows - 1, () => `|${' b |'.repeat(10)}`)}`;
const nested = (depth) => (depth === 0 ? 'a' : { type: 'category', label: `L${depth}`, items: [nested(depth - 1)] });
const SMALL_HEAP = { env: { NODE_OPTIONS: '--max-old-space-size=512' } };

const PAST = {
  'page.md': ['pageBytes', 'word\n\n'.repeat(360_000)],
  'matter.md': ['frontMatterBytes', `---\na: ${'x'.repeat(66_000)}\n---`],
  'quotes.md': ['nesting', `${'>'.repeat(500_000)} a`],
  'quotes-just.md': ['nesting', `${'> '.repeat(65)}a`],
  'lists.md': ['nesting', lines(1000, (index) => `${'  '.repeat(index)}- a`)],
  'markers.md': ['nesting', `${'- '.repeat(100_000)}a`],
  'html.md': ['nesting', '<div>'.repeat(200_000)],
  'jsx.mdx': ['nesting', `${'<div>\n'.repeat(100)}${'</div>\n'.repeat(100)}`],
  'admonitions.md': ['nesting', ':::note\n'.repeat(20_000)],
  'tags.md': ['nesting', `${'<x-y>'.repeat(400)}a`],
  'stars.md': ['nesting', `${'*'.repeat(24_000)}a${'*'.repeat(24_000)}`],
  'emphasis.md': ['nesting', `${'*a '.repeat(8000)}${'a* '.repeat(8000)}`],
  'import.md': ['paragraphBytes', `import ${'*a [b '.repeat(200_000)}`],
  'table.md': ['tableCells', table(2501)],
  'list.md': ['listItems', lines(5001, () => '- a')],
  'loose.md': ['listItems', lines(100_000, () => '1. a\n')],
  'paragraph.md': ['paragraphBytes', lines(200_000, () => '*a [b')],
};

test('past a limit comes an error that names the file and the setting', async () => {
  const files = Object.fromEntries(Object.entries(PAST).map(([name, [, text]]) => [`docs/${name}`, text]));
  const { code, output } = await build(files, {}, SMALL_HEAP);
  expect(code).toBe(1);
  for (const [name, [setting]] of Object.entries(PAST))
    expect.soft(output).toMatch(new RegExp(`docs/${name}:\\d+: .*limit of [\\d,]+.*\\n.*"limits.${setting}"`));
});

test('at a limit nothing is lost', async () => {
  const site = await build(
    {
      'docs/quotes.md': `${'> '.repeat(64)}deep`,
      'docs/table.md': table(2500),
      'docs/list.md': lines(5000, () => '- a'),
      'docs/data.md': `![x](data:image/png;base64,${'A'.repeat(200_000)})`,
      'docs/code.md': `\`\`\`\n${lines(6000, () => '- a long line in a fence')}\n\`\`\``,
    },
    {},
    SMALL_HEAP,
  );
  expect(site.code, site.output).toBe(0);
  const count = (name, selector) => site.page(`/docs/${name}/`).querySelectorAll(`article ${selector}`).length;
  expect([
    count('quotes', 'blockquote'),
    count('table', ':is(td, th)'),
    count('list', 'li'),
    count('data', 'img'),
    count('code', '.ssg-line'),
  ]).toEqual([64, 25_000, 5000, 1, 6000]);
});

test('a long page that only resembles what is limited builds', async () => {
  const chain = Array.from({ length: 25 }, (_, index) => [
    `docs/${index ? '_' : ''}p${index}.mdx`,
    index < 24 ? `import P from './_p${index + 1}.mdx';\n\n<P />` : '{[1].map(String)}',
  ]);
  const { code, output } = await build({
    'docs/definitions.md': lines(1500, (index) => `[${index}]: https://example.com/compare/v${index}`),
    'docs/spaces.md': lines(600, () => `${'word '.repeat(20)}\n${' '.repeat(80)}`),
    'docs/rows.md': `<table>\n\n${lines(2000, () => '<tr><td><b>left open</td></tr>')}\n</table>`,
    'docs/comment.md': `<!--\n${lines(100, () => '<div>')}\n-->`,
    'docs/stars.md': '*a '.repeat(16_000),
    'docs/line.md': `\`\`\`js\n// highlight-next-line\n//a${' '.repeat(500_000)}b\n${'`'.repeat(500_000)}a\`\n\`\`\``,
    ...Object.fromEntries(chain),
  });
  expect(code, output).toBe(0);
});

test('a page just below the size limit builds in a small heap, and reads as one', async () => {
  const prose = 'Some *ordinary* text with `code`, long enough to be a real line of prose.\n\n'.repeat(6);
  const section = `## Heading\n\n${prose}- one\n- two\n\n\`\`\`\na\n\nb\n\`\`\`\n\n`;
  const count = Math.floor(1_900_000 / section.length);
  const site = await build(
    {
      'docs/long.md': `${section.repeat(count)}[x](/gone)`,
      'docs/references.mdx': `[far][] note[^n]\n\n<div>\n\n${section.repeat(200)}</div>\n\n${section.repeat(250)}[far]: https://example.com\n\n[^n]: Note`,
    },
    { onBrokenLinks: 'warn', limits: { pageSeconds: 120 } },
    SMALL_HEAP,
  );
  expect(site.code, site.output).toBe(0);
  expect(site.output).toContain(`long.md:${count * (section.split('\n').length - 1) + 1}: Broken link`);
  expect(site.read('docs/long/index.html').match(/<pre /g)).toHaveLength(count);
  const page = site.page('/docs/references/');
  expect(page.querySelectorAll('.ssg-prose > p:first-child a')).toHaveLength(2);
  expect(page.querySelectorAll('.ssg-prose > div > h2')).toHaveLength(200);
});

test('a limit can be raised', async () => {
  const site = await build({ 'docs/a.md': `${'> '.repeat(500)}deep` }, { limits: { nesting: 500 } });
  expect(site.page('/docs/a/').querySelectorAll('blockquote')).toHaveLength(500);
});

test('YAML aliases are bounded', async () => {
  const bomb = lines(9, (index) => `k${index}: &k${index} [${Array(9).fill(index ? `*k${index - 1}` : 'x')}]`);
  const { output } = await build(
    { 'docs/a.md': `---\n${bomb}\n---`, 'docs/b.md': '---\na: &a [*a]\n---' },
    {},
    SMALL_HEAP,
  );
  expect(output.match(/docs\/[ab].md:2: The YAML aliases/g)).toHaveLength(2);
});

test('sidebars and partials have a depth, and a cycle shows its chain', async () => {
  expect((await build({ 'docs/a.md': '', 'sidebars.json': { main: [nested(65)] } })).output).toMatch(
    /sidebars.json:\d+: The nesting/,
  );
  const cycle =
    "const a = { type: 'category', label: 'A', items: [] };\na.items.push({ B: [a] });\nexport default { main: [a] };";
  expect((await build({ 'docs/a.md': '', 'sidebars.js': cycle })).output).toContain('main → A → B → A');

  const chain = Array.from({ length: 70 }, (_, index) => [
    `docs/${index ? '_' : ''}p${index}.mdx`,
    `import P from './_p${index + 1}.mdx';\n\n<P />`,
  ]);
  expect((await build(Object.fromEntries(chain))).output).toMatch(/_p64.mdx:3: The nesting/);
});

test('a page that never ends is stopped, and the others are still checked', async () => {
  const config = `export default { limits: { pageSeconds: 3 }, markdown: { remarkPlugins: [() => (_tree, file) => { while (file.basename === 'stuck.md'); }] } };`;
  const { output } = await build(
    {
      'ssg.config.mjs': config,
      'docs/stuck.md': 'The longest page goes first.',
      'docs/b.md': '[x](/gone)',
      'src/pages/loop.js': 'export default () => { for (;;); };',
    },
    null,
  );
  expect(output).toMatch(/stuck.md:1: .*limit of 3 s.*\n.*limits.pageSeconds/);
  expect(output).toMatch(/loop.js:1: .*limit of 3 s/);
  expect(output).toContain('b.md:1: Broken link');
});
