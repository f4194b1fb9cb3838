import { beforeAll, describe, expect, test } from 'vitest';
import { BLOCK_FILES } from '../generator/blocks-site.ts';
import { ask } from '../search/dialog.ts';
import { axeViolations, browserSuite, phone } from '../support/browser.ts';
import { linkInstall } from '../support/installs.ts';
import { PATIENT } from '../support/server.ts';
import { build, buildByCommand, makeSite } from '../support/site.ts';

const suite = browserSuite();

function buildKept() {
  const config = `export default { title: 'Case', url: 'https://example.com', baseUrl: '/', markdown: { format: 'detect' },
    headTags: [{ tagName: 'link', attributes: { rel: 'icon', href: 'data:,' } }],
    presets: [['classic', { blog: false }]] };`;
  const dir = makeSite(
    {
      ...BLOCK_FILES,
      'docusaurus.config.js': config,
      'src/pages/index.mdx': '## Home <FileTree>own</FileTree>',
      'src/pages/given.mdx': `import { MDXProvider } from '@mdx-js/react';\nimport Part from './_part.mdx';\n
<MDXProvider components={{ Card: 'var', em: 'dfn' }}><Card>a</Card><Part /></MDXProvider>\n\n<Card title="d" />`,
      'src/pages/wrapped.mdx': `import Own from './_Own';\nimport Part from './_part.mdx';\n\n<Own><Part /></Own>`,
      'src/pages/twin.mdx': `import Own from './_Own';\n\n<Own><Card title="t">e</Card></Own>`,
      'src/pages/plain/twin.mdx': `import Own from './_Own';\n\n<Own><Card title="t">e</Card></Own>`,
      'src/pages/plain/_Own.jsx': 'export default ({ children }) => children;',
      'src/pages/_part.mdx': '<Card>b</Card>\n\n*c*',
      'src/pages/_Own.jsx': `import { MDXProvider } from '@mdx-js/react';\nconst table = { Card: 'samp' };
        export default (props) => <MDXProvider components={table} {...props} />;`,
      'src/theme/MDXComponents.js': `import stock from '@theme-original/MDXComponents';
        export default { ...stock, FileTree: ({ children }) => <samp>{children}</samp> };`,
    },
    null,
  );
  linkInstall(dir);
  return buildByCommand(dir);
}

describe.each([
  ["ssg's theme", () => build(BLOCK_FILES)],
  ['a kept theme', buildKept],
])('blocks in %s', (_, buildSite) => {
  const isKept = buildSite === buildKept;
  let site;
  let host;
  beforeAll(async () => {
    site = await buildSite();
    expect(site.output).not.toMatch(/warning|error/);
    host = await suite.serve(site.out);
  });

  test.runIf(isKept)("give way to an MDXProvider's, inside it alone", () => {
    const list = (route) => [...site.page(route).querySelectorAll('article :is(var, dfn, samp, .ssg-tile)')];
    const describeAll = (route) => list(route).map(({ localName, textContent }) => `${localName} ${textContent}`);
    expect(describeAll('/given/')).toEqual(['var a', 'var b', 'dfn c', 'div d']);
    expect(describeAll('/wrapped/')).toEqual(['samp b']);
    expect(describeAll('/twin/')).toEqual(['samp e']);
    expect(site.page('/plain/twin/').querySelectorAll('article .ssg-tile')).toHaveLength(1);
  });

  test('have the same ids and Markdown copy, and publish no more of a file than its region', () => {
    expect([...site.page('/docs/components/').querySelectorAll('h2')].map(({ id }) => id)).toEqual([
      'pickup',
      'pickup-1',
    ]);
    expect(site.read('docs/plain.md')).toContain('; // (1)\n-const rate = 4;\n+const rate = 5; // in euros\n \n');
    expect(site.findFilesWith('zqsetup')).toEqual([]);
    if (isKept) expect(site.text('/', 'h2#home-own samp')).toBe('own');
  });

  test('are found by search', async () => {
    const { page, visit } = await suite.open(host);
    await visit('/docs/rates/');
    await page.getByRole('button', { name: /^Search/ }).click();
    for (const words of ['seam', 'weight zone', 'makes package', 'client.send', 'depot']) {
      await expect.poll(() => ask(page, words), PATIENT).toContainEqual(expect.stringContaining('/docs/plain'));
      expect(await ask(page, 'zqsetup')).toEqual([]);
    }
  });

  test('are styled after a click, copy code that runs, and work by keyboard and in print', async () => {
    const { page, visit, errors } = await suite.open(host, { permissions: ['clipboard-read', 'clipboard-write'] });
    const readStyle = (selector, name, part) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, [name, part]) => getComputedStyle(element, part)[name], [name, part]);
    await (isKept
      ? page.goto('/docs/rates/').then(() => page.waitForSelector('[data-has-hydrated=true]'))
      : visit('/docs/rates/'));
    if (isKept) expect(await readStyle('.ssg-badged > a', 'content', '::before')).toBe('"Beta"');
    await page.getByRole('link', { name: 'Plain', exact: true }).first().click();
    await expect.poll(() => readStyle('.ssg-tiles', 'display')).toBe('grid');

    await page
      .locator(':has(> pre del)')
      .getByRole('button', { name: /^Copy code/ })
      .press('Enter');
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe('const zone = 2;\nconst rate = 5; // in euros\n\nsend(rate);');

    const faded = 'pre:has(.ssg-focused) .ssg-line';
    expect(await readStyle(faded, 'filter')).toContain('opacity');
    await page.locator('pre:has(.ssg-focused)').focus();
    await expect.poll(() => readStyle(faded, 'filter')).toBe('none');

    const hidden = page.locator('pre', { hasText: 'client.send(parcel)' });
    expect(await hidden.isVisible()).toBe(false);
    await page.emulateMedia({ media: 'print' });
    expect(await hidden.isVisible()).toBe(true);
    await page.emulateMedia({ media: 'screen' });

    await page
      .locator('.ssg-tile')
      .first()
      .click({ position: { x: 8, y: 60 } });
    await page.getByText('Plain prose.').waitFor();
    expect(errors).toEqual([]);
  });

  test.skipIf(isKept)('pass axe in both colour modes, and fit a phone', async () => {
    const { page, visit } = await suite.open(host, { viewport: phone, reducedMotion: 'reduce' });
    await visit('/docs/plain/');
    for (const mode of ['light', 'dark']) {
      await page.evaluate((theme) => Object.assign(document.documentElement.dataset, { theme }), mode);
      expect(await axeViolations(page)).toEqual([]);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(phone.width);
  });
});
