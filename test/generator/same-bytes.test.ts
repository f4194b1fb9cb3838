import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildIn, listFiles, makeSite, root, scratch, writeFiles } from '../support/site.ts';

const EPOCH = { SOURCE_DATE_EPOCH: '1700000000' };
const cacheOf = (dir) => join(dir, 'node_modules/.cache/ssg');
const bytesOf = async (dir, env = {}, args = []) => {
  const site = await buildIn(dir, { args, env: { ...EPOCH, ...env } });
  expect(site.code, site.output).toBe(0);
  return { ...site.bytes(), messages: site.output.replace(/^(Built|Rendered) .*\n/gm, '') };
};
const cold = (dir) => bytesOf(dir, { SSG_WORKERS: '1' }, ['--no-cache']);

function richSite() {
  const dir = makeSite(
    {
      'docs/mdx.mdx':
        "import P from './_p.mdx';\nimport C from '../src/C';\nimport raw from './raw.txt?raw';\n\n<P />\n\n<C />\n\n{raw}\n\n![i](./i.svg)",
      'docs/_p.mdx': '## Partial',
      'docs/raw.txt': 'raw',
      'docs/i.svg': '<svg width="1" height="1"/>',
      'docs/html.md': '```html\n<style>a { color: red }</style>\n```',
      'docs/php.md': '```php\n<?php echo 1; ?>\n```\n\n```css\na { color: red }\n```',
      'src/C.jsx': "import s from './c.module.css';\nexport default () => <p className={s.c}>C</p>;",
      'src/c.module.css': '.c { color: red }',
      'blog/2024-01-01-p.md': 'Post',
    },
    { footer: { lastUpdated: true }, onBrokenLinks: 'warn' },
  );
  execFileSync(process.execPath, [join(root, 'test/bench/make-pages.mjs'), join(dir, 'docs'), '24']);
  return dir;
}

test('cold and warm builds, on one thread or several, agree after random changes', async () => {
  const dir = richSite();
  const pages = () =>
    listFiles(join(dir, 'docs'))
      .filter((name) => name.includes('page-'))
      .map((name) => join(dir, 'docs', name));
  const changes = [
    (file) => appendFileSync(file, '\n## Added\n'),
    (file) => writeFileSync(file, '---\nslug: /moved\n---\n# Moved'),
    (file) => renameSync(file, file.replace('page-', 'page-renamed-')),
    (file) => rmSync(file),
  ];
  const others = [
    { 'docs/_p.mdx': '## Changed' },
    { 'docs/raw.txt': 'changed', 'docs/i.svg': '<svg width="2" height="2"/>' },
    { 'ssg.config.json': { baseUrl: '/b/', strings: { 'code.copy': 'Take' }, onBrokenLinks: 'warn' } },
  ];

  expect(await bytesOf(dir, { SSG_WORKERS: '3' })).toEqual(await cold(dir));
  for (const [round, other] of others.entries()) {
    for (const [change, index] of fc.sample(fc.tuple(fc.constantFrom(...changes), fc.nat(999)), {
      seed: round + 1,
      numRuns: 5,
    }))
      change(pages()[index % pages().length]);
    writeFiles(dir, other);
    expect(await bytesOf(dir, { SSG_WORKERS: '2' })).toEqual(await cold(dir));
  }
});

test('another folder, time zone and locale give the same bytes, with no path in them', async () => {
  const dir = richSite();
  const elsewhere = join(scratch(), 'much/deeper/folder');
  cpSync(dir, elsewhere, { recursive: true });
  const bytes = await bytesOf(dir, { TZ: 'America/Anchorage' });
  expect(await bytesOf(elsewhere, { TZ: 'Asia/Kolkata', LC_ALL: 'tr_TR.UTF-8' })).toEqual(bytes);
  for (const [file, text] of Object.entries(bytes))
    expect(
      [dir, join(root, 'packages'), join(root, 'node_modules')].filter((path) => text.includes(path)),
      file,
    ).toEqual([]);
});

test('a damaged or unwritable cache is ignored', async () => {
  const dir = richSite();
  const expected = await bytesOf(dir);
  const entries = readdirSync(cacheOf(dir)).map((name) => join(cacheOf(dir), name));
  expect(entries.length).toBeGreaterThan(20);
  cpSync(entries[0], entries[1]);
  writeFileSync(entries[2], '');
  writeFileSync(entries[3], Buffer.alloc(5000, 0xfe));
  for (const entry of entries.slice(4)) execFileSync('sed', ['-i', 's/claim/clown/', entry]);
  expect(await bytesOf(dir)).toEqual(expected);

  rmSync(cacheOf(dir), { recursive: true });
  writeFileSync(cacheOf(dir), 'a file where the folder should be');
  expect(await bytesOf(dir)).toEqual(expected);
});

test('the cache prunes itself, and --no-cache leaves it alone', async () => {
  const dir = makeSite({ 'docs/a.md': 'Text' });
  await buildIn(dir, { args: ['--no-cache'] });
  expect(readdirSync(dir)).not.toContain('node_modules');
  writeFiles(cacheOf(dir), Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`outdated${index}`, 'x'])));
  await buildIn(dir);
  expect(readdirSync(cacheOf(dir)).length).toBeLessThan(110);
});
