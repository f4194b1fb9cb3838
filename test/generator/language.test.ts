import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { choosePluralForm, findDirection, formatOpenGraphLocale } from '../../packages/shared/src/language.ts';
import { buildStrings, runtimeStrings } from '../../packages/shared/src/strings.ts';
import { build, listFiles, root } from '../support/site.ts';

const folder = join(root, 'packages/shared/src/strings');
const english = { ...runtimeStrings, ...buildStrings };
const readStrings = (lang) => JSON.parse(readFileSync(join(folder, `${lang}.json`), 'utf8'));
const listPlaceholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const readSiteStrings = (site, route) =>
  JSON.parse(site.page(route).getElementById('ssg-page').textContent).site.strings;

test.for(readdirSync(folder).map((name) => name.replace('.json', '')))(
  '%s has every string and placeholder',
  (lang) => {
    const strings = readStrings(lang);
    expect(Object.keys(strings).sort()).toEqual(Object.keys(english).sort());
    const formCount = new Intl.PluralRules(lang).resolvedOptions().pluralCategories.length;
    for (const [key, text] of Object.entries(english)) {
      expect(strings[key].trim(), key).not.toBe('');
      expect(listPlaceholders(strings[key]), key).toEqual(listPlaceholders(text));
      expect(strings[key].split('|').length, key).toBeLessThanOrEqual(/many$|readingTime/.test(key) ? formCount : 1);
    }
  },
);

test('direction, Open Graph’s locale and plural forms follow the tag', () => {
  expect(['ar', 'he', 'fa-IR', 'ur', 'az-Arab'].map(findDirection)).toEqual(Array(5).fill('rtl'));
  expect(['en', 'az', 'ar-Latn', 'xx', 'en-a'].map(findDirection)).toEqual(Array(5).fill('ltr'));
  expect(['de', 'pt-br', 'zh-Hant'].map(formatOpenGraphLocale)).toEqual(['de', 'pt_BR', 'zh_TW']);
  expect([1, 3, 5, 21].map((count) => choosePluralForm('a|b|c', count, 'ru')).join('')).toBe('abca');
  expect(choosePluralForm('a|b', 100, 'ar')).toBe('b');
});

const files = {
  'docs/a.md': '# A\n\n:::tip\nOne.[^f]\n:::\n\n[^f]: Two.\n',
  'docs/b.mdx': 'export const Own = () => <b>own</b>;\n\n# B\n\nOne.[^f]\n\n[^f]: With <Own />.\n',
  'blog/2025-10-14-post.md': '---\nslug: post\n---\n\n# Post\n\nText.',
};

test('strings are layered, and a page carries only those that scripts show', async () => {
  const messages = {
    'theme.docs.paginator.next': 'Vorwärts',
    'theme.blog.post.readingTime.plurals': 'Eine Minute|{readingTime} Minuten',
    'theme.docs.versionBadge.label': 'Ausgabe',
    'theme.admonition.tip': 'Verliert',
    'pagination.previous': 'Rückwärts',
  };
  const site = await build(files, { lang: 'de-AT', messages, strings: { 'admonition.tip': 'Rat' } });
  expect(site.code, site.output).toBe(0);
  expect(site.output).toMatch(
    /^warning ssg.config.json:\d+: .*versionBadge.label" lacks its placeholder \{versionLabel\}/m,
  );
  expect(site.output.match(/^warning/gm)).toHaveLength(1);
  expect(site.text('/docs/a/')).toMatch(/Direkt zum Inhalt.*Rat.*Vorwärts/);
  expect(site.text('/docs/b/')).toContain('Rückwärts');
  expect(site.text('/blog/post/')).toMatch(/Neueste Beiträge.*14\. Oktober 2025 · Eine Minute/);
  expect(site.read('blog/rss.xml')).toContain('<language>de-AT</language>');
  for (const route of ['/docs/a/', '/docs/b/']) {
    expect(site.text(route, '#footnote-label')).toBe('Fußnoten');
    expect(site.page(route).querySelector('[data-footnote-backref]').getAttribute('aria-label')).toBe(
      'Zurück zu Verweis 1',
    );
  }
  const carried = Object.keys(readSiteStrings(site, '/docs/a/'));
  expect(carried).toContain('search.more');
  expect(carried).not.toContain('doc.edit');
  expect(readSiteStrings(site, '/docs/b/')).toHaveProperty(['doc.edit']);
  expect(carried.filter((key) => key in buildStrings)).toEqual([]);
});

test.for([
  ['zh-TW', readStrings('zh-Hant').skipToContent, '2025年10月14日'],
  ['pt', readStrings('pt-BR').skipToContent, '14 de outubro de 2025'],
  ['fa', readStrings('fa').skipToContent, '۱۴ اکتبر ۲۰۲۵'],
  ['en-GB', english.skipToContent, 'October 14, 2025'],
  ['qqq-a', english.skipToContent, 'October 14, 2025'],
])('%s gets the nearest translation, and Gregorian dates', async ([lang, skip, date]) => {
  const site = await build({ 'blog/2025-10-14-post.md': files['blog/2025-10-14-post.md'] }, { lang, docs: false });
  expect(site.text('/blog/post/')).toContain(skip);
  expect(site.text('/blog/post/', '.ssg-post-date time')).toBe(date);
});

test('a right-to-left site gets the mirrored Infima', async () => {
  const site = await build({ 'docs/a.md': '# A' }, { lang: 'ar', infima: true });
  const css = listFiles(site.out).filter((file) => /brand-.*\.css$/.test(file));
  expect(site.read(css[0])).toMatch(/\.dropdown--right \.dropdown__menu\{[^}]*left:0/);
});

test('reading time counts the words of text without spaces', async () => {
  const sentence = 'まいばんシステムがすべての請求をたしかめます。';
  const site = await build(
    { 'blog/2025-10-14-post.md': `---\nslug: post\n---\n\n# P\n\n${sentence.repeat(100)}` },
    { docs: false },
  );
  expect(site.text('/blog/post/', '.ssg-post-date')).toMatch(/ [4-7] min read/);
  expect(readSiteStrings(site, '/blog/post/')).toEqual({});
});

test('an API reference has translated titles, and the same anchors in every language', async () => {
  const api = {
    openapi: '3.1.0',
    info: { title: 'T', version: '1' },
    paths: { '/a': { get: { responses: { 200: { description: 'Done' } } } } },
    components: { securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'Key' } } },
  };
  const site = await build({ 'api.json': api }, { lang: 'de', docs: false, openapi: { path: 'api.json' } });
  expect(site.text('/openapi/', '#tag-operations')).toContain('Operationen');
  expect(site.text('/openapi/', '#authentication')).toContain('Authentifizierung');
});
