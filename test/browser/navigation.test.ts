import { beforeAll, describe, expect, test } from 'vitest';
import { browserSuite, type Host, hydrated } from '../support/browser.ts';
import {
  buildFixture,
  eventually,
  follow,
  heading,
  hold,
  paragraphs,
  pathOf,
  scrollOf,
  scrollTo,
  settle,
  sidebarLink,
} from './support.ts';

const suite = browserSuite();
const longDoc = (title: string) =>
  `---\ndescription: About ${title}\n---\n# ${title}\n\n## First\n\n${paragraphs(40)}## Größe\n\n${paragraphs(40)}`;
const filler = Array.from({ length: 40 }, (_, index) => `filler-${index}`);
const files = {
  'docs/a.md': longDoc('Alpha'),
  'docs/b.md': longDoc('Beta'),
  'docs/c.md': longDoc('Gamma'),
  'docs/inner.md': '# Inner',
  'docs/script.md': '# Script\n\n<script>window.ranInline = true</script>',
  ...Object.fromEntries(filler.map((id) => [`docs/${id}.md`, `# ${id}`])),
  'sidebars.json': { main: ['a', 'b', { type: 'category', label: 'Group', items: ['inner'] }, ...filler, 'c'] },
  'static/notes.txt': 'Plain notes',
  'static/plain/index.html': '<h1>Not ours</h1>',
};
const config = { redirects: [{ from: '/old/', to: '/docs/b/' }] };

let host: Host;
beforeAll(async () => {
  host = await suite.serve((await buildFixture(files, config)).out);
});

async function openAlpha() {
  const tab = await suite.open(host);
  await tab.visit('/docs/a/');
  return tab;
}

describe('following a link', () => {
  test('swaps the page, its head, the scroll position and the focus without a full load', async () => {
    const { page, loads, errors } = await openAlpha();
    await scrollTo(page, 900);
    await sidebarLink(page, '/docs/b/').click();
    await heading(page, 'Beta');

    expect(await pathOf(page)).toBe('/docs/b/');
    expect(await scrollOf(page)).toBe(0);
    expect(await page.title()).toContain('Beta');
    expect(await page.locator('#ssg-announcer').textContent()).toBe(await page.title());
    expect(await page.locator('link[rel=canonical]').getAttribute('href')).toBe('https://docs.example.com/docs/b/');
    expect(await page.locator('meta[name=description]').getAttribute('content')).toBe('About Beta');
    expect(await page.locator('meta[property="og:title"]').getAttribute('content')).toContain('Beta');
    expect((await page.locator('[type="application/ld+json"]').allTextContents()).join()).not.toContain('Alpha');
    expect(await sidebarLink(page, '/docs/b/').getAttribute('aria-current')).toBe('page');

    await page.keyboard.press('Tab');
    expect(await page.locator(':focus').textContent()).toBe('Skip to main content');
    await page.keyboard.press('Enter');
    await page.locator('article:focus').waitFor();
    expect(loads).toHaveLength(1);
    expect(errors).toEqual([]);
  });

  test('lands on the hash target, clear of the navbar', async () => {
    const { page } = await openAlpha();
    await follow(page, '/docs/b/#größe');
    await heading(page, 'Beta');
    const navbar = await page.locator('.ssg-navbar').boundingBox();
    const target = await page.locator('#größe').boundingBox();
    expect(navbar?.y).toBe(0);
    expect(target?.y).toBeGreaterThan(navbar?.height ?? 0);
    expect(target?.y).toBeLessThan(120);
  });

  test('Back and Forward restore the scroll position, across hash links and a reload', async () => {
    const { page } = await openAlpha();
    await scrollTo(page, 700);
    await follow(page, '/docs/b/');
    await heading(page, 'Beta');
    await scrollTo(page, 300);
    await page.locator('.ssg-toc a', { hasText: 'Größe' }).click();
    await eventually(() => scrollOf(page)).toBeGreaterThan(1000);

    await page.goBack();
    await eventually(() => scrollOf(page)).toBe(300);
    await page.goBack();
    await heading(page, 'Alpha');
    expect(await scrollOf(page)).toBe(700);
    await page.goForward();
    await heading(page, 'Beta');
    expect(await scrollOf(page)).toBe(300);

    await scrollTo(page, 450);
    await page.reload();
    await hydrated(page);
    await eventually(() => scrollOf(page)).toBe(450);
    await page.goBack();
    await heading(page, 'Alpha');
    await eventually(() => scrollOf(page)).toBe(700);
  });

  test('the sidebar keeps its scroll position and open categories', async () => {
    const { page } = await openAlpha();
    const group = page.getByRole('button', { name: 'Group' });
    const sidebarScroll = () => page.locator('.ssg-menu').evaluate((menu) => menu.scrollTop);
    await group.press('Space');
    await sidebarLink(page, '/docs/c/').scrollIntoViewIfNeeded();
    const before = await sidebarScroll();
    await sidebarLink(page, '/docs/c/').click();
    await heading(page, 'Gamma');
    expect(before).toBeGreaterThan(0);
    expect(await sidebarScroll()).toBe(before);
    expect(await group.getAttribute('aria-expanded')).toBe('true');
  });

  test('of two quick clicks the later wins', async () => {
    const { page } = await openAlpha();
    const slow = await hold(page, '**/docs/inner/');
    await follow(page, '/docs/inner/');
    await follow(page, '/docs/c/');
    await heading(page, 'Gamma');
    await Promise.all([page.waitForEvent('requestfinished', (sent) => sent.url().includes('inner')), slow.release()]);
    await settle(page);
    expect(await page.locator('h1').textContent()).toBe('Gamma');
    expect(await pathOf(page)).toBe('/docs/c/');
  });

  test('files, redirects, foreign pages and pages with a script get a normal load', async () => {
    const { page, visit } = await openAlpha();
    await follow(page, '/docs/script/');
    await page.waitForFunction('window.ranInline');
    for (const [href, text] of Object.entries({
      '/old/': 'Beta',
      '/plain/': 'Not ours',
      '/notes.txt': 'Plain notes',
    })) {
      await visit('/docs/a/');
      await follow(page, href);
      await page.locator('h1, pre').getByText(text).waitFor();
    }
  });
});

describe('prefetching', () => {
  test('fetches on hover, focus and touch, and the next page when idle, each once', async () => {
    const { page, requests } = await openAlpha();
    const count = (path: string) => requests.filter((url) => url === host.origin + path).length;
    await eventually(() => count('/docs/b/')).toBe(1);
    await sidebarLink(page, '/docs/filler-1/').focus();
    await sidebarLink(page, '/docs/filler-2/').dispatchEvent('touchstart');
    await sidebarLink(page, '/docs/filler-3/').hover();
    await eventually(() => [1, 2, 3].map((index) => count(`/docs/filler-${index}/`))).toEqual([1, 1, 1]);
    await sidebarLink(page, '/docs/filler-3/').click();
    await heading(page, 'filler-3');
    expect(count('/docs/filler-3/')).toBe(1);
  });

  test.each([{ effectiveType: '2g' }, { effectiveType: 'slow-2g' }, { saveData: true }])(
    'is off on %o',
    async (value) => {
      const { page, visit, requests } = await suite.open(host);
      await page.addInitScript(
        (connection) => Object.defineProperty(navigator, 'connection', { value: connection }),
        value,
      );
      await visit('/docs/a/');
      await sidebarLink(page, '/docs/filler-1/').hover();
      await sidebarLink(page, '/docs/filler-2/').focus();
      await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 })));
      await follow(page, '/docs/c/');
      await heading(page, 'Gamma');
      expect(requests.filter((url) => url.endsWith('/'))).toEqual([`${host.origin}/docs/a/`, `${host.origin}/docs/c/`]);
    },
  );

  test('forgets a failure', async () => {
    const { page, loads } = await openAlpha();
    const network = await hold(page, '**/docs/filler-1/');
    await sidebarLink(page, '/docs/filler-1/').hover();
    await network.arrived();
    await Promise.all([page.waitForEvent('requestfailed'), network.refuse()]);
    await network.release();
    await settle(page);
    await sidebarLink(page, '/docs/filler-1/').click();
    await heading(page, 'filler-1');
    expect(loads).toHaveLength(1);
  });
});

describe('a slow or failing network', () => {
  test('keeps the old page, and shows a progress bar from 200 ms until the new one is there', async () => {
    const { page, visit } = await suite.open(host);
    await page.clock.install({ time: 0 });
    await visit('/docs/a/');
    await page.clock.pauseAt(3_600_000);
    const network = await hold(page, '**/docs/c/');
    await follow(page, '/docs/c/');
    await page.clock.runFor(199);
    expect(await page.getByRole('progressbar').count()).toBe(0);
    await page.clock.runFor(1);
    expect(await page.getByRole('progressbar').count()).toBe(1);
    expect(await page.locator('h1').textContent()).toBe('Alpha');

    await page.clock.resume();
    await network.release();
    await heading(page, 'Gamma');
    await page.getByRole('progressbar').waitFor({ state: 'detached' });
  });

  test('reloads at the destination, once, when the route cannot be preloaded', async () => {
    const { page, loads } = await openAlpha();
    await (await hold(page, '**/docs/c/')).refuse();
    await follow(page, '/docs/c/#first');
    await heading(page, 'Gamma');
    await hydrated(page);
    expect(await pathOf(page)).toBe('/docs/c/#first');
    expect(loads).toHaveLength(2);
  });

  test('reloads at the destination when a deploy has replaced the runtime', async () => {
    const footer = { 'src/Footer.jsx': 'export default () => <footer>Second deploy</footer>;' };
    const next = await buildFixture({ ...files, ...footer }, { ...config, components: { Footer: './src/Footer.jsx' } });
    const deployed = await suite.serve(host.dir);
    const { page, visit, loads } = await suite.open(deployed);
    await visit('/docs/a/');
    deployed.dir = next.out;
    await follow(page, '/docs/c/');
    await page.getByText('Second deploy').waitFor();
    expect(loads).toEqual([`${deployed.origin}/docs/a/`, `${deployed.origin}/docs/c/`]);
  });

  test('going back to a page that is not here shows a spinner, then the error, and Retry works', async () => {
    const { page } = await openAlpha();
    await scrollTo(page, 500);
    await follow(page, '/docs/c/');
    await heading(page, 'Gamma');
    await page.reload();
    await hydrated(page);
    const network = await hold(page, '**/docs/a/');
    await page.goBack();
    await page.locator('main .ssg-spinner').waitFor();
    await network.refuse();
    await page.getByRole('alert').getByText('Failed to fetch').waitFor();
    await network.release();
    await page.getByRole('button', { name: 'Retry' }).click();
    await heading(page, 'Alpha');
    expect(await scrollOf(page)).toBe(500);
  });

  test('search shows a spinner, then the error, and Retry works', async () => {
    const { page, loads } = await openAlpha();
    const network = await hold(page, /\.js/);
    await page.keyboard.press('/');
    await page.locator('dialog .ssg-spinner').waitFor();
    await network.refuse();
    await page.getByRole('button', { name: 'Retry' }).waitFor();
    await network.release();
    await page.getByRole('button', { name: 'Retry' }).click();
    await page.locator('dialog input:focus').waitFor();
    expect(loads).toHaveLength(1);
  });
});

test('ssg:refresh swaps in the changed page and stylesheet, and keeps the scroll position', async () => {
  const styled = { ...config, customCss: './custom.css' };
  const before = await buildFixture({ ...files, 'custom.css': 'h1 { color: rgb(1, 2, 3) }' }, styled);
  const edits = { 'docs/a.md': longDoc('Edited'), 'custom.css': 'h1 { color: rgb(4, 5, 6) }' };
  const after = await buildFixture({ ...files, ...edits }, styled);
  const live = await suite.serve(before.out);
  const { page, visit, loads } = await suite.open(live);
  await visit('/docs/a/');
  await scrollTo(page, 600);
  live.dir = after.out;
  await page.evaluate(() => dispatchEvent(new CustomEvent('ssg:refresh', { detail: (swap) => swap() })));
  await heading(page, 'Edited');
  expect(await page.locator('h1').evaluate((title) => getComputedStyle(title).color)).toBe('rgb(4, 5, 6)');
  expect(await scrollOf(page)).toBe(600);
  expect(loads).toHaveLength(1);
});
