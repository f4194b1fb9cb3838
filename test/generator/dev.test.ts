import { execFileSync } from 'node:child_process';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { browserSuite } from '../support/browser.ts';
import { PATIENT, startServer } from '../support/server.ts';
import { makeSite, writeFiles } from '../support/site.ts';

const suite = browserSuite();
const long = (word) => `# Long\n\n${'A paragraph.\n\n'.repeat(150)}${word}\n`;

async function openDev(files, config, path = '/docs/a/', args = undefined) {
  const dir = makeSite(files, config);
  const server = await startServer('dev', dir, args);
  const tab = await suite.open(server);
  const connected = tab.page.waitForResponse(/__ssg\/problems/);
  await tab.visit(path);
  await connected;
  const shows = (selector, text) =>
    tab.page.locator(selector, { hasText: text }).first().waitFor({ state: 'attached' });
  return { ...tab, dir, server, shows, save: (changed) => writeFiles(dir, changed) };
}

test('a save updates the page in place, however the editor writes it', async () => {
  const { page, dir, shows, save, loads, errors } = await openDev({ 'docs/a.md': long('first') });
  const file = join(dir, 'docs/a.md');
  await page.evaluate(() => scrollTo({ top: 1500, behavior: 'instant' }));

  save({ 'docs/a.md': long('plain save') });
  await shows('article', 'plain save');
  writeFileSync(`${file}.tmp`, long('atomic save'));
  renameSync(`${file}.tmp`, file);
  await shows('article', 'atomic save');
  rmSync(file);
  writeFileSync(file, long('removed and added'));
  await shows('article', 'removed and added');
  for (let count = 1; count <= 20; count++) writeFileSync(file, long(`burst ${count}`));
  await shows('article', 'burst 20');

  expect(await page.evaluate(() => scrollY)).toBe(1500);
  expect(loads).toHaveLength(1);
  expect(errors).toEqual([]);
});

test('files, sidebars, versions, config, styles, static files and the API take effect without a restart', async () => {
  const api = (summary) => ({
    openapi: '3.1.0',
    info: { title: 'API', version: '1' },
    paths: { '/x': { get: { summary, responses: { 200: { description: 'OK' } } } } },
  });
  const config = { customCss: 'own.css', openapi: { path: 'api.json' } };
  const { page, dir, server, shows, save } = await openDev(
    { 'docs/a.md': '# A', 'own.css': '', 'api.json': api('Before') },
    config,
  );
  const served = (path) => expect.poll(async () => (await server.ask(path)).body, PATIENT);

  save({ 'docs/new/b.md': '# Added' });
  await shows('nav', 'Added');
  renameSync(join(dir, 'docs/new/b.md'), join(dir, 'docs/new/c.md'));
  await shows('a[href="/docs/new/c/"]', 'Added');
  rmSync(join(dir, 'docs/new'), { recursive: true });
  await page.locator('a[href="/docs/new/c/"]').first().waitFor({ state: 'detached' });

  for (const label of ['Own group', 'Renamed group']) {
    save({ 'sidebars.ts': `export default { main: [{ '${label}': ['a'] }] };` });
    await shows('nav', label);
  }
  save({ 'ssg.config.json': { ...config, title: 'Retitled' } });
  await shows('nav', 'Retitled');
  save({ 'own.css': 'h1 { color: rgb(1, 2, 3) }' });
  await page.waitForFunction(() => getComputedStyle(document.querySelector('h1')).color === 'rgb(1, 2, 3)');
  save({ 'versioned_docs/version-1/a.md': '# Frozen', 'versions.json': ['1'] });
  await shows('h1', 'Frozen');

  save({ 'static/note.txt': 'static text', 'api.json': api('After') });
  await served('/note.txt').toBe('static text');
  await served('/openapi/').toContain('After');
});

test('a branch switch works', async () => {
  const { dir, shows, save } = await openDev({ 'docs/a.md': '# On main', 'docs/old/x.md': '# Only on main' });
  const git = (command) =>
    execFileSync('sh', ['-c', `git -c user.name=T -c user.email=t@example.com ${command}`], {
      cwd: dir,
      stdio: 'ignore',
    });
  for (const command of ['init -b main', 'add .', 'commit -m a', 'checkout -b other', 'rm -r docs']) git(command);
  save({ 'docs/a.md': '# On other' });
  for (const command of ['add .', 'commit -m b']) git(command);
  await shows('h1', 'On other');
  git('checkout main');
  await shows('nav', 'Only on main');
  save({ 'docs/old/x.md': '# Still watched' });
  await shows('nav', 'Still watched');
});

test('components and partials update, and islands work', async () => {
  const counter = (label) =>
    `import { useState } from 'react';\nexport default function C() { const [n, set] = useState(0); return <button id="c" onClick={() => set(n + 1)}>${label} {n}</button>; }`;
  const { page, shows, save } = await openDev({
    'docs/a.mdx': "import C from '../src/C';\nimport P from './_p.md';\n\n<C />\n\n<P />",
    'docs/_p.md': 'one',
    'src/C.jsx': counter('Old'),
  });
  save({ 'docs/_p.md': 'changed partial' });
  await shows('article', 'changed partial');
  save({ 'src/C.jsx': counter('New') });
  await shows('#c', 'New 0');
  await expect.poll(() => page.click('#c').then(() => page.textContent('#c')), PATIENT).toMatch(/New [1-9]/);
});

test('an error shows in the terminal and an overlay, and goes with the next good save', async () => {
  const { page, server, shows, save } = await openDev({ 'docs/a.mdx': '# Good', 'docs/b.md': '## Here' });
  const overlay = page.locator('#ssg-overlay');
  for (const [broken, place, mended] of [
    [{ 'docs/a.mdx': '# Good\n\n{1 +}' }, 'docs/a.mdx:3', { 'docs/a.mdx': '# Mended' }],
    [{ 'docs/a.mdx': '---\ndraft: maybe\n---' }, 'docs/a.mdx:2', { 'docs/a.mdx': '# Mended' }],
    [{ 'ssg.config.json': '{\n"titel": 1}' }, 'ssg.config.json:2', { 'ssg.config.json': {} }],
  ]) {
    save(broken);
    await shows('#ssg-overlay [role="alert"]', place);
    await expect.poll(server.output, PATIENT).toContain(`error ${place}`);
    save(mended);
    await overlay.waitFor({ state: 'detached' });
    await shows('h1', 'Mended');
  }

  save({ 'docs/a.mdx': '# Linked\n\n[x](/gone) [y](./b.md#nope)' });
  await shows('h1', 'Linked');
  await shows('#ssg-overlay [role="status"]', /Broken anchor.*Broken link/s);

  save({ 'docs/a.mdx': '<Nope />' });
  await shows('#ssg-overlay', 'Nope');
  await page.reload();
  await shows('#ssg-overlay', 'Nope');
  save({ 'docs/a.mdx': '# Back' });
  await shows('h1', 'Back');
});

test('drafts show as such, search works, and polling sees changes', async () => {
  const { page, shows, save } = await openDev(
    { 'docs/a.md': '---\ndraft: true\n---\nText', 'docs/b.md': '# Other\n\nZebrafish' },
    {},
    '/docs/a/',
    ['--port', '0', '--poll'],
  );
  await shows('article', 'This page is a draft');
  await page.keyboard.press('/');
  await page.getByRole('combobox').fill('zebrafish');
  await shows('[role="option"]', 'Other');
  save({ 'docs/a.md': 'Polled' });
  await shows('article', 'Polled');
});
