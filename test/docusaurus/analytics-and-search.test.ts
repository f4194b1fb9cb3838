import { expect, test } from 'vitest';
import { browserSuite } from '../support/browser.ts';
import { buildByCommand, makeSite } from '../support/site.ts';

const suite = browserSuite();

test("Algolia's page opens the search, and gtag hears of the navigation from it", async () => {
  const files = {
    'docusaurus.config.js': `export default { title: 'Kiln', url: 'https://example.com',
      presets: [['classic', { gtag: { trackingID: 'G-1' } }]], themeConfig: { algolia: { appId: 'a' } } };`,
    'docs/a.md': '# Glazes',
  };
  const site = await buildByCommand(makeSite(files, null));
  expect(site.code, site.output).toBe(0);
  const host = await suite.serve(site.out);
  const { page, visit } = await suite.open(host);
  await page.route(
    (url) => url.origin !== host.origin,
    (route) => route.abort(),
  );
  await visit('/search/?q=glazes');
  await page.getByRole('option', { name: /Glazes/ }).click();
  const listCalls = () => page.evaluate(() => globalThis.dataLayer.slice(1).map((call) => [...call].slice(0, 3)));
  await expect.poll(listCalls, { timeout: 15_000 }).toEqual([
    ['config', 'G-1', {}],
    ['set', 'page_path', '/docs/a'],
    ['event', 'page_view'],
  ]);
});
