import { beforeAll, expect, test } from 'vitest';
import { indexPage } from '../../packages/ssg/src/files/search/entry.ts';
import { browserSuite, type Host } from '../support/browser.ts';
import { build } from '../support/site.ts';
import { ask, openSearch, options } from './dialog.ts';

const suite = browserSuite();
const operation = (operationId: string, summary: string) => ({
  operationId,
  summary,
  tags: ['Parcels'],
  responses: { 200: { description: 'Done' } },
});
const api = {
  openapi: '3.1.0',
  info: { title: 'Shipping', version: '1' },
  paths: {
    '/v1/parcels': { get: operation('listParcels', 'List parcels'), post: operation('postOne', 'Send a parcel') },
    '/v1/parcels/labels': { get: operation('fetchSticker', 'Print the address') },
  },
};
let host: Host;

beforeAll(async () => {
  const files = {
    'docs/guide.md': '# Guide\n\n## One\n\nA walrus.\n\n## Two\n\nAnother walrus, and a narwhal.',
    'versioned_docs/version-1/guide.md': '# Guide\n\nAn old walrus, and a mammoth.',
    'versions.json': ['1'],
    'blog/2025-01-02-news.md': '---\nslug: news\ntags: [sea]\n---\n\n# News\n\nA walrus was seen.',
    'src/pages/about.md': '# About\n\nWe like the walrus.',
    'api.json': api,
  };
  const site = await build(files, { openapi: { path: 'api.json' } });
  expect(site.code, site.output).toBe(0);
  host = await suite.serve(site.out);
});

async function searchFrom(path: string) {
  const { page, visit } = await suite.open(host);
  await visit(path);
  await openSearch(page);
  return page;
}

test('results cover the version being read, the blog and pages, each once', async () => {
  const page = await searchFrom('/docs/next/guide/');
  expect((await ask(page, 'walrus')).sort()).toEqual(['/about/', '/blog/news/', '/docs/next/guide/#one']);
  expect(await ask(page, 'walrus narwhal')).toContain('/docs/next/guide/#two');
  expect(await options(page).first().locator('.ssg-search-context').textContent()).toBe('Version: Next');
  expect(await ask(page, 'mammoth')).toEqual([]);
});

test('outside the docs, the last version is searched until another is preferred', async () => {
  const page = await searchFrom('/blog/news/');
  expect(await ask(page, 'mammoth narwhal')).toEqual(['/docs/guide/']);

  await page.goto('/docs/guide/');
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
  await page.getByRole('button', { name: /Version/ }).click();
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await page.getByRole('link', { name: 'Blog', exact: true }).click();
  await page.waitForURL('**/blog/');
  await openSearch(page);
  expect(await ask(page, 'mammoth narwhal')).toEqual(['/docs/next/guide/#two']);
});

test('each operation is a result, found by summary, path and id', async () => {
  const page = await searchFrom('/openapi/');
  expect((await ask(page, 'parcels')).length).toBeGreaterThanOrEqual(3);
  const titles = {
    'print the address': 'Print the address',
    '/v1/parcels/labels': 'Print the address',
    fetchSticker: 'Print the address',
    'POST /v1/parcels': 'Send a parcel',
    'GET /v1/parcels': 'List parcels',
    'send parcel endpoint': 'Send a parcel',
    'sned parcel': 'Send a parcel',
  };
  for (const [query, title] of Object.entries(titles)) {
    const [href = ''] = await ask(page, query);
    const id = decodeURIComponent(href.replace('/openapi/#', ''));
    expect(await page.locator(`[id="${id}"]`).textContent(), query).toBe(title);
  }
});

test("a page's entry is the same whichever pages were indexed before it", () => {
  const pages = Array.from({ length: 300 }, (_, n) => ({
    href: `/${n}/`,
    title: `Page ${n}`,
    context: '',
    outline: [`word${n} Ärger`, { id: 'more', heading: `Zebra${n % 7}`, level: 2 }, `zebra${n % 11} `.repeat(30)],
  }));
  expect(pages.toReversed().map(indexPage).toReversed()).toEqual(pages.map(indexPage));
});
