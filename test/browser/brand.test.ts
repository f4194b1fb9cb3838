/** Infima, Prism themes, and the settings of the navbar, sidebar and footer. */
import { beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, browserSuite, type Host, phone } from '../support/browser.ts';
import { buildFixture, eventually, paragraphs, scrollTo } from './support.ts';

const suite = browserSuite();
const style = (page, selector, property, pseudo = undefined) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, [name, part]) => getComputedStyle(element, part).getPropertyValue(name), [property, pseudo]);
const darken = (page) => page.getByRole('button', { name: /^Switch to dark/ }).click();

const colours = (backgroundColor, color) => ({
  plain: { color, backgroundColor },
  styles: [{ types: ['keyword'], languages: ['js'], style: { fontStyle: 'italic' } }],
});
const files = {
  'docs/one/a.md': `# A\n\n## Part\n\n\`\`\`js\nconst a = 1;\n\`\`\`\n\n\`\`\`go\nfunc a()\n\`\`\`\n\n${paragraphs(80)}`,
  'docs/two/b.md': '# B',
  'own.css': ':root { --ifm-background-color: rgb(255, 250, 240); --ifm-color-primary: #1a5ab8 }',
};
const config = {
  customCss: 'own.css',
  prism: {
    theme: colours('rgb(250, 250, 250)', 'rgb(1, 1, 1)'),
    darkTheme: colours('rgb(9, 9, 9)', 'rgb(240, 240, 240)'),
  },
  navbar: {
    style: 'primary',
    hideOnScroll: true,
    items: [{ label: 'More', items: [{ label: 'Inside', to: '/docs/two/b' }] }],
  },
  footer: {
    style: 'dark',
    copyright: 'Ours',
    links: [{ title: 'Help', items: [{ label: 'Other', to: '/docs/two/b' }] }],
  },
  sidebar: { hideable: true, autoCollapseCategories: true },
};

describe.for([false, true, 'layered'])('with infima %s', (infima) => {
  let host: Host;
  beforeAll(async () => {
    host = await suite.serve((await buildFixture(files, { ...config, infima })).out);
  });

  test('code has the Prism theme of the mode, and the page stays readable', async () => {
    const { page, visit, errors } = await suite.open(host);
    await visit('/docs/one/a/');
    expect((await page.locator('.navbar, .menu__link, .markdown, .footer').count()) > 0).toBe(Boolean(infima));
    expect(await style(page, '.ssg-navbar', 'background-color')).toBe('rgb(26, 90, 184)');
    expect(await style(page, '.ssg-code', 'background-color')).toBe('rgb(250, 250, 250)');
    expect(await style(page, '.language-js .keyword', 'font-style')).toBe('italic');
    expect(await style(page, '.language-go .keyword', 'font-style')).toBe('normal');
    expect(await axeViolations(page)).toEqual([]);
    await darken(page);
    expect(await style(page, '.keyword', 'color')).toBe('rgb(240, 240, 240)');
    // Only in a layer does Infima's dark background lose to the owner's lighter selector.
    if (infima) {
      expect(await style(page, 'html', 'background-color')).toBe(
        infima === true ? 'rgb(27, 27, 29)' : 'rgb(255, 250, 240)',
      );
    }
    expect(errors).toEqual([]);
  });

  test('the navbar leaves and returns, categories take turns, and the sidebar folds', async () => {
    const { page, visit } = await suite.open(host);
    await visit('/docs/one/a/');
    const navbarBottom = () => page.locator('.ssg-navbar').evaluate((bar) => bar.getBoundingClientRect().bottom);
    await scrollTo(page, 900);
    await eventually(navbarBottom).toBeLessThanOrEqual(0);
    await scrollTo(page, 800);
    await eventually(navbarBottom).toBeGreaterThan(50);

    await page.getByRole('button', { name: 'More' }).click();
    await page.getByRole('link', { name: 'Inside' }).click({ trial: true });
    await page.getByRole('button', { name: 'two' }).click();
    await page.locator('.ssg-menu').getByRole('link', { name: 'A', exact: true }).waitFor({ state: 'hidden' });
    await page.getByRole('button', { name: 'Sidebar' }).click();
    await page.locator('.ssg-menu').waitFor({ state: 'hidden' });

    await page.setViewportSize(phone);
    await scrollTo(page, 0);
    await page.locator('.ssg-hamburger').click();
    await page.getByRole('dialog').getByRole('link', { name: 'A', exact: true }).click();
  });

  test('without scripts, closed categories are open', async () => {
    const { page, visit } = await suite.open(host, { javaScriptEnabled: false, viewport: phone });
    await visit('/docs/one/a/');
    await page.locator('.ssg-menu').getByRole('link', { name: 'B', exact: true }).click();
    expect(page.url()).toContain('/docs/two/b');
  });
});

test('from right to left, sides swap and arrows turn, but code does not', async () => {
  const { page, visit } = await suite.open(await suite.serve((await buildFixture(files)).out));
  await visit('/docs/one/a/');
  await page.evaluate(() => document.documentElement.setAttribute('dir', 'rtl'));
  expect(await style(page, '.ssg-sidebar', 'border-left-width')).toBe('1px');
  await eventually(() => style(page, '.ssg-menu [aria-expanded=false]', 'rotate', '::after')).toBe('180deg');
  expect(await style(page, '.ssg-code pre', 'direction')).toBe('ltr');
});
