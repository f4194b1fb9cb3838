/** Work whose inputs are unchanged is not done again. That the result is still right is in same-bytes.test.ts. */
import { execFileSync } from 'node:child_process';
import { appendFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildByCommand, listFiles, makeSite, writeFiles } from '../support/site.ts';

const NONE = { compile: 0, page: 0, index: 0 };
const ONE_PAGE = { compile: 1, page: 1, index: 1 };

const makePages = (folder) =>
  Object.fromEntries(['a', 'b', 'c'].map((name) => [`${folder}/${name}.md`, `# Page ${name}\n\nIn ${folder}.\n`]));
const FILES = { ...makePages('docs'), ...makePages('versioned_docs/version-1.0'), 'versions.json': ['1.0'] };

async function buildCounting(dir) {
  const site = await buildByCommand(dir, { env: { SSG_TIMINGS: '1', SOURCE_DATE_EPOCH: '' } });
  expect(site.code, site.output).toBe(0);
  const line = /^Jobs run: compile (\d+), page (\d+), index (\d+)$/m.exec(site.output);
  expect(line, site.output).not.toBeNull();
  const [compile, page, index] = line.slice(1).map(Number);
  return { ...site, jobs: { compile, page, index } };
}

/** Builds a site once, which has to do all the work. */
async function warmUp(dir, compile = 6) {
  const site = await buildCounting(dir);
  expect(site.jobs).toMatchObject({ compile, index: 2 });
  expect(site.jobs.page).toBeGreaterThanOrEqual(6);
  return site;
}

test('with no change, nothing is done again', async () => {
  const { dir } = await warmUp(makeSite(FILES));
  expect((await buildCounting(dir)).jobs).toEqual(NONE);
});

test.for([
  ['docs/b.md', '/docs/next/b/'],
  ['versioned_docs/version-1.0/b.md', '/docs/b/'],
])("an edit of %s redoes that page and its version's index, and not the other's", async ([file, route]) => {
  const { dir } = await warmUp(makeSite(FILES));
  appendFileSync(join(dir, file), '\nAn afterthought.\n');
  const site = await buildCounting(dir);
  expect(site.jobs).toEqual(ONE_PAGE);
  expect(site.text(route)).toContain('An afterthought.');
});

test('a new commit changes the time in the footer, and redoes nothing', async () => {
  const dir = makeSite(FILES, { footer: { lastUpdated: true } });
  const settings = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  const commit = (date) =>
    execFileSync('git', [...settings, 'commit', '--allow-empty', '--message', 'Change'], {
      cwd: dir,
      env: { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date },
    });
  execFileSync('git', ['init', '--quiet'], { cwd: dir });
  execFileSync('git', ['add', '.'], { cwd: dir });
  commit('2025-03-01T10:00:00Z');
  expect((await warmUp(dir)).text('/docs/a/', 'footer time')).toBe('1 Mar 2025, 10:00');

  writeFiles(dir, { 'notes.txt': 'Not a page' });
  execFileSync('git', ['add', 'notes.txt'], { cwd: dir });
  commit('2025-04-02T11:30:00Z');
  const site = await buildCounting(dir);
  expect(site.jobs).toEqual(NONE);
  expect(site.text('/docs/a/', 'footer time')).toBe('2 Apr 2025, 11:30');
});

test("as in CI, with the cache restored, the output gone and every file's time new", async () => {
  const { dir, out, bytes } = await warmUp(makeSite(FILES));
  const expected = bytes();
  rmSync(out, { recursive: true });
  const later = new Date(Date.now() + 60_000);
  for (const file of listFiles(dir)) utimesSync(join(dir, file), later, later);
  const site = await buildCounting(dir);
  expect(site.jobs).toEqual(NONE);
  expect(site.bytes()).toEqual(expected);
});

test('pages that a remark plugin touches are reused too', async () => {
  const config = `
    const sign = ({ value }) => (tree) => { tree.children.push({ type: 'paragraph', children: [{ type: 'text', value }] }); };
    export default { markdown: { remarkPlugins: [[sign, { value: 'Signed' }]] } };`;
  // The plugin also sees each title by itself, for the menus.
  const { dir } = await warmUp(makeSite({ ...FILES, 'ssg.config.mjs': config }, null), 12);
  const site = await buildCounting(dir);
  expect(site.jobs).toEqual(NONE);
  expect(site.text('/docs/a/')).toContain('Signed');

  appendFileSync(join(dir, 'docs/b.md'), '\nAn afterthought.\n');
  expect((await buildCounting(dir)).jobs).toEqual(ONE_PAGE);
});
