/** Settings of a moved site, each with other input than its case in test/cases/moved.json. */
import { beforeAll, expect, test } from 'vitest';
import { buildByCommand, linkPackages, makeSite } from '../support/site.ts';

const describeApi = (summary) => ({
  openapi: '3.0.0',
  info: { title: 'Ferry API', version: '1' },
  paths: { '/boats': { get: { summary, responses: { 200: { description: 'ok' } } } } },
});

let site;

beforeAll(async () => {
  const files = {
    'docusaurus.config.js': `export default {
      title: 'Port', url: 'https://port.example', baseUrl: '/', trailingSlash: 'true', noIndex: 'TRUE',
      themeConfig: { tableOfContents: { maxHeadingLevel: '4' } },
      i18n: { defaultLocale: 'pt_BR', locales: ['pt_BR'] },
      presets: [
        ['redocusaurus', { specs: [{ spec: 'ferry.json', route: '/ferry/' }, { spec: 'https://port.example/a.json', route: '/far' }], openapi: { path: 'apis' } }],
        ['classic', { blog: false, theme: { customCss: ['./src/a.scss', './src/b.css'] } }],
      ],
      plugins: [['client-redirects', { redirects: [{ from: ['/docs/old', '/gone/old'], to: '../a/#top' }] }], ['docusaurus-plugin-sass', { additionalData: (text) => '@use "tide";' + text, sassOptions: { loadPaths: ['./shared'] } }]],
    };`,
    'docs/a.md': '# A',
    'src/pages/index.md': '# Home',
    'ferry.json': describeApi('List the ferries'),
    'apis/tugs/index.openapi.json': describeApi('List the tugs'),
    'shared/_tide.scss': '$high: 7px;',
    'src/a.scss': '.tide { top: tide.$high }',
    'src/b.css': '@custom-selector :--boat .tug, .ferry;\n:--boat { left: 3px }\n@import "./c.css";',
    'src/c.css': '.late { right: 4px }',
  };
  site = await buildByCommand(linkPackages(makeSite(files, null), 'sass'));
  expect(site.code, site.output).toBe(0);
});

test("Redocusaurus's descriptions keep their addresses, and one that is no file is reported", () => {
  expect(site.text('/ferry/')).toContain('List the ferries');
  expect(site.text('/api/tugs/')).toContain('List the tugs');
  expect(site.output).toContain('"https://port.example/a.json" is left out');
});

test('a boolean or a number may be written as a string', () => {
  expect(site.output).not.toMatch(/trailingSlash|noIndex|maxHeadingLevel/);
  expect(site.page('/docs/a/').querySelector('meta[name=robots]').content).toContain('noindex');
  expect(site.page('/docs/a/').querySelector('link[rel=canonical]').href).toBe('https://port.example/docs/a/');
});

test("a redirect's relative target starts at its old address", () => {
  expect(site.read('docs/old/index.html')).toContain('url=/docs/a/#top"');
  expect(site.read('gone/old/index.html')).toContain('url=/gone/a/#top"');
});

test('Sass gets its options, and CSS may import late and name selectors', () => {
  for (const rule of ['.tide{top:7px}', '.late{right:4px}:is(.tug,.ferry){left:3px}'])
    expect(site.findFilesWith(rule), rule).toHaveLength(1);
});

test('a locale with an underscore gets a valid language tag', () => {
  expect(site.page('/').documentElement.getAttribute('lang')).toBe('pt-BR');
});

test('customFields.ssg sets the limits', async () => {
  const files = {
    'docusaurus.config.js': `export default {
      title: 'Port', url: 'https://port.example', baseUrl: '/', presets: ['classic'],
      customFields: { ssg: { limits: { listItems: 2 } } },
    };`,
    'docs/a.md': '- Tug\n- Ferry\n- Barge',
  };
  expect((await buildByCommand(makeSite(files, null))).output).toMatch(/^error docs\/a.md:1: .*\n.*limits.listItems/m);
});
