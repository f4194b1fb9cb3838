import { join, relative } from 'node:path';
import { slug } from 'github-slugger';
import { beforeAll, describe, expect, test } from 'vitest';
import { copyCorpus } from '../support/corpus.mjs';
import { buildIn, scratch, sharedPath } from '../support/site.ts';

const corpora = sharedPath('corpora');

// A fault of Docusaurus that we do not copy. The other is an explicit id repeated inside a generated one.
const mendRoute = (route) => route.replace(/(\/authors\/[^/]+)\/authors\//, '$1/page/');

describe.skipIf(!corpora).each(['babel', 'helm', 'wails'])('the %s site', (name) => {
  let site;
  let expected;
  const documents = new Map();
  const pageOf = (route) => documents.get(route) ?? documents.set(route, site.page(route)).get(route);
  const dataOf = (route) => JSON.parse(pageOf(route).querySelector('#ssg-page').textContent);
  const hrefOf = (route, rel) =>
    decodeURI(pageOf(route).querySelector(`a[rel="${rel}"]`)?.getAttribute('href') ?? '') || null;
  const findPage = (route) => site.result.table.routes.get(route).page;
  const findSource = (route) => relative(site.dir, findPage(route).source.file);
  const titleOf = (route) => pageOf(route).title.replace(/ \| [^|]+$/, '');
  const headingsOf = (route) =>
    [...pageOf(route).querySelectorAll('article :is(h2, h3, h4, h5, h6)[id]')]
      .map(({ id }) => id)
      .filter((id) => id !== 'footnote-label');

  beforeAll(async () => {
    const dir = join(scratch(), name);
    ({ expected } = copyCorpus(join(corpora, name), dir));
    site = await buildIn(dir);
    expect(site.code, site.output).toBe(0);
    return () => documents.clear();
  });

  test('has the same routes', () => {
    expect(site.routes()).toEqual(expected.routes.map(mendRoute).sort());
  });

  test('has the same sources, ids, titles, neighbours and heading ids', () => {
    const docs = expected.versions.flatMap((version) => version.docs);
    const found = docs.map((doc) => ({
      source: findSource(doc.route),
      id: findPage(doc.route).id,
      route: findPage(doc.route).path,
      title: titleOf(doc.route),
      sidebar: dataOf(doc.route).sidebar?.id.split('/').at(-1) ?? null,
      previous: hrefOf(doc.route, 'prev'),
      next: hrefOf(doc.route, 'next'),
      headings: headingsOf(doc.route),
    }));
    expect(found).toEqual(docs);
  });

  test('has the same sidebars', () => {
    // Docusaurus leaves a link item's address as it was typed, where we add the slash.
    const comparable = ({ label, href, route, items }) => ({
      label,
      address: route ?? (href && decodeURI(href).replace(/^(\/[^#]*?)\/?(?=#|$)/, '$1/')),
      items: items?.map(comparable),
    });
    for (const version of expected.versions) {
      for (const [id, wanted] of Object.entries(version.sidebars)) {
        const { sidebar } = dataOf(version.docs.find((doc) => doc.sidebar === id).route);
        const items = sidebar.wholeUrl ? JSON.parse(site.read(sidebar.wholeUrl)) : sidebar.items;
        expect(items.map(comparable)).toEqual(wanted.map(comparable));
      }
    }
  });

  test('has the same versions', () => {
    for (const { name, label, banner, docs } of expected.versions) {
      const { spaces, navbar } = dataOf(docs[0].route);
      expect(spaces[0].current).toBe(name);
      if (expected.versions.length > 1)
        expect(navbar.at(-1).options.find((option) => option.name === name).label).toBe(label);
      const text = site.text(docs[0].route, 'article');
      expect([/no longer actively maintained/.test(text), /unreleased documentation/.test(text)]).toEqual([
        banner === 'unmaintained',
        banner === 'unreleased',
      ]);
    }
  });

  test('has the same posts, in the same order', () => {
    const found = site.result.table.blog.posts.map(({ path }) => ({
      source: findSource(path),
      route: path,
      title: titleOf(path),
      date: pageOf(path).querySelector('article time').getAttribute('datetime'),
      headings: headingsOf(path),
      older: hrefOf(path, 'next'),
    }));
    const wanted = expected.posts.map((post, index) => {
      const explicit = [...site.read(`../${post.source}`).matchAll(/\{ \/\*#(.+)\*\/ \}/g)].map(([, id]) => id);
      const headings = post.headings.map((id) => explicit.find((own) => id.endsWith(`--${slug(own)}-`)) ?? id);
      return { ...post, headings, older: expected.posts[index + 1]?.route ?? null };
    });
    expect(found).toEqual(wanted);
  });

  test('reports the Markdown links that Docusaurus cannot resolve, and no others', () => {
    const reported = [...site.output.matchAll(/^warning (\S+):\d+: Broken link to "([^"#]+\.mdx?)[#"]/gm)].map(
      ([, file, url]) => `${file} ${url}`,
    );
    const unresolved = Object.entries(expected.unresolvedLinks).flatMap(([file, urls]) =>
      urls.map((url) => `${file} ${url.replace(/#.*/, '')}`),
    );
    expect(new Set(reported)).toEqual(new Set(unresolved));
  });

  test('shows no source syntax, and needs no script of its own', () => {
    for (const route of site.routes()) {
      const article = pageOf(route).querySelector('article').cloneNode(true);
      for (const code of article.querySelectorAll('pre, code, script, style')) code.remove();
      expect
        .soft(article.textContent, route)
        .not.toMatch(/:::|^import .* from ["']|<\/?(Tabs|TabItem|DocCardList)\b|@@ssg/m);
      expect.soft(article.querySelector('[data-island]'), route).toBeNull();
    }
  });
});
