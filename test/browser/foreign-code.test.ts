/** What a site brings along from elsewhere: inline scripts, Google's tag, SVG files, packages, and an old service worker. */
import { beforeAll, expect, test } from 'vitest';
import { browserSuite } from '../support/browser.ts';
import { scratch, writeFiles } from '../support/site.ts';
import { buildFixture, eventually, heading } from './support.ts';

const suite = browserSuite();
const drawing = (colour) => `<svg xmlns="http://www.w3.org/2000/svg" id="top" viewBox="0 0 9 9" aria-labelledby="t">
  <title id="t">${colour}</title>
  <style>/* a { */ .a, p { stroke: ${colour} } @media screen { #top > circle { fill: ${colour}; animation: in 1s } }
    @keyframes in { from { opacity: 0 } }</style>
  <linearGradient id="g"><stop stop-color="${colour}"/></linearGradient>
  <rect id="r" class="a" width="9" height="9" fill="url(#g)"/><use href="#r"/><circle r="1"/></svg>`;
let site;

beforeAll(async () => {
  site = await buildFixture(
    {
      'docs/red.svg': drawing('red'),
      'docs/blue.svg': drawing('blue'),
      'docs/a.mdx':
        "import Red from './red.svg';\nimport Blue from './blue.svg';\n\n# Signs\n\nText\n\n<Red />\n<Blue />",
      'docs/umd.mdx': "import Sum from 'outer';\n\n# Packages\n\n<Sum />",
      'node_modules/outer/index.js': `const { createElement, useEffect, useState } = require('react');
        module.exports = () => {
          const [sum, setSum] = useState();
          useEffect(() => setSum(require('inner').sum), []);
          return createElement('output', null, sum);
        };`,
      'node_modules/inner/package.json': { main: 'umd.js', module: 'esm.js' },
      'node_modules/inner/umd.js': `((make) => make(require, exports))((require, exports) => {
        exports.sum = require('./part.js').sum;
      });`,
      'node_modules/inner/esm.js': "export { sum } from './part.js';",
      'node_modules/inner/part.js': 'exports.sum = 42;',
    },
    {
      gtag: { trackingID: 'G-TEST' },
      retireServiceWorker: 'sw.js',
      headTags: [
        { tagName: 'script', innerHTML: 'window.ran =\r\n[\r"inline"];' },
        {
          tagName: 'link',
          attributes: { rel: 'stylesheet', href: 'https://fonts.example/a.css', onload: "ran.push('onload')" },
        },
      ],
    },
  );
});

/** Every other origin is answered here, and nothing leaves the machine. */
async function open(host) {
  const tab = await suite.open(host);
  const report = "fetch('https://region1.google-analytics.com/g/collect').then(() => ran.push('report'))";
  await tab.page.context().route(
    (url) => url.origin !== host.origin,
    (route) => {
      const isTag = route.request().url().includes('/gtag/js');
      const headers = { 'access-control-allow-origin': '*' };
      return route.fulfill({ headers, contentType: isTag ? 'text/javascript' : 'text/css', body: isTag ? report : '' });
    },
  );
  return tab;
}

test("the policy lets the config's scripts, handlers, stylesheets and Google's tag work", async () => {
  const policy = site.read('content-security-policy.txt').trim();
  expect(policy).not.toMatch(/script-src[^;]*'unsafe-(inline|eval)/);
  const { page, visit, errors } = await open(
    await suite.serve(site.out, { headers: { 'content-security-policy': policy } }),
  );
  await visit('/docs/a/');
  await eventually(() => page.evaluate('ran.toSorted()')).toEqual(['inline', 'onload', 'report']);
  expect(errors).toEqual([]);
});

test('the ids and styles of an SVG file count for that picture alone', async () => {
  const { page, visit } = await open(await suite.serve(site.out));
  await visit('/docs/a/');
  const found = await page.locator('article svg:has(rect)').evaluateAll((pictures) =>
    pictures.map((svg) => {
      const style = (name) => getComputedStyle(svg.querySelector(name));
      const ids = [/#([^")]+)/.exec(style('rect').fill)[1], svg.querySelector('use').href.baseVal.slice(1)];
      const ownsAll = [...ids, svg.getAttribute('aria-labelledby')].every((id) =>
        svg.contains(document.getElementById(id)),
      );
      return {
        ownsAll,
        colours: [style('rect').stroke, style('circle').fill],
        animation: style('circle').animationName,
      };
    }),
  );
  expect(found).toMatchObject(
    ['rgb(255, 0, 0)', 'rgb(0, 0, 255)'].map((colour) => ({ ownsAll: true, colours: [colour, colour] })),
  );
  expect(found[0].animation).not.toBe(found[1].animation);
  expect(await page.getByText('Text', { exact: true }).evaluate((p) => getComputedStyle(p).stroke)).toBe('none');
});

test('a reader whose old worker serves old pages gets the new site', async () => {
  const old = writeFiles(scratch(), {
    '404.html': '',
    'docs/a/index.html': '<h1>Old</h1>',
    'sw.js': `const name = 'workbox-precache-v2-' + registration.scope;
      oninstall = (event) => event.waitUntil(caches.open(name).then((cache) => cache.add('/docs/a/')));
      onfetch = (event) => event.respondWith(caches.match(event.request).then((hit) => hit ?? fetch(event.request)));`,
  });
  const host = await suite.serve(old);
  const { page } = await open(host);
  await page.goto('/docs/a/');
  await page.evaluate(async () => {
    await caches.open('another-app');
    await navigator.serviceWorker.register('/sw.js?params=%7B%7D');
    await navigator.serviceWorker.ready;
  });
  host.dir = site.out;
  await page.reload();
  await heading(page, 'Old');
  // A browser looks for a new worker by itself, some seconds after a page has loaded.
  await page.evaluate(() => void navigator.serviceWorker.ready.then((registration) => registration.update()));
  await heading(page, 'Signs');
  const left = await page.evaluate(async () => [
    await caches.keys(),
    (await navigator.serviceWorker.getRegistrations()).length,
  ]);
  expect(left).toEqual([['another-app'], 0]);
});

test('a package that another one requires is taken as a module where it has one, as webpack takes it', async () => {
  const { page, visit, errors } = await open(await suite.serve(site.out));
  await visit('/docs/umd/');
  await eventually(() => page.locator('output').textContent()).toBe('42');
  expect(errors).toEqual([]);
});
