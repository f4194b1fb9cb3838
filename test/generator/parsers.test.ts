/** The native parser gives the tree that remark-parse gives, or declines the page. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildIn, listFiles, makeSite, root, sharedPath } from '../support/site.ts';
import { parseWithBoth } from './parser-trees.mjs';

const STARTS = ['', '', '', '', '# ', '## ', '> ', '- ', '  ', '1. ', '    ', '- [x] ', '> - ', '| ', '[^n]: '];
const WORDS = [
  ...[
    'word',
    'two words',
    'é😀',
    '*',
    '**',
    '_',
    '~~',
    '~',
    '`',
    '`code`',
    '\\',
    '&amp;',
    '&copy',
    '|',
    '10:30',
    '.',
    '(',
    ')',
  ],
  ...[
    '[a](b)',
    '[a]',
    '![i](s "t")',
    '[^n]',
    '<https://a.example>',
    'https://example.com/a_b',
    'www.example.com',
    'a@example.com',
  ],
  ...['<b>x</b>', '<br/>', '<A b={1} c="d" {...e} />', '{1 + 1}', '{/* c */}', '<!-- c -->', '{#id}', ':::'],
];
const LINES = [
  ...[
    '',
    '',
    '',
    '',
    ':::tip A title',
    ':::note[T]{.c}',
    ':::',
    '::::',
    '  :::',
    '```js',
    '```',
    '---',
    '===',
    '| a | b |\n|---|:-:|',
  ],
  ...[
    '[a]: /url',
    '<div>\n\ntext\n\n</div>',
    '<Box>\n  - item\n</Box>',
    '<!--\n\nnote\n-->',
    "import A from './a';\n",
    'export const b = {\n\n  c: 1 };\n',
  ],
];
const written = fc.tuple(
  fc.constantFrom(...STARTS),
  fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4 }),
  fc.constantFrom(' ', ' ', ''),
);
const line = fc.oneof(
  fc.constantFrom(...LINES),
  written.map(([start, words, gap]) => start + words.join(gap)),
);

async function compareAll(texts, format) {
  let taken = 0;
  for (const text of texts) {
    const trees = await parseWithBoth(text, format);
    if (trees) expect(trees.native, text.slice(0, 2000)).toEqual(trees.reference);
    taken += trees ? 1 : 0;
  }
  return taken / texts.length;
}

test.for(['md', 'mdx'])('on seeded mixtures of syntax, as %s', async (format) => {
  const texts = fc.sample(fc.array(line, { minLength: 1, maxLength: 7 }), { seed: 1, numRuns: 1000 });
  expect(
    await compareAll(
      texts.map((lines) => `${lines.join('\n')}\n`),
      format,
    ),
  ).toBeGreaterThan(0.4);
});

const corpora = sharedPath('corpora');
test.skipIf(!corpora)('on every fifth page of the public sites', async () => {
  const files = listFiles(corpora).filter((file, index) => /\.mdx?$/.test(file) && index % 5 === 0);
  const bodies = files.map((file) =>
    readFileSync(join(corpora, file), 'utf8')
      .replace(/\r/g, '')
      .replace(/^---\n[\s\S]*?\n---/, ''),
  );
  expect(await compareAll(bodies, 'mdx')).toBeGreaterThan(0.9);
});

test('a site has the same bytes with either', async () => {
  const dir = makeSite({}, { docs: { path: join(root, 'docs') }, onBrokenLinks: 'ignore' });
  const buildWith = async (SSG_PARSER) => (await buildIn(dir, { args: ['--no-cache'], env: { SSG_PARSER } })).bytes();
  const bytes = await buildWith('');
  expect(Object.keys(bytes).length).toBeGreaterThan(30);
  expect(await buildWith('remark')).toEqual(bytes);
});
