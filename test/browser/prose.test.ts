import type { Page } from 'playwright-core';
import { beforeAll, describe, expect, test } from 'vitest';
import { axeViolations, browserSuite, type Host, phone } from '../support/browser.ts';
import { buildIn, linkPackages, makeSite } from '../support/site.ts';
import { buildFixture, eventually, follow, heading, hold, pathOf } from './support.ts';

const suite = browserSuite();
const fence = '```';
const longLine = `const words = '${'long '.repeat(60)}';`;
const tabs = (props: string, name: string) => `
<Tabs ${props}>
  <TabItem value="npm" label="npm">${name} with npm</TabItem>
  <TabItem value="yarn" label="Yarn">
    ${name} with Yarn <span id="${name}-yarn">here</span>
  </TabItem>
</Tabs>
`;

const files = {
  'docs/prose.mdx': `import Tabs from '@theme/Tabs';
import TabItem from '@theme/TabItem';

# Prose

${['note', 'tip', 'info', 'important', 'warning', 'danger'].map((type) => `:::${type}\nA [link](#code) and \`code\`.\n:::`).join('\n\n')}

## Code

${fence}js title="example.js" {2} showLineNumbers
let total = 1; // a comment
${longLine}
${fence}

| ${'Column | '.repeat(20)}
|${'---|'.repeat(20)}
| ${'cell | '.repeat(20)}

<details><summary>More</summary><span id="folded">Folded text</span></details>
${tabs('groupId="tool" queryString', 'Install')}${tabs('groupId="tool"', 'Run')}${tabs('', 'Alone')}`,
  'docs/island.mdx': `import Counter from '@site/src/Counter';
import DocCardList from '@theme/DocCardList';
import Tabs from '@theme/Tabs';
import TabItem from '@theme/TabItem';

# Island

<Counter>
${tabs('groupId="tool"', 'Inside')}
<DocCardList />
</Counter>
`,
  'docs/crash.mdx': `import Fragile from '@site/src/Fragile';\n\n# Fragile\n\n<Fragile />`,
  'src/Counter.jsx': `import { useId, useState } from 'react';
import useIsBrowser from '@docusaurus/useIsBrowser';
import styles from './Counter.module.css';
export default function Counter({ children }) {
  const [count, setCount] = useState(0);
  return (
    <div id={useId()}>
      <button className={styles.counter} disabled={!useIsBrowser()} onClick={() => setCount(count + 1)}>Count {count}</button>
      {children}
    </div>
  );
}`,
  'src/Counter.module.css': '.counter { color: rgb(1, 2, 3) }',
  'src/Fragile.jsx': `export default function Fragile() {
  if (typeof window !== 'undefined' && !window.mended) throw new Error('It broke');
  return <p>Whole again</p>;
}`,
  'src/pages/compat.jsx': `import BrowserOnly from '@docusaurus/BrowserOnly';
import Head from '@docusaurus/Head';
import Link from '@docusaurus/Link';
import { useLocation } from '@docusaurus/router';
import { useColorMode } from '@docusaurus/theme-common';
import Translate from '@docusaurus/Translate';
import useBaseUrl from '@docusaurus/useBaseUrl';
import useDocusaurusContext from '@docusaurus/useDocusaurusContext';
import Layout from '@theme/Layout';
export default function Compat() {
  const { title } = useDocusaurusContext().siteConfig;
  return (
    <Layout title="From Layout">
      <Head><meta name="from-head" content="yes" /></Head>
      <main>
        <h1><Translate values={{ title }}>{'Welcome to {title}'}</Translate></h1>
        <p id="facts">{useLocation().pathname} {useBaseUrl('img/a.png')} {useColorMode().colorMode}</p>
        <BrowserOnly>{() => <Link to="/docs/prose#code">Onwards</Link>}</BrowserOnly>
      </main>
    </Layout>
  );
}`,
};
const config = { footer: { copyright: 'The footer' }, docs: { editUrl: 'https://code.example.com/edit/main' } };

let host: Host;
beforeAll(async () => {
  host = await suite.serve((await buildFixture(files, config)).out);
});

const shownPanels = async (page: Page) =>
  (await page.getByRole('tabpanel').allInnerTexts()).map((text) => text.replace(' here', '').trim());

describe('prose', () => {
  test('code is highlighted, titled and marked, and can be wrapped and copied; so can the page', async () => {
    const { page, visit } = await suite.open(host, { permissions: ['clipboard-read', 'clipboard-write'] });
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    const overflows = () => page.locator('pre').evaluate((pre) => pre.scrollWidth > pre.clientWidth);
    await visit('/docs/prose/');
    expect(await page.locator('.ssg-code-title').textContent()).toBe('example.js');
    expect(await page.locator('.ssg-marked .keyword').textContent()).toBe('const');
    expect(await overflows()).toBe(true);
    await page.getByRole('button', { name: 'Wrap lines', pressed: false }).click();
    expect(await overflows()).toBe(false);

    await page.getByRole('button', { name: 'Copy code' }).click();
    await eventually(clipboard).toBe(`let total = 1; // a comment\n${longLine}`);
    await eventually(() => page.locator('#ssg-announcer').textContent()).toBe('Copied');
    await page.getByRole('button', { name: 'Copy page' }).click();
    await eventually(clipboard).toContain('# Prose');
    expect(await page.getByRole('link', { name: 'Edit this page' }).getAttribute('href')).toMatch(/docs\/prose\.mdx$/);
  });

  test('a wide table scrolls by keyboard, and axe finds nothing in either mode', async () => {
    const { page, visit } = await suite.open(host, { viewport: phone });
    await visit('/docs/prose/');
    await page.locator('.ssg-table').press('ArrowRight');
    await eventually(() => page.locator('.ssg-table').evaluate((table) => table.scrollLeft)).toBeGreaterThan(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(phone.width);
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole('button', { name: 'Switch to dark mode' }).click();
    expect(await axeViolations(page)).toEqual([]);
  });
});

test('a Mermaid diagram loads the package only on its page, and follows the colour mode', async () => {
  const diagramFiles = {
    'docs/plain.md': '# Plain',
    'docs/diagram.md': `# Diagram\n\n${fence}mermaid\ngraph TD\n  Draft --> Sent\n${fence}`,
  };
  const site = await buildIn(linkPackages(makeSite(diagramFiles, { markdown: { mermaid: true } }), 'mermaid'));
  expect(site.code, site.output).toBe(0);
  const { page, visit, errors, requests } = await suite.open(await suite.serve(site.out));
  const hasLoadedMermaid = () =>
    requests.some((url) => url.endsWith('.js') && site.read(new URL(url).pathname).includes('flowchart'));
  await visit('/docs/plain/');
  expect(hasLoadedMermaid()).toBe(false);

  await follow(page, '/docs/diagram/');
  const boxes = page.locator('.ssg-mermaid svg .node');
  await eventually(() => boxes.allTextContents()).toEqual(['Draft', 'Sent']);
  expect(hasLoadedMermaid()).toBe(true);
  const readBrightness = () =>
    boxes
      .locator('rect')
      .first()
      .evaluate((box) => Number(/\d+/.exec(getComputedStyle(box).fill)?.[0]));
  expect(await readBrightness()).toBeGreaterThan(128);
  await page.getByRole('button', { name: 'Switch to dark mode' }).click();
  await eventually(readBrightness).toBeLessThan(128);
  expect(errors).toEqual([]);
});

describe('tabs', () => {
  test('follow the arrow keys from right to left too', async () => {
    const items = ['a', 'b', 'c'].map((value) => `<TabItem value="${value}">Panel ${value}</TabItem>`).join('\n');
    const { out } = await buildFixture({ 'docs/a.mdx': `<Tabs>\n${items}\n</Tabs>` }, { lang: 'ar' });
    const { page, visit } = await suite.open(await suite.serve(out));
    await visit('/docs/a/');
    await page.getByRole('tab').first().press('ArrowLeft');
    expect(await shownPanels(page)).toEqual(['Panel b']);
    for (const _ of [1, 2]) await page.keyboard.press('ArrowRight');
    expect(await shownPanels(page)).toEqual(['Panel c']);
  });

  test('of one group move together, by mouse and keyboard, and are remembered', async () => {
    const { page, visit, errors } = await suite.open(host);
    await visit('/docs/prose/');
    await page.getByRole('tab', { name: 'Yarn' }).first().click();
    expect(await shownPanels(page)).toEqual(['Install with Yarn', 'Run with Yarn', 'Alone with npm']);
    expect(await pathOf(page)).toBe('/docs/prose/?tool=yarn');
    await page.keyboard.press('ArrowRight');
    expect(await shownPanels(page)).toEqual(['Install with npm', 'Run with npm', 'Alone with npm']);
    await page.keyboard.press('End');

    await visit('/docs/island/');
    await page.getByRole('button', { name: 'Count 0' }).click();
    expect(await shownPanels(page)).toEqual(['Inside with Yarn']);
    await follow(page, '/docs/prose/?tool=npm');
    await heading(page, 'Prose');
    expect((await shownPanels(page))[0]).toBe('Install with npm');
    expect(errors).toEqual([]);
  });

  test('and folds open when a link points into them', async () => {
    const { page, visit } = await suite.open(host);
    await visit('/docs/prose/#Alone-yarn');
    await page.locator('#Alone-yarn').waitFor();
    await visit('/docs/island/');
    await follow(page, '/docs/prose/#folded');
    await page.locator('#folded').waitFor();
  });

  test('are all readable without JavaScript', async () => {
    const { page, visit } = await suite.open(host, { javaScriptEnabled: false });
    await visit('/docs/prose/');
    expect(await page.locator('[role=tabpanel]:visible').count()).toBe(6);
  });
});

describe('islands', () => {
  test('have state and their CSS module, on the first load and after navigation', async () => {
    const { page, visit, errors, loads } = await suite.open(host);
    async function count(): Promise<void> {
      await page.getByRole('button', { name: 'Count 0' }).click();
      const color = page.getByRole('button', { name: 'Count 1' }).evaluate((button) => getComputedStyle(button).color);
      expect(await color).toBe('rgb(1, 2, 3)');
      expect(await page.locator('.ssg-cards a').count()).toBeGreaterThan(0);
    }
    await visit('/docs/island/');
    await count();
    await visit('/docs/prose/');
    await follow(page, '/docs/island/');
    await count();
    await page.goBack();
    await heading(page, 'Prose');
    await page.goForward();
    await count();
    expect(loads).toHaveLength(2);
    expect(errors).toEqual([]);
  });

  test('whose code is not here show a spinner, then the error, and Retry works', async () => {
    const { page, visit } = await suite.open(host);
    await visit('/docs/prose/');
    const network = await hold(page, /\.js/);
    await follow(page, '/docs/island/');
    await page.locator('.ssg-spinner').waitFor();
    await network.refuse();
    await page.getByRole('alert').getByText('Failed to fetch').waitFor();
    await network.release();
    await page.getByRole('button', { name: 'Retry' }).click();
    await page.getByRole('button', { name: 'Count 0' }).click();
    await page.getByRole('button', { name: 'Count 1' }).waitFor();
  });

  test('that throw give the crash page, between navbar and footer, and Try again works', async () => {
    const { page, visit } = await suite.open(host);
    await visit('/docs/crash/');
    await heading(page, 'This page crashed');
    expect(await page.getByRole('alert').textContent()).toContain('It broke');
    expect(await page.getByRole('navigation', { name: 'Main' }).isVisible()).toBe(true);
    expect(await page.getByText('The footer').isVisible()).toBe(true);
    expect(await axeViolations(page)).toEqual([]);
    await page.evaluate('window.mended = true');
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByText('Whole again').waitFor();
  });

  test("a React page can use Docusaurus's modules", async () => {
    const { page, visit, errors, loads } = await suite.open(host);
    await visit('/compat/');
    await heading(page, 'Welcome to Case');
    expect(await page.title()).toContain('From Layout');
    expect(await page.locator('main').count()).toBe(1);
    expect(await page.locator('head meta[name=from-head]').count()).toBe(1);
    await page.getByRole('button', { name: 'Switch to dark mode' }).click();
    await eventually(() => page.locator('#facts').textContent()).toBe('/compat/ /img/a.png dark');
    await page.getByRole('link', { name: 'Onwards' }).click();
    await heading(page, 'Prose');
    expect(await pathOf(page)).toBe('/docs/prose/#code');
    expect(await page.locator('meta[name=from-head]').count()).toBe(0);
    expect(loads).toHaveLength(1);
    expect(errors).toEqual([]);
  });
});
