import { beforeAll, expect, test } from 'vitest';
import { axeViolations, browserSuite, hydrated, phone } from '../support/browser.ts';
import { build } from '../support/site.ts';

const suite = browserSuite();
const translate = (locale) => `i18n/${locale}/docusaurus-plugin-content-docs/current`;
let host;

beforeAll(async () => {
  const site = await build(
    {
      'docs/claims.md': '# Claims\n\n## Deadline\n\nAn invoice is due in ten days.',
      'docs/fees.md': '# Fees\n\nFees are fixed.',
      [`${translate('de')}/claims.md`]: '---\nslug: forderungen\n---\n# Forderungen\n\n## Fälligkeit\n\nEine Rechnung.',
      [`${translate('ar')}/claims.md`]:
        '# المطالبات\n\n## الموعد\n\n:::tip\nادفع مبكرًا.\n:::\n\n| أ | ب |\n|---|---|\n| 1 | 2 |\n\n```sh\npay --now\n```',
    },
    { baseUrl: '/site/', i18n: { locales: ['en', 'de', 'ar'] } },
  );
  expect(site.output).toBe('');
  host = await suite.serve(site.out, { base: '/site/' });
});

test('the switcher keeps the page, the query, the heading and the colour mode', async () => {
  const { page, visit, errors } = await suite.open(host);
  async function switchTo(name, path) {
    await page.locator('.ssg-locale-switcher').click();
    await page.getByRole('link', { name }).click();
    await page.waitForURL(host.origin + path);
    await hydrated(page);
  }
  await visit('/site/docs/claims/?a=1#deadline');
  await page.getByRole('button', { name: 'Switch to dark mode' }).click();
  await switchTo('Deutsch', '/site/de/docs/forderungen/?a=1#deadline');
  expect(await page.locator('html[lang=de][data-theme=dark] h2 > :target').count()).toBe(1);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['ssg:/site/:theme']);

  await page.locator('h2 > .ssg-anchor').click();
  await page.waitForURL(/#f%C3%A4lligkeit$/);
  await switchTo('English', '/site/docs/claims/?a=1#deadline');
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
  expect(errors).toEqual([]);
});

test.for([
  ['/site/docs/fees/', 'invoice', 'Rechnung', '/site/docs/claims/'],
  ['/site/de/docs/fees/', 'Rechnung', 'invoice', '/site/de/docs/forderungen/'],
])('search from %s stays in its locale', async ([path, own, foreign, found]) => {
  const { page, visit } = await suite.open(host);
  await visit(path);
  await page.locator('.ssg-search-button').click();
  const results = page.locator('dialog a[role="option"]');
  await page.getByRole('combobox').fill(own);
  await results.waitFor();
  expect(await results.getAttribute('href')).toContain(found);
  await page.getByRole('combobox').fill(foreign);
  await page.getByRole('dialog').getByText(foreign).first().waitFor();
  expect(await results.count()).toBe(0);
});

test('right-to-left pages, translated or not, have no axe violation', async () => {
  const { page, visit, errors } = await suite.open(host);
  await visit('/site/ar/docs/claims/');
  const [sidebar, article] = await Promise.all(
    ['.ssg-sidebar', 'article'].map((part) => page.locator(part).boundingBox()),
  );
  expect(sidebar.x).toBeGreaterThan(article.x);
  expect(await axeViolations(page)).toEqual([]);

  await page.setViewportSize(phone);
  await visit('/site/ar/docs/fees/');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(phone.width);
  expect(await axeViolations(page)).toEqual([]);
  expect(errors).toEqual([]);
});
