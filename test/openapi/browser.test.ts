import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { axeViolations, browserSuite, desktop, type Host, phone } from '../support/browser.ts';
import { sharedPath } from '../support/site.ts';
import { shop } from './descriptions.ts';
import { buildApi, buildFiles, largeDescription } from './support.ts';

const suite = browserSuite();
let host: Host;

beforeAll(async () => {
  host = await suite.serve((await buildApi(shop)).out);
});

const sectionOf = (page, anchor) => page.locator(`.ssg-api-entry:has(> #${anchor})`);
const unfoldAll = (page) =>
  page.$$eval('article details', (folds) => folds.map((fold) => fold.toggleAttribute('open', true)));
const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test.each([
  ['light', desktop],
  ['dark', desktop],
  ['light', { width: 320, height: 700 }],
])('in %s mode at %o there is no violation, error or sideways scroll', async (mode, viewport) => {
  const { page, visit, errors } = await suite.open(host, { viewport, reducedMotion: 'reduce' });
  await visit('/openapi/');
  await page.evaluate((theme) => document.documentElement.setAttribute('data-theme', theme), mode);
  await unfoldAll(page);
  expect(await axeViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  expect(errors).toEqual([]);
});

const museum = sharedPath('openapi/museum.yaml');

test.skipIf(!museum)('a public description has no violation either', async () => {
  const site = await buildFiles({ 'api.yaml': readFileSync(museum) });
  const { page, visit } = await suite.open(await suite.serve(site.out));
  await visit('/openapi/');
  expect(await axeViolations(page)).toEqual([]);
});

test('examples lie beside the text on a wide screen, and under it on a phone', async () => {
  const { page, visit } = await suite.open(host);
  await visit('/openapi/');
  const columns = sectionOf(page, 'listOrders').locator('.ssg-api-columns > div');
  const isBeside = async () => (await columns.last().boundingBox()).y === (await columns.first().boundingBox()).y;
  expect(await isBeside()).toBe(true);
  await page.setViewportSize(phone);
  expect(await isBeside()).toBe(false);
});

test('the sidebar follows the scroll', async () => {
  const { page, visit } = await suite.open(host);
  await visit('/openapi/');
  await page.evaluate(() => document.getElementById('listOrders').scrollIntoView());
  await page.locator('.ssg-sidebar [aria-current]', { hasText: 'List orders' }).waitFor();
});

test('a language is chosen for all samples, and a sample can be copied', async () => {
  const { page, visit } = await suite.open(host, { permissions: ['clipboard-read', 'clipboard-write'] });
  await visit('/openapi/');
  await sectionOf(page, 'createOrder').getByRole('tab', { name: 'Python' }).click();
  await sectionOf(page, 'listOrders').getByRole('button', { name: 'Copy code' }).first().click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^import requests\n\nresponse = requests\.get/);
});

test.each(['Create an order', 'POST /shops/{shop}/orders', 'createOrder'])('search finds %s', async (query) => {
  const { page, visit } = await suite.open(host);
  await visit('/docs/intro/');
  await page.keyboard.press('/');
  await page.getByRole('combobox').fill(query);
  await page.getByRole('option').first().filter({ hasText: 'Create an order' }).waitFor();
  await page.keyboard.press('Enter');
  await page.waitForURL('**/openapi/#createOrder');
});

test('without scripts, fields unfold and every sample shows', async () => {
  const { page, visit } = await suite.open(host, { javaScriptEnabled: false });
  await visit('/openapi/');
  const create = sectionOf(page, 'createOrder');
  await create.getByText('Options').first().click();
  expect(await create.getByText('chosen by').first().isVisible()).toBe(true);
  expect(await create.getByText('requests.post').isVisible()).toBe(true);
});

test("other pages load none of the reference's styles", async () => {
  const { page, visit } = await suite.open(host);
  await visit('/docs/intro/');
  const rules = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
  );
  expect(rules.join()).not.toContain('.ssg-api-');
});

test("old links still arrive: to a reference that has since been split, and in Redoc's form", async () => {
  const { page } = await suite.open(await suite.serve((await buildApi(largeDescription())).out));
  await page.goto('/openapi/#op0');
  await page.waitForURL('**/openapi/small/#op0');
  await page.goto(`${host.origin}/openapi/#tag/Orders/operation/listOrders`);
  await page.waitForURL('**/openapi/#listOrders');
  for (const [fragment, anchor] of [
    ['tag/Orders', 'tag-orders'],
    ['section/Start/Deeper', 'deeper'],
    ['section/Authentication/oauth', 'auth-oauth'],
    ['tag/Orders/paths/~1shops~1{shop}~1orders/post', 'createOrder'],
    ['schema/Order', 'schema-Order'],
  ]) {
    await page.goto(`${host.origin}/openapi/#${fragment}`);
    await page.waitForURL(`**/openapi/#${anchor}`);
  }
});

test('each schema on a page of schemas is a result of its own', async () => {
  const schemas = Object.fromEntries(
    ['Crate', 'Pallet'].map((name) => [name, { properties: { tare: { type: 'number' } } }]),
  );
  const site = await buildApi({ ...largeDescription(), components: { schemas } });
  const { page, visit } = await suite.open(await suite.serve(site.out));
  await visit('/docs/intro/');
  await page.keyboard.press('/');
  await page.getByRole('combobox').fill('tare');
  await expect
    .poll(() => page.getByRole('option').allTextContents(), { timeout: 15_000 })
    .toEqual([expect.stringContaining('Crate'), expect.stringContaining('Pallet')]);
});

test('after a click the linked operation shows, in the chosen language, and then all others do', async () => {
  const { page, visit, loads } = await suite.open(host);
  await visit('/docs/intro/');
  await page.evaluate(() => {
    localStorage.setItem('ssg:/:tabs:api-language', 'Python');
    document.body.appendChild(Object.assign(document.createElement('a'), { href: '/openapi/#listOrders' })).click();
  });
  await sectionOf(page, 'listOrders').getByRole('tabpanel', { name: 'Python' }).locator('.token').first().waitFor();
  await page.waitForFunction(() => window.find('radius') && !document.querySelector('article noscript'));
  expect(loads).toHaveLength(1);
});

test('the address follows the operation on screen, in one entry of the history, and Back returns to it', async () => {
  const { page, visit } = await suite.open(host);
  await visit('/openapi/');
  await page.locator('.ssg-api-plain .token').first().waitFor({ state: 'attached' });
  const length = await page.evaluate(() => history.length);
  for (const anchor of ['createOrder', 'schema-Cat']) {
    await page.evaluate((id) => document.getElementById(id).scrollIntoView(), anchor);
    await page.waitForURL(`**/openapi/#${anchor}`);
  }
  expect(await page.evaluate(() => history.length)).toBe(length);
  const readTop = () => page.locator('#schema-Cat').evaluate((heading) => heading.getBoundingClientRect().top);
  const top = await readTop();
  // A real click on the sticky navbar would first be scrolled to.
  await page.locator('.ssg-navbar a[href^="/docs/"]').last().dispatchEvent('click');
  await page.waitForURL('**/docs/intro/');
  await page.goBack();
  await expect.poll(readTop, { timeout: 10_000 }).toBeCloseTo(top, -1);
});

test("the browser's Find reaches a field far off the screen, and no tab is cut off at 320 px", async () => {
  const { page, visit } = await suite.open(host, { viewport: { width: 320, height: 700 } });
  await visit('/openapi/');
  expect(await page.evaluate(() => window.find('radius'))).toBe(true);
  const hidden = await page.$$eval('.ssg-api-panel [role=tablist]', (lists) =>
    lists.map((list) => list.scrollWidth - list.clientWidth),
  );
  expect(new Set(hidden)).toEqual(new Set([0]));
});
