/** What owners can configure, and what large and versioned sites bring with them. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, browserSuite, type Host } from '../support/browser.ts';
import { build, scratch } from '../support/site.ts';
import { buildFixture, eventually, heading, hold, pathOf, sidebarLink } from './support.ts';

const suite = browserSuite();
const oneDoc = { 'docs/intro.md': '# Intro\n\nA [link](#part).\n\n## Part' };

describe('a site made its own', () => {
  const navbarItem = (condition: string) => `import Original from '@theme-original/NavbarItem';
export default function NavbarItem(props) {
  if (props.item.label === 'Faulty' && ${condition}) throw new Error('No such item');
  return <Original {...props} />;
}`;
  const files = {
    ...oneDoc,
    'src/NavbarItem.jsx': navbarItem("typeof window !== 'undefined'"),
    'custom.css': ':root { --ifm-color-primary: rgb(150, 0, 60) } h1 { font-size: 50px } header { position: static }',
  };
  const config = {
    customCss: './custom.css',
    components: { NavbarItem: './src/NavbarItem.jsx' },
    strings: { 'toc.title': 'Contents' },
    colorMode: { disableSwitch: true, respectPrefersColorScheme: true },
    navbar: {
      items: [
        { label: 'Faulty', to: '/docs/intro' },
        { type: 'dropdown', label: 'More', items: [{ label: 'Inside', to: '/docs/intro' }] },
      ],
    },
  };
  let host: Host;
  beforeAll(async () => {
    host = await suite.serve((await buildFixture(files, config)).out);
  });

  test("the owner's styles, strings and colour mode settings take effect", async () => {
    const { page, visit } = await suite.open(host, { colorScheme: 'dark' });
    const style = (selector: string, property: string) =>
      page.locator(selector).evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
    await visit('/docs/intro/');
    expect(await style('article p a', 'color')).toBe('rgb(150, 0, 60)');
    expect(await style('h1', 'font-size')).toBe('50px');
    expect(await style('.ssg-navbar', 'position')).toBe('static');
    await page.getByRole('navigation', { name: 'Contents' }).waitFor();
    expect(await page.getByRole('button', { name: /^Switch to/ }).count()).toBe(0);
    await page.locator('html[data-theme=dark]').waitFor();
    await page.emulateMedia({ colorScheme: 'light' });
    await page.locator('html[data-theme=light]').waitFor();
  });

  test('a navbar item that fails in the browser shows the error and the item; the others still work', async () => {
    const { page, visit } = await suite.open(host);
    await visit('/docs/intro/');
    expect(await page.getByRole('alert').textContent()).toMatch(/navbar configuration is wrong.*"label": "Faulty"/s);
    await page.getByRole('button', { name: 'More', expanded: false }).click();
    await page.getByRole('link', { name: 'Inside' }).press('Escape');
    await page.getByRole('button', { name: 'More', expanded: false }).and(page.locator(':focus')).waitFor();
  });

  test('a navbar item that fails on the server fails the build', async () => {
    const { code, output } = await build({ ...files, 'src/NavbarItem.jsx': navbarItem('true') }, config);
    expect(code).toBe(1);
    expect(output).toMatch(/navbar configuration is wrong.*Faulty/s);
  });
});

test('a new announcement id shows the bar again, and another site on the origin keeps its own choices', async () => {
  const withBar = (id: string, baseUrl = '/') =>
    buildFixture(oneDoc, { baseUrl, announcementBar: { id, content: id } });
  const [first, second, neighbour] = await Promise.all([withBar('one'), withBar('two'), withBar('one', '/other/')]);
  const dir = scratch();
  cpSync(first.out, dir, { recursive: true });
  cpSync(neighbour.out, join(dir, 'other'), { recursive: true });
  const host = await suite.serve(dir);
  const { page, visit } = await suite.open(host);
  const bar = page.getByRole('complementary', { name: 'Announcement' });
  await visit('/docs/intro/');
  await bar.getByRole('button').click();
  await page.getByRole('button', { name: 'Switch to dark mode' }).click();

  await visit('/other/docs/intro/');
  expect(await bar.isVisible()).toBe(true);
  expect(await page.locator('html').getAttribute('data-theme')).toBe('light');
  host.dir = second.out;
  await visit('/docs/intro/');
  expect(await bar.textContent()).toBe('two');
});

test('versions have their banners, and a doc that one lacks leads to its main doc', async () => {
  const files = {
    'versions.json': ['2.0', '1.0'],
    'docs/intro.md': '# Intro next',
    'docs/new.md': '# Only in next',
    'versioned_docs/version-2.0/intro.md': '# Intro two',
    'versioned_docs/version-1.0/intro.md': '# Intro one',
  };
  const site = await buildFixture(files, { navbar: { items: [{ type: 'docsVersionDropdown', position: 'right' }] } });
  const { page, visit, errors } = await suite.open(await suite.serve(site.out));
  await visit('/docs/next/new/');
  expect(await page.getByRole('note').textContent()).toContain('unreleased');
  await page.getByRole('button', { name: /^Version/ }).click();
  await page.getByRole('link', { name: '1.0', exact: true }).click();
  await heading(page, 'Intro one');
  expect(await page.getByRole('note').textContent()).toContain('no longer actively maintained');
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('link', { name: 'Go to the latest version (2.0)' }).click();
  await heading(page, 'Intro two');
  expect(await page.getByRole('note').count()).toBe(0);
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(['2.0']);
  expect(errors).toEqual([]);
});

test('category pages, tags, authors and Markdown pages load cleanly and satisfy axe', async () => {
  const site = await buildFixture({
    'docs/guides/one.md': '# One\n\nThe first guide.',
    'docs/guides/_category_.json': { label: 'Guides', link: { type: 'generated-index', slug: '/guides' } },
    'blog/authors.yml': 'kim:\n  name: Kim\n  title: Writer\n  page: true',
    'blog/2025-01-02-hello.md': '---\ntags: [news]\nauthors: kim\n---\n# Hello\n\nText.',
    'src/pages/about.md': '# About',
  });
  const { page, visit, errors } = await suite.open(await suite.serve(site.out));
  for (const path of ['/docs/guides/', '/blog/tags/', '/blog/tags/news/', '/blog/authors/kim/', '/about/']) {
    await visit(path);
    expect(await axeViolations(page), path).toEqual([]);
    await page.getByRole('button', { name: /^Switch to/ }).click();
    expect(await axeViolations(page), path).toEqual([]);
  }
  expect(errors).toEqual([]);
});

describe('a large sidebar', () => {
  const numbered = (folder: string, count: number) =>
    Array.from({ length: count }, (_, index) => [`docs/${folder}/p${100 + index}.md`, `# ${folder} ${100 + index}`]);
  const files = Object.fromEntries([...numbered('apples', 5), ...numbered('pears', 400)]);
  let host: Host;
  beforeAll(async () => {
    host = await suite.serve((await buildFixture(files, { search: false, llms: false })).out);
  });

  test('loads a branch when it is opened: a spinner, then the error, and Retry works', async () => {
    const { page, visit } = await suite.open(host);
    await visit('/docs/apples/p100/');
    const network = await hold(page, /\.json$/);
    await page.getByRole('button', { name: 'pears' }).click();
    await page.locator('.ssg-sidebar .ssg-spinner').waitFor();
    await network.refuse();
    await page.getByRole('button', { name: 'Retry' }).waitFor();
    await network.release();
    await page.getByRole('button', { name: 'Retry' }).click();
    await sidebarLink(page, '/docs/pears/p499/').click();
    await heading(page, 'pears 499');
    expect(await sidebarLink(page, '/docs/apples/p101/').isVisible()).toBe(true);
  });

  test('shows the siblings that were left out on request', async () => {
    const { page, visit } = await suite.open(host);
    await visit('/docs/pears/p100/');
    await page.getByRole('button', { name: 'Show more' }).click();
    await sidebarLink(page, '/docs/pears/p499/').waitFor();
  });

  test('has real links for closed categories without JavaScript', async () => {
    const { page, visit } = await suite.open(host, { javaScriptEnabled: false });
    await visit('/docs/apples/p100/');
    await page.getByRole('link', { name: 'pears', exact: true }).click();
    await eventually(() => pathOf(page)).toBe('/docs/pears/p100/');
  });
});
