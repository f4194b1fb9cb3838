import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, browserSuite, type Host, hydrated, phone } from '../support/browser.ts';
import { engines } from '../support/engines.ts';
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

test('another version or locale opens at the section being read, not at the last heading link', async () => {
  const { page } = await open('/docs/guide/#first');
  await scrollTo(page, (await scrollOf(page)) + (await measure(page, '#third')) + 100);
  await page.getByRole('button', { name: /^Version/ }).click();
  await page.locator('.ssg-navbar [data-version="1.0"]').click();
  await eventually(() => pathOf(page)).toBe('/docs/1.0/old-guide/#third');

  await scrollTo(page, (await scrollOf(page)) + (await measure(page, '#second')) + 100);
  await page.getByRole('button', { name: /^Language/ }).click();
  await page.locator('.ssg-navbar a[lang=de]').click();
  await page.waitForURL('**/de/docs/1.0/old-guide/#second');
});

test('Tab through the navbar and the sidebar leaves the article where it is', async () => {
  const { page } = await open('/docs/guide/');
  await scrollTo(page, 900);
  await page.locator('.ssg-navbar .ssg-logo').evaluate((logo) => logo.focus({ preventScroll: true }));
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
  expect(await page.getByRole('alert').count()).toBe(0);
  await page.goto('/docs/missing/');
  expect(await page.getByRole('alert').count()).toBe(0);
});

describe('what the reader has chosen', () => {
  test('a stored tab is the only one ever painted, before any script has loaded', async () => {
    const { page } = await open('/docs/other/');
    await page.getByRole('tab', { name: 'Python' }).click();
    await hold(page, /\.js$/);
    await page.goto('/docs/guide/', { waitUntil: 'commit' });
    await page.locator('#third').waitFor();
    expect(await page.getByRole('tabpanel').getAttribute('aria-label')).toBe('Python');
    expect(await page.getByRole('tab', { selected: true }).textContent()).toBe('Python');
  });

  test("the home page's links lead to the preferred version, where it has the doc", async () => {
    const { page, visit } = await open('/docs/guide/');
    await page.getByRole('button', { name: /^Version/ }).click();
    await page.locator('.ssg-navbar [data-version="1.0"]').click();
    await heading(page, 'Old guide');
    const hrefs = () => page.locator('.ssg-prose p a').evaluateAll((all) => all.map((a) => a.getAttribute('href')));
    for (const goHome of [() => follow(page, '/'), () => visit('/')]) {
      await goHome();
      await eventually(hrefs).toEqual(['/docs/1.0/old-guide/#second', '/docs/other/']);
    }
  });

  test('an announcement that is closed in one tab closes in another', async () => {
    const { page } = await open('/docs/guide/');
    const other = await page.context().newPage();
    await other.goto('/docs/other/');
    await other.locator('.ssg-announcement').waitFor();
    await page.locator('.ssg-announcement button').click();
    await other.locator('.ssg-announcement').waitFor({ state: 'hidden' });
  });
});

test('a phone shows the buttons of code, and enlarges an image that is not a link', async () => {
  const { page, errors } = await open('/docs/small/', { viewport: phone, hasTouch: true, isMobile: true });
  expect(await page.getByLabel('Copy code').evaluate((button) => getComputedStyle(button).opacity)).toBe('1');

  await page.locator('h1').tap();
  const image = page.locator('[data-enlargeable]');
  expect(await image.getAttribute('alt')).toBe('The flow');
  await image.tap();
  expect((await page.locator('dialog[open] img').boundingBox())?.width).toBeGreaterThan(900);
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('dialog').getByLabel('Close').tap();
  await page.locator('.ssg-enlarged').waitFor({ state: 'detached' });

  await image.press('Enter');
  await page.getByRole('dialog', { name: 'The flow' }).press('Escape');
  await page.locator('[data-enlargeable]:focus').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  expect(errors).toEqual([]);
});

test.each(Object.entries(engines))('%s hydrates, navigates, and works the controls', async (_, launch) => {
  const browser = await launch();
  const holds = (condition: string) => eventually(() => browser.evaluate(`Boolean(${condition})`)).toBe(true);
  const has = (selector: string) => holds(`document.querySelector(${JSON.stringify(selector)})`);
  const shows = (title: string) => holds(`document.querySelector('h1')?.textContent === '${title}'`);

  await browser.visit(`${host.origin}/docs/guide/`);
  await has('html[data-hydrated]');
  await browser.evaluate(
    `void (window.errors = [], window.onerror = window.onunhandledrejection = (e) => window.errors.push(String(e)))`,
  );
  await browser.click('[role=tab][data-value=py]');
  await has('[role=tabpanel][data-value=py]:not([hidden])');
  await browser.click('.ssg-navbar [aria-label="Switch to dark mode"]');
  await has('html[data-theme=dark]');

  const top = `document.getElementById('third').getBoundingClientRect().top`;
  await browser.evaluate(`scrollBy(0, ${top} - 200)`);
  await browser.click('[aria-label="Open menu"]');
  await browser.click('dialog[open] a[href="/docs/other/"]');
  await shows('Other');
  await holds(`!document.querySelector('dialog[open]') && scrollY === 0`);
  await has('[role=tabpanel][data-value=py]:not([hidden])');
  await browser.evaluate('history.back()');
  await shows('Guide');
  await holds(`Math.abs(${top} - 200) < 2`);

  await browser.click('.ssg-search-button');
  await has('dialog[open] input');
  await browser.type('dialog[open] input', 'zebra');
  await has('dialog[open] [role=option]');
  await browser.click('dialog[open] [role=option]');
  await shows('Internationalization');
  // A full load would have taken the list away.
  expect(await browser.evaluate('window.errors')).toEqual([]);
});
