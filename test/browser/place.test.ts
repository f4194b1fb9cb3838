import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { browserSuite, type Host, hydrated, phone } from '../support/browser.ts';
import { buildReaderSite } from './reader-site.ts';
import { eventually, follow, heading, hold, pathOf, scrollOf, scrollTo, settle, sidebarLink } from './support.ts';

const suite = browserSuite();
let host: Host;
beforeAll(async () => {
  host = await suite.serve((await buildReaderSite()).out);
});

async function open(path: string, options = {}) {
  const tab = await suite.open(host, options);
  await tab.visit(path);
  return tab;
}

const measure = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => Math.round(element.getBoundingClientRect().top));

/** Scrolls an element to near the top. Returns a check that it is there again. */
async function readAt(page: Page, selector: string) {
  for (const _ of ['estimated', 'laid out'])
    await scrollTo(page, (await scrollOf(page)) + (await measure(page, selector)) - 130);
  const top = await measure(page, selector);
  return async () => {
    await eventually(async () => Math.abs((await measure(page, selector)) - top)).toBeLessThan(2);
    await settle(page);
    expect(Math.abs((await measure(page, selector)) - top)).toBeLessThan(2);
  };
}

async function goToOther(page: Page) {
  await follow(page, '/docs/other/');
  await heading(page, 'Other');
}

describe('Back', () => {
  test('unfolds the contents list and the folds again, as does a reload', async () => {
    const { page, errors } = await open('/docs/guide/', { viewport: phone });
    await page.locator('.ssg-toc > button').click();
    await page.locator('summary').click();
    const isThere = await readAt(page, '#third');
    await goToOther(page);
    for (const comeBack of [() => page.goBack(), () => page.reload()]) {
      await comeBack();
      await isThere();
      expect(await page.locator('.ssg-toc > [aria-expanded=true], details[open]').count()).toBe(2);
    }
    expect(errors).toEqual([]);
  });

  test('keeps the text in place under a tab that was chosen on another page', async () => {
    const { page } = await open('/docs/guide/');
    const isThere = await readAt(page, '#third');
    await goToOther(page);
    await page.getByRole('tab', { name: 'Python' }).click();
    await page.goBack();
    await isThere();
    expect(await page.getByRole('tab', { selected: true }).textContent()).toBe('Python');
  });

  test.each(['a load', 'a link'])('opens the fields of a reference that was reached by %s', async (way) => {
    const { page } = await open(way === 'a load' ? '/openapi/' : '/docs/guide/');
    if (way === 'a link') await follow(page, '/openapi/');
    const folded = '.ssg-api-entry:has(#make-thing-12) details:not([open]) > summary';
    await page.locator(folded).first().click();
    const opened = await page.locator('details[open]').count();
    const isThere = await readAt(page, '.ssg-api-entry:has(#make-thing-12) :text("inner_9") >> nth=0');
    await goToOther(page);
    await page.goBack();
    await isThere();
    expect(await page.locator('details[open]').count()).toBeGreaterThanOrEqual(opened);
  });

  test('and Forward keep each place past a reload and another site', async () => {
    const { page } = await open('/docs/guide/');
    const isInGuide = await readAt(page, '#second');
    await goToOther(page);
    const isInOther = await readAt(page, '#third');
    await page.goBack();
    await isInGuide();
    await page.reload();
    await hydrated(page);
    await isInGuide();
    await page.goForward();
    await heading(page, 'Other');
    await isInOther();
    await page.goto('/llms.txt');
    await page.goBack();
    await hydrated(page);
    await isInOther();
    await page.goBack();
    await heading(page, 'Guide');
    await isInGuide();
  });

  test('to an address that has no page shows the not-found page', async () => {
    const { page } = await open('/nowhere/');
    await goToOther(page);
    await page.reload();
    await hydrated(page);
    await page.goBack();
    await heading(page, 'Page Not Found');
    expect(await pathOf(page)).toBe('/nowhere/');
  });
});

test('another version opens at the section being read, not at the last heading link', async () => {
  const { page } = await open('/docs/guide/#first');
  await scrollTo(page, (await scrollOf(page)) + (await measure(page, '#third')) + 100);
  await page.locator('.ssg-navbar .ssg-version-switcher > button').click();
  await page.locator('.ssg-navbar [data-version="1.0"]').click();
  await eventually(() => pathOf(page)).toBe('/docs/1.0/old-guide/#third');
});

test('Tab through the navbar and the sidebar leaves the article where it is', async () => {
  const { page } = await open('/docs/guide/');
  await scrollTo(page, 900);
  await page.locator('#ssg-top').evaluate((top) => top.focus({ preventScroll: true }));
  while (!(await sidebarLink(page, '/docs/other/').evaluate((link) => link.matches(':focus')))) {
    await page.keyboard.press('Tab');
    await settle(page);
    expect(await scrollOf(page), await page.locator(':focus').evaluate((stop) => stop.outerHTML)).toBe(900);
  }
});

test('a link whose prefetch never answers ends in Retry, which works', async () => {
  const { page, visit, loads } = await suite.open(host);
  await page.clock.install();
  await visit('/docs/other/');
  const network = await hold(page, '**/docs/guide/');
  await sidebarLink(page, '/docs/guide/').click();
  await network.arrived();
  await page.clock.fastForward(10_000);
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  await network.release();
  await page.getByRole('button', { name: 'Retry' }).click();
  await heading(page, 'Guide');
  await page.goBack();
  await heading(page, 'Other');
  expect(loads).toHaveLength(1);
});

test('an address with .html leads to its page unseen, and failed scripts are not blamed on the base URL', async () => {
  const { page } = await suite.open(host);
  await page.route('**/*.js', (route) => route.abort());
  const network = await hold(page, /\/docs\/guide\/(\?|$)/);
  await page.goto('/docs/guide.html?a=1#second');
  await network.arrived();
  expect(await page.locator('h1').isVisible()).toBe(false);
  await network.release();
  await heading(page, 'Guide');
  expect(await pathOf(page)).toBe('/docs/guide/?a=1#second');

  await page.goto('/docs/missing.html');
  await heading(page, 'Page Not Found');
  await page.goto('/docs/missing/');
  expect(await page.getByRole('alert').count()).toBe(0);
});
