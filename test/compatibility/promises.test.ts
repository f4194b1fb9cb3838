/**
 * What was written for, or stored by, the release at commit 018ee46 keeps working. That release built
 * `fixtures/site`, froze its version 1.0, wrote `fixtures/output` (cut down to the marker and one file) and gave
 * the values in `fixtures/recorded.json`. Never update these to make a test pass.
 */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { browserSuite } from '../support/browser.ts';
import { buildIn, root, scratch, ssg } from '../support/site.ts';
import recorded from './fixtures/recorded.json';
import { describePages, describeShape } from './observe.mjs';

const suite = browserSuite();
const fixtures = join(root, 'test/compatibility/fixtures');
let site;

function copySite() {
  const dir = scratch();
  cpSync(join(fixtures, 'site'), dir, { recursive: true });
  return dir;
}

beforeAll(async () => {
  const dir = copySite();
  cpSync(join(fixtures, 'output'), join(dir, 'build'), { recursive: true });
  site = await buildIn(dir);
  expect(site.code, site.output).toBe(0);
});

test('the site builds with no new complaint, over the output folder of the release', () => {
  expect(site.output.match(/^(error|warning) .*/gm)).toEqual([
    expect.stringMatching(/^warning docs\/saved\/windows-1252.md.*Windows-1252/),
  ]);
  expect(site.has('earlier.txt')).toBe(false);
});

test('routes, titles, anchors, redirects and files are where they were', () => {
  expect(site.routes()).toEqual(Object.keys(recorded.pages));
  expect(describePages(site.routes(), site.page)).toEqual(recorded.pages);
  for (const [from, refresh] of Object.entries(recorded.redirects))
    expect(site.page(from).querySelector('[http-equiv="refresh"]').getAttribute('content')).toBe(refresh);
  expect(recorded.files.filter((file) => !site.has(file))).toEqual([]);
});

test.for(['utf-8-bom', 'utf-16le', 'utf-16le-bom', 'utf-16be', 'utf-16be-bom', 'windows-1252'])(
  'a page saved as %s is read whole',
  (name) => expect(site.text(`/docs/next/saved/${name}/`, '.ssg-prose p')).toBe('“Gebühr” – 5 €'),
);

test('components get their props, and the frozen version keeps its text and sidebar', () => {
  for (const [route, texts] of Object.entries({
    '/docs/next/components/': ['Own title', 'client.js', 'Folded', 'Ask the billing team', 'Handbook gold /base/x.txt'],
    '/docs/next/intro/': ['Current text', 'Edit at https://git.example.com/edit/docs/intro.md', 'On this leaf'],
    '/docs/intro/': ['Frozen text', 'All guides', 'Elsewhere', 'Own footer', 'Example Ltd'],
  })) {
    for (const text of texts) expect(site.text(route), route).toContain(text);
  }
});

test("build()'s result has lost no field, and none has another type", () => {
  const shape = new Set(describeShape(site.result));
  expect(recorded.shape.filter((line) => !shape.has(line))).toEqual([]);
});

test('another version can be frozen beside that of the release', async () => {
  const dir = copySite();
  expect((await ssg(['version', '2.0', dir])).code).toBe(0);
  const { text } = await buildIn(dir);
  expect(text('/docs/intro/')).toContain('Current text');
  expect(text('/docs/1.0/intro/')).toContain('Frozen text');
});

test("a reader's stored choices still apply", async () => {
  const host = await suite.serve(site.out, { base: '/base/' });
  const openWith = async (localStorage) => {
    const storageState = { cookies: [], origins: [{ origin: host.origin, localStorage }] };
    const { page, visit } = await suite.open(host, { storageState });
    await visit('/base/status/');
    return { page, visit, docsLink: page.getByRole('link', { name: 'Manual', exact: true }) };
  };
  const stored = Object.entries(recorded.storage).map(([name, value]) => ({ name, value }));
  for (const [storage, theme, hasBar, docs, tab] of [
    [[], 'light', true, '/base/docs/intro/', 'Linux'],
    [stored, 'dark', false, '/base/docs/next/intro/', 'macOS'],
  ]) {
    const { page, visit, docsLink } = await openWith(storage);
    expect(await page.locator('html').getAttribute('data-theme')).toBe(theme);
    expect(await page.getByText('Big news').isVisible()).toBe(hasBar);
    await expect.poll(() => docsLink.getAttribute('href'), { timeout: 30_000 }).toBe(docs);
    await visit('/base/docs/next/components/');
    await page.getByRole('tab', { name: tab, selected: true }).waitFor();
  }
});
