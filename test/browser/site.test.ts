/** This repository's own site, as its readers meet it. */
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, browserSuite, desktop, type Host, hydrated, phone } from '../support/browser.ts';
import { buildSite, eventually, heading, pathOf, scrollOf, scrollTo, settle, sidebarLink } from './support.ts';

const suite = browserSuite();
const doc = '/docs/basics/claim-management/';
const pageKinds = ['/', doc, '/docs/experimental/', '/blog/', '/blog/item-payments/', '/blog/archive/', '/404.html'];

let site: Awaited<ReturnType<typeof buildSite>>;
let host: Host;
beforeAll(async () => {
  site = await buildSite();
  host = await suite.serve(site.out);
});

const navbar = (page: Page) => page.getByRole('navigation', { name: 'Main' });
const colorMode = (page: Page) => page.locator('html').getAttribute('data-theme');
const toggleColorMode = (page: Page) => page.getByRole('button', { name: /^Switch to/ }).click();

async function chooseVersion(page: Page, label: string): Promise<void> {
  await page.getByRole('button', { name: /^Version/ }).click();
  await navbar(page).getByRole('link', { name: label, exact: true }).click();
}

/** Records the flags on `<html>` at the moment `<body>` appears, which is before anything is painted. */
async function flagsBeforePaint(page: Page): Promise<Record<string, string>> {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.body) return;
      Object.assign(window, { earlyFlags: { ...document.documentElement.dataset } });
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  return page.evaluate('earlyFlags');
}

/** Each shift with the elements that moved. */
async function layoutShifts(page: Page): Promise<string[]> {
  await settle(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ value, sources }) => `${value} ${sources.map(({ node }) => node?.className)}`);
  });
}

test.each(['/', '/404.html'])('%s does not shift while it arrives in pieces', async (path) => {
  const { page, visit } = await suite.open(await suite.serve(site.out, { pieceLength: 700 }));
  await visit(path);
  expect(await layoutShifts(page)).toEqual([]);
});

describe.each([...pageKinds, '/openapi/'])('%s', (path) => {
  test('loads cleanly from its own origin, with the hooks, no layout shift and no sideways scroll', async () => {
    const { page, visit, errors, requests } = await suite.open(host);
    await visit(path);
    for (const hook of ['main', 'h1', 'main article']) expect(await page.locator(hook).count(), hook).toBe(1);
    expect(await page.locator('nav:not([aria-label])').count()).toBe(0);
    expect(await layoutShifts(page)).toEqual([]);
    for (const width of [320, 996, 997, 2200]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), `${width}px`).toBeLessThanOrEqual(width);
    }
    expect(requests.filter((url) => !url.startsWith(`${host.origin}/`))).toEqual([]);
    expect(errors).toEqual([]);
  });
});

describe('axe', () => {
  test.each(pageKinds)('finds nothing on %s in either mode', async (path) => {
    const { page, visit } = await suite.open(host);
    await visit(path);
    expect(await axeViolations(page)).toEqual([]);
    await toggleColorMode(page);
    expect(await axeViolations(page)).toEqual([]);
  });

  test.each(['light', 'dark'])('finds nothing on a phone, or with the drawer or search open, in %s', async (mode) => {
    const { page, visit } = await suite.open(host, { viewport: phone, reducedMotion: 'reduce' });
    await visit('/docs/basics/');
    if (mode === 'dark') await toggleColorMode(page);
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Open menu' }).click();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Back to main menu' }).click();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Search' }).click();
    await page.locator('dialog input').fill('claim');
    await page.getByRole('option').first().waitFor();
    expect(await axeViolations(page)).toEqual([]);
  });
});

test("a doc's first load is within 85 kB of gzipped script and 12 kB of CSS", async () => {
  const { page, visit, requests } = await suite.open(host);
  await visit(doc);
  // A pointer that rests beside the doc's picture loads nothing more.
  await page.mouse.move(2, 600);
  await page.waitForLoadState('networkidle');
  const weight = (extension: string) =>
    requests
      .filter((url) => url.endsWith(extension))
      .reduce((sum, url) => sum + gzipSync(site.read(new URL(url).pathname)).length, 0);
  expect(weight('.js')).toBeGreaterThan(0);
  expect(weight('.js')).toBeLessThanOrEqual(85_000);
  expect(weight('.css')).toBeLessThanOrEqual(12_000);
});

test('no word is broken in the middle at 320 px', async () => {
  const { page, visit } = await suite.open(host, { viewport: { width: 320, height: 640 } });
  for (const path of ['/', '/docs/basics/feedback/', '/docs/experimental/item-grouping/']) {
    await visit(path);
    const broken = await page.evaluate(() => {
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const range = new Range();
      const words = [];
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.textContent.matchAll(/\p{L}+/gu)) {
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          if (new Set(Array.from(range.getClientRects(), ({ top }) => top)).size > 1) words.push(word);
        }
      }
      return words;
    });
    expect(broken, path).toEqual([]);
  }
});

describe('routes', () => {
  test('an unknown path shows Page Not Found in the normal layout, with search', async () => {
    const { page, visit } = await suite.open(host);
    await visit('/no/such/page/');
    await heading(page, 'Page Not Found');
    await page.getByRole('contentinfo').waitFor();
    await page.getByRole('button', { name: 'Find a page' }).click();
    await page.locator('dialog input:focus').waitFor();
  });

  test.each(['/docs/changelog/index.html', '/docs/changelog.html'])('%s shows the page', async (path) => {
    const { page, errors } = await suite.open(host);
    await page.goto(`${path}?from=mail`, { waitUntil: 'commit' });
    await heading(page, 'Changelog');
    await eventually(() => pathOf(page)).toBe('/docs/changelog/?from=mail');
    expect(await page.locator('link[rel=canonical]').getAttribute('href')).toMatch(/\/docs\/changelog\/$/);
    expect(await page.locator('meta[name=robots]').count()).toBe(0);
    // The browser itself logs the status with which the host sent 404.html.
    expect(errors.filter((error) => !error.includes('status of 404'))).toEqual([]);
  });

  test.each(['/docs/', '/v2/docs/'])('%s leads to the main doc', async (path) => {
    const { page } = await suite.open(host);
    await page.goto(path, { waitUntil: 'commit' });
    await page.waitForURL(`**${path}basics/`);
  });
});

test('the navbar and footer hold what the site configures', async () => {
  const { page, visit } = await suite.open(host);
  await visit('/');
  const link = (name: string) => navbar(page).getByRole('link', { name, exact: true });
  expect(await link('Docs Space').locator('img').count()).toBe(1);
  expect(await link('Docs').getAttribute('href')).toBe('/docs/basics/');
  expect(await link('API').getAttribute('target')).toBe('_blank');
  expect(await link('Blog').getAttribute('href')).toBe('/blog/');
  const footer = page.getByRole('contentinfo');
  expect(await footer.locator('nav a').allTextContents()).toEqual(['Imprint', 'Data protection']);
  expect(await footer.locator('time[datetime]').textContent()).toMatch(/^\d\d? [A-Z][a-z]{2} \d{4}, \d\d:\d\d$/);
});

test('search opens from the box, / and Ctrl or Cmd+K, loads only then, and gives the focus back', async () => {
  const { page, visit, requests } = await suite.open(host);
  await visit(doc);
  expect(requests.filter((url) => /search/i.test(url))).toEqual([]);
  const button = navbar(page).getByRole('button', { name: 'Search', exact: true });
  for (const key of ['Enter', '/', 'Control+k', 'Meta+k']) {
    await button.press(key);
    await page.locator('dialog input:focus').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('.ssg-search-button[aria-expanded=false]:focus').waitFor();
  }
});

test('a doc has Previous and Next, heading links, a following table of contents and a way back to the top', async () => {
  const { page, visit } = await suite.open(host);
  await visit(doc);
  const section = page.locator('article h2').nth(2);
  const hash = `#${await section.getAttribute('id')}`;
  await section.locator('a').click();
  expect(await pathOf(page)).toBe(doc + hash);
  await eventually(() => page.locator('.ssg-toc [aria-current]').getAttribute('href')).toBe(hash);
  await scrollTo(page, 100_000);
  await page.locator('.ssg-toc a').last().and(page.locator('[aria-current]')).waitFor();
  await page.getByRole('button', { name: 'Back to top' }).click();
  await eventually(() => scrollOf(page)).toBe(0);

  await page.locator('a[rel=next]').click();
  await page.locator(`a[rel=prev][href="${doc}"]`).waitFor();
});

test("the API reference's sidebar follows the scroll", async () => {
  const { page, visit } = await suite.open(host);
  await visit('/openapi/');
  await page.locator('#createClaim').evaluate((operation) => operation.scrollIntoView());
  await page.locator('.ssg-sidebar a[href$="#createClaim"][aria-current]').waitFor();
});

test('the blog lists all posts by year, with reading times and a link to the archive', async () => {
  const { page, visit } = await suite.open(host);
  await visit('/blog/');
  const posts = page.getByRole('navigation', { name: 'All posts' });
  expect(await posts.getByRole('link').count()).toBe(5);
  expect(await posts.textContent()).toMatch(/2026.*2025.*2024/);
  expect(await page.getByText(/\d min read/).count()).toBe(5);
  await page.locator('article a[href="/blog/archive/"]').click();
  await heading(page, 'Archive');
});

test('print is dark on light without the surroundings, in dark mode too', async () => {
  const { page, visit } = await suite.open(host);
  await visit(doc);
  const colors = () =>
    page.locator('html, h1, article p a').evaluateAll((all) => all.map((one) => getComputedStyle(one).color));
  await page.emulateMedia({ media: 'print' });
  const inLightMode = await colors();
  await page.emulateMedia({ media: 'screen' });
  await toggleColorMode(page);
  await page.emulateMedia({ media: 'print' });
  expect(await colors()).toEqual(inLightMode);
  expect(await page.locator('nav:visible, button:visible').count()).toBe(0);
});

describe('on a phone', () => {
  async function openDrawer(path: string) {
    const tab = await suite.open(host, { viewport: phone, reducedMotion: 'reduce' });
    await tab.visit(path);
    const hamburger = tab.page.locator('[aria-label="Open menu"]');
    await hamburger.click();
    return { ...tab, hamburger, drawer: tab.page.getByRole('dialog', { name: 'Menu' }) };
  }

  test.each([doc, '/blog/item-payments/'])(
    'the drawer opens on the sidebar of %s and holds the focus',
    async (path) => {
      const { page, drawer, hamburger } = await openDrawer(path);
      expect(await hamburger.getAttribute('aria-expanded')).toBe('true');
      expect(await drawer.locator('[aria-current=page]').getAttribute('href')).toBe(path);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
      await drawer.getByRole('button', { name: 'Back to main menu' }).click();
      await drawer.getByRole('link', { name: 'Blog', exact: true }).waitFor();
      for (const key of [...Array(8).fill('Tab'), ...Array(8).fill('Shift+Tab')]) {
        await page.keyboard.press(key);
        expect(await drawer.locator(':focus').count()).toBe(1);
      }
    },
  );

  test('the drawer closes on Escape, an outside click, navigation and widening', async () => {
    const { page, drawer, hamburger } = await openDrawer(doc);
    const ways = [
      () => page.keyboard.press('Escape'),
      () => page.mouse.click(phone.width - 5, 400),
      async () => {
        await drawer.locator('a[href="/docs/basics/feedback/"]').click();
        await heading(page, /feedback/i);
      },
    ];
    for (const close of ways) {
      await close();
      await drawer.waitFor({ state: 'hidden' });
      await hamburger.click();
      await drawer.waitFor();
    }
    await page.setViewportSize({ width: 996, height: 800 });
    await settle(page);
    expect(await drawer.isVisible()).toBe(true);
    await page.setViewportSize({ width: 997, height: 800 });
    await drawer.waitFor({ state: 'hidden' });
    expect(await hamburger.isVisible()).toBe(false);
    expect(await sidebarLink(page, doc).isVisible()).toBe(true);
  });

  test('the table of contents is folded above the text', async () => {
    const { page, visit } = await suite.open(host, { viewport: phone });
    await visit(doc);
    const toc = page.getByRole('navigation', { name: 'On this page' });
    expect(await toc.getByRole('link').count()).toBe(0);
    expect((await toc.boundingBox())?.y).toBeLessThan((await page.locator('h1').boundingBox())?.y ?? 0);
    await toc.getByRole('button', { expanded: false }).click();
    await toc.getByRole('link').first().waitFor();
  });
});

describe('what is remembered', () => {
  test('the colour mode starts light, is applied before the first paint and follows across tabs', async () => {
    const { page, visit, errors } = await suite.open(host, { colorScheme: 'dark' });
    await visit(doc);
    const other = await page.context().newPage();
    await other.goto('/blog/');
    expect(await colorMode(page)).toBe('light');
    await toggleColorMode(page);
    await eventually(() => colorMode(other)).toBe('dark');
    expect((await flagsBeforePaint(page)).theme).toBe('dark');
    await page.getByRole('button', { name: 'Switch to light mode' }).click();
    expect(await colorMode(page)).toBe('light');
    expect(errors).toEqual([]);
  });

  test('a dismissed announcement is hidden before the first paint', async () => {
    const { page, visit } = await suite.open(host);
    await visit('/');
    const bar = page.getByRole('complementary', { name: 'Announcement' });
    expect(await bar.textContent()).toContain('illustrative');
    await bar.getByRole('button', { name: 'Close' }).click();
    expect(await bar.isVisible()).toBe(false);
    expect(await flagsBeforePaint(page)).toHaveProperty('announcementDismissed');
    expect(await bar.isVisible()).toBe(false);
  });

  test('a chosen version opens the same doc, steers Docs and search elsewhere, and never redirects', async () => {
    const { page, visit, errors } = await suite.open(host);
    const docsHref = () => navbar(page).getByRole('link', { name: 'Docs', exact: true }).getAttribute('href');
    await visit(doc);
    await chooseVersion(page, 'v2');
    await page.waitForURL(`**/v2${doc}`);
    expect(await page.locator('.ssg-banner').count()).toBe(0);

    await visit('/blog/');
    await eventually(docsHref).toBe('/v2/docs/basics/');
    await page.keyboard.press('/');
    await page.locator('dialog input').fill('idempotency');
    await page.locator('dialog [href^="/v2/docs/"]').first().waitFor();
    expect(await page.locator('dialog [href^="/docs/"]').count()).toBe(0);

    await visit(doc);
    expect(await docsHref()).toBe('/docs/basics/');
    expect(await pathOf(page)).toBe(doc);
    expect(errors).toEqual([]);
  });

  test('with storage blocked everything works, without remembering', async () => {
    const { page, visit, errors } = await suite.open(host);
    await page.addInitScript(() => {
      const get = () => {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      };
      Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
    await visit(doc);
    await toggleColorMode(page);
    await page.getByRole('button', { name: 'Close' }).click();
    await chooseVersion(page, 'v2');
    await page.waitForURL(`**/v2${doc}`);
    expect(await colorMode(page)).toBe('dark');
    expect(await page.locator('.ssg-announcement').isVisible()).toBe(false);
    await page.reload();
    await hydrated(page);
    expect(await colorMode(page)).toBe('light');
    expect(errors).toEqual([]);
  });
});

test.each([phone, desktop])('without JavaScript every doc can be reached at %o', async (viewport) => {
  const { page, visit } = await suite.open(host, { viewport, javaScriptEnabled: false });
  const reached = new Set<string>();
  const stops = ['/', '/docs/basics/', '/docs/experimental/', '/v2/docs/basics/', '/v2/docs/experimental/'];
  for (const stop of stops) {
    if (stop !== '/') expect(reached).toContain(stop);
    await visit(stop);
    await page.locator('.ssg-version-switcher').focus();
    const hrefs = await page
      .locator('a:visible')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    for (const href of hrefs) reached.add(href ?? '');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);
  }
  expect(site.routes().filter((route) => route.includes('/docs/') && !reached.has(route))).toEqual([]);
});
