import { beforeAll, expect, test } from 'vitest';
import { axeViolations, browserSuite, desktop, type Host, phone } from '../support/browser.ts';
import { build } from '../support/site.ts';
import { ask, field, listed, openSearch, options, status } from './dialog.ts';

const suite = browserSuite();
const filler = 'Some words to make the page long.\n\n'.repeat(60);
const hostile = '<img src=x onerror=alert(1)>';
const files = {
  'docs/intro.md': '# Intro\n\nWelcome.',
  'docs/fruit.md': `# Fruit\n\n${filler}## Ripening\n\nKeep each quince in a paper bag.\n\n${filler}`,
  'docs/markup.md': `---\ntitle: "${hostile} Tags"\n---\n\nWrite \`<b>ampersand</b> &amp;\` as it is.`,
  ...Object.fromEntries(Array.from({ length: 9 }, (_, n) => [`docs/tree-${n}.md`, `# Tree ${n}\n\nAn orchard.`])),
};
const config = { baseUrl: '/sub/' };
let host: Host;

beforeAll(async () => {
  const site = await build(files, config);
  expect(site.code, site.output).toBe(0);
  host = await suite.serve(site.out, { base: '/sub/' });
});

async function start(contextOptions = {}) {
  const tab = await suite.open(host, contextOptions);
  await tab.visit('/sub/docs/intro/');
  return tab;
}

const hasFocus = (element: Element): boolean => element === document.activeElement;

test('nothing of search loads before it is opened, and text only for the results shown', async () => {
  const { page, requests, errors } = await start();
  await page.waitForLoadState('networkidle');
  const before = requests.length;
  expect(requests.filter((url) => /search/i.test(url))).toEqual([]);

  await openSearch(page);
  await page.waitForLoadState('networkidle');
  expect(requests.slice(before).some((url) => url.endsWith('.js'))).toBe(true);
  await ask(page, 'xylophone');
  expect(requests.filter((url) => url.includes('/text-'))).toEqual([]);
  await ask(page, 'quince');
  expect(requests.filter((url) => url.includes('/text-'))).toHaveLength(1);
  expect(requests.filter((url) => !url.startsWith(`${host.origin}/sub/`))).toEqual([]);
  expect(errors).toEqual([]);
});

test('a result shows its section and a marked excerpt, and leads to that heading', async () => {
  const { page, loads } = await start();
  await openSearch(page);
  expect(await ask(page, 'quinces')).toEqual(['/sub/docs/fruit/#ripening']);
  expect(await options(page).textContent()).toMatch(/Fruit › Ripening.*Keep each quince in a paper bag/);
  expect(await options(page).locator('mark').allTextContents()).toEqual(['quince']);
  expect(await status(page).textContent()).toBe('1 result');

  await options(page).click();
  await page.waitForURL('**/fruit/#ripening');
  await expect.poll(() => page.locator('#ripening').evaluate(hasFocus)).toBe(true);
  expect((await page.locator('#ripening').boundingBox())?.y).toBeLessThan(200);
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect(loads).toHaveLength(1);
});

test('the keyboard selects, wraps round, shows more and opens', async () => {
  const { page } = await start();
  await page.keyboard.press('/');
  expect(await field(page).evaluate(hasFocus)).toBe(true);
  expect(await ask(page, 'orchard')).toHaveLength(6);
  const selected = page.getByRole('option', { selected: true });

  await page.keyboard.press('ArrowDown');
  expect(await selected.getAttribute('href')).toBe('/sub/docs/tree-1/');
  expect(await field(page).getAttribute('aria-activedescendant')).toBe(await selected.getAttribute('id'));
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  expect(await selected.textContent()).toBe('Show more results');
  await page.keyboard.press('Enter');
  await expect.poll(() => listed(page)).toHaveLength(9);
  await page.keyboard.press('Enter');
  await page.waitForURL('**/tree-6/');
});

test('Enter waits for the results of what was typed', async () => {
  const { page } = await start();
  await openSearch(page);
  await ask(page, 'orchard');
  await field(page).fill('quince');
  await page.keyboard.press('Enter');
  await page.waitForURL('**/fruit/#ripening');
});

test('Tab stays inside, and every way of closing returns focus', async () => {
  const { page } = await start();
  const button = page.getByRole('button', { name: 'Search', exact: true });
  const close = page.getByRole('dialog').getByRole('button', { name: 'Close' });
  for (const dismiss of [() => page.keyboard.press('Escape'), () => close.click(), () => page.mouse.click(5, 500)]) {
    await openSearch(page);
    await ask(page, 'orchard');
    await page.keyboard.press('Tab');
    expect(await close.evaluate(hasFocus)).toBe(true);
    await page.keyboard.press('Tab');
    expect(await field(page).evaluate(hasFocus)).toBe(true);
    await dismiss();
    await field(page).waitFor({ state: 'detached' });
    expect(await button.evaluate(hasFocus)).toBe(true);
  }
});

test('the query, titles and excerpts stay text', async () => {
  const { page, errors } = await start();
  await openSearch(page);
  await ask(page, 'ampersand');
  expect(await options(page).textContent()).toContain(`${hostile} Tags`);
  expect(await options(page).textContent()).toContain('<b>ampersand</b> &amp;');
  expect(await page.locator('dialog :is(img, b)').count()).toBe(0);
  for (const query of ['<u>zzz</u> $& {count}', '(((', '__proto__ constructor', '\\']) {
    expect(await ask(page, query)).toEqual([]);
    expect(await status(page).textContent()).toBe(`No results for “${query}”.`);
  }
  expect(errors).toEqual([]);
});

test('a slow index shows as loading, and a late answer does not replace a newer one', async () => {
  const { page } = await start();
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/text-*.json', (route) => held.then(() => route.continue()));
  await openSearch(page);
  const requested = page.waitForRequest('**/text-*.json');
  await field(page).fill('quince');
  await requested;
  expect(await status(page).textContent()).toBe('Searching…');

  expect(await ask(page, 'xylophone')).toEqual([]);
  const finished = page.waitForEvent('requestfinished');
  release();
  await finished;
  expect(await status(page).textContent()).toBe('No results for “xylophone”.');
  expect(await listed(page)).toEqual([]);
});

test.each(['scopes', 'manifest', 'terms-*', 'text-*'])('Retry works after %s.json failed', async (name) => {
  const { page } = await start();
  await page.route(`**/${name}.json`, (route) => route.abort());
  await openSearch(page);
  await ask(page, 'quince');
  expect(await page.getByRole('dialog').getByRole('alert').textContent()).toContain('could not be loaded');

  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect.poll(() => listed(page), { timeout: 30_000 }).toEqual(['/sub/docs/fruit/#ripening']);
  expect(await field(page).evaluate(hasFocus)).toBe(true);
});

test('a request that never ends gets a time limit, and Retry', async () => {
  const { page } = await start();
  await page.addScriptTag({
    content: '{const wait = AbortSignal.timeout; AbortSignal.timeout = (ms) => wait(ms / 5)}',
  });
  await page.route('**/scopes.json', () => {}, { times: 1 });
  await openSearch(page);
  await field(page).fill('quince');
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect.poll(() => listed(page), { timeout: 20_000 }).toEqual(['/sub/docs/fruit/#ripening']);
});

test('letters typed while the dialog loads are all kept', async () => {
  const { page } = await start();
  const held = [];
  await page.route('**/*.js', (route) => held.push(route));
  await page.keyboard.press('Control+k');
  await page.keyboard.type('quix');
  await page.keyboard.press('Backspace');
  await page.unroute('**/*.js');
  await Promise.allSettled(held.map((route) => route.continue()));
  await field(page).waitFor();
  await page.keyboard.type('nce');
  expect(await field(page).inputValue()).toBe('quince');
});

test('after Back, search opens with the query, which typing replaces', async () => {
  const { page } = await start();
  await openSearch(page);
  await ask(page, 'quince');
  await options(page).click();
  await page.waitForURL('**/fruit/#ripening');
  await page.goBack();
  await page.getByRole('heading', { name: 'Intro' }).waitFor();
  await openSearch(page);
  await options(page).waitFor();
  expect(await field(page).inputValue()).toBe('quince');
  await page.keyboard.type('tree');
  expect(await field(page).inputValue()).toBe('tree');
});

test('Retry finds the new index after a deploy has removed the old one', async () => {
  const ownHost = await suite.serve(host.dir, { base: '/sub/' });
  const redeployed = await build({ ...files, 'docs/new.md': '# New\n\nA medlar.' }, config);
  const { page, visit } = await suite.open(ownHost);
  await visit('/sub/docs/intro/');
  await openSearch(page);
  await ask(page, 'xylophone');
  ownHost.dir = redeployed.out;
  await ask(page, 'orchard');
  await page.getByRole('button', { name: 'Retry' }).click();
  expect(await ask(page, 'medlar')).toEqual(['/sub/docs/new/']);
});

test.each([
  ['light', desktop],
  ['dark', desktop],
  ['light', phone],
  ['dark', { width: 320, height: 480 }],
])('axe finds nothing in any state: %s, %o', async (mode, viewport) => {
  const { page } = await start({ viewport, reducedMotion: 'reduce' });
  await page.evaluate((theme) => document.documentElement.setAttribute('data-theme', theme), mode);
  await page.route('**/scopes.json', (route) => route.abort(), { times: 1 });
  await openSearch(page);
  await page.getByRole('button', { name: 'Retry' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Retry' }).click();
  for (const query of ['', 'orchard quince', 'x'.repeat(150)]) {
    await ask(page, query);
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth)).toBe(true);
  }
});

test('`search: false` leaves out the index and the button', async () => {
  const site = await build(files, { search: false });
  expect(site.code, site.output).toBe(0);
  expect(site.has('ssg-search')).toBe(false);
  expect(site.has('assets/search')).toBe(false);
  expect(site.page('/docs/intro/').querySelector('.ssg-search-button')).toBeNull();
});
