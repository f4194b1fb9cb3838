import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { PATIENT, startServer } from '../support/server.ts';
import { build, buildIn, listFiles, makeSite, scratch, ssg, writeFiles } from '../support/site.ts';

const DOCS = 'i18n/de/docusaurus-plugin-content-docs';
const i18n = { locales: ['en', 'de'] };
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
const entries = (messages) => Object.fromEntries(Object.entries(messages).map(([id, message]) => [id, { message }]));
const attributes = (page, selector, name) => [...page.querySelectorAll(selector)].map((tag) => tag.getAttribute(name));
const readJson = (dir, file) => JSON.parse(readFileSync(join(dir, file), 'utf8'));

describe('a site in two locales', () => {
  let site;
  beforeAll(async () => {
    site = await build(
      {
        'docs/claims.md': '# Claims\n\n## Open\n\n## Close\n',
        [`${DOCS}/current/claims.md`]: '---\nslug: forderungen\n---\n# Forderungen\n\n## Anlegen\n\n## Beenden\n',
        'docs/fees.mdx': `import Note from './_note.md';\nimport useBaseUrl from '@docusaurus/useBaseUrl';\n
# Fees\n\n<Note />\n\n[close](./claims.md#close) [base](/site/docs/plain/) ![plan](./plan.svg)\n
<img alt="logo" src={useBaseUrl('/logo.svg')} /> <b title={useBaseUrl('x')}>x</b>`,
        'docs/_note.md': 'A note.',
        [`${DOCS}/current/_note.md`]: 'Ein Hinweis.',
        'docs/plain.md': '# Plain',
        'docs/code.mdx': '# Code',
        [`${DOCS}/current/code.mdx`]: `import Rate from './Rate.jsx';\nimport Own from './_own.md';\n\n<Rate />\n\n<Own />`,
        'docs/_own.md': 'Only in English.',
        'docs/Rate.jsx': `import { translate } from '@docusaurus/Translate';
          import useBaseUrl from '@docusaurus/useBaseUrl';
          import picture from './rate.png';
          const label = translate({ id: 'rate', message: 'Rate of {bank}' }, { bank: 'B' });
          export default () => <img alt={label} src={useBaseUrl(picture)} />;`,
        'docs/rate.png': 'png',
        'src/pages/terms.jsx': `import Terms from './_terms.mdx';\nexport default () => <div id="terms"><Terms /></div>;`,
        'src/pages/_terms.mdx': `import More from './_more.mdx';\n
[a](../../docs/claims.md#close) [b](/docs/plain?x=1) [c](#terms) <a href="/docs/fees" onClick={() => {}}>d</a>\n\n<More n={Math.PI} />`,
        'src/pages/_more.mdx': '[e](/docs/code) [f](/docs/claims)',
        'src/pages/index.jsx': `export { default } from '../../docs/Rate.jsx';`,
        'docs/plan.svg': SVG,
        'static/logo.svg': SVG,
        'static/_redirects': '/own /site/ 301\n',
        'i18n/de/code.json': entries({ rate: 'Zins von {bank}' }),
      },
      { i18n, baseUrl: '/site/', redirects: [{ from: '/old', to: '/docs/plain' }], strings: { 'toc.title': 'Here' } },
    );
  });

  test('builds without a warning, and its table is that of the default locale', () => {
    expect(site.output).toBe('');
    expect([...site.result.table.routes.keys()]).toContain('/docs/claims/');
  });

  test("links in Markdown that a component imports lead into the page's locale", () => {
    const listHrefs = (route) => attributes(site.page(route), '#terms a', 'href').join(' ').replaceAll('/site/', '');
    expect(listHrefs('/terms/')).toBe('docs/claims/#close docs/plain/?x=1 #terms docs/fees/ docs/code/ docs/claims/');
    expect(listHrefs('/de/terms/')).toBe(
      'de/docs/forderungen/#close de/docs/plain/?x=1 #terms de/docs/fees/ de/docs/code/ de/docs/forderungen/',
    );
  });

  test('pairs pages by source', () => {
    const both = ['/site/docs/claims/', '/site/de/docs/forderungen/'];
    for (const page of [site.page('/docs/claims/'), site.page('/de/docs/forderungen/')]) {
      expect(attributes(page, 'a[lang]', 'href')).toEqual(both);
      expect(attributes(page, 'link[hreflang]', 'hreflang')).toEqual(['en', 'x-default', 'de']);
      expect(attributes(page, 'link[hreflang=de]', 'href')).toEqual([`https://docs.example.com${both[1]}`]);
    }
  });

  test('an untranslated page is a copy of its original', () => {
    const page = site.page('/de/docs/plain/');
    expect(attributes(page, 'link[rel=canonical]', 'href')).toEqual(['https://docs.example.com/site/docs/plain/']);
    expect(attributes(page, 'link[hreflang]', 'href')).toEqual([]);
    expect(attributes(page, 'article h1', 'lang')).toEqual(['en']);
    expect(page.querySelector('.ssg-locale-notice').textContent).toContain('übersetzt');
    expect(attributes(site.page('/docs/plain/'), 'link[hreflang]', 'hreflang')).toEqual(['en', 'x-default']);
    expect(site.read('de/sitemap.xml')).not.toContain('/plain/');
    expect(site.page('/de/docs/forderungen/').querySelector('.ssg-locale-notice')).toBeNull();
  });

  test('partials and components are looked up among translations, then originals', () => {
    expect(site.text('/docs/fees/')).toContain('A note.');
    expect(site.text('/de/docs/fees/')).toContain('Ein Hinweis.');
    expect(site.text('/de/docs/code/')).toContain('Only in English.');
  });

  test("links stay in the locale, and the original's heading ids work", () => {
    const page = site.page('/de/docs/fees/');
    expect(attributes(page, '.ssg-prose a', 'href')).toEqual([
      '/site/de/docs/forderungen/#close',
      '/site/de/docs/plain/',
    ]);
    expect(attributes(page, 'img[alt=logo]', 'src')).toEqual(['/site/de/logo.svg']);
    expect(attributes(page, 'b', 'title')).toEqual(['/site/de/x']);
    expect(site.page('/de/docs/forderungen/').querySelector('#beenden > #close')).not.toBeNull();
  });

  test('a module translates as it loads, in each locale', () => {
    expect(attributes(site.page('/'), 'main img', 'alt')).toEqual(['Rate of B']);
    expect(attributes(site.page('/de/'), 'main img', 'alt')).toEqual(['Zins von B']);
  });

  test('hashed files are shared, and each locale has the others', () => {
    const own = listFiles(join(site.out, 'de'));
    expect(own.filter((file) => /^assets\/(?!search)/.test(file))).toEqual([]);
    expect(own).toEqual(expect.arrayContaining(['404.html', 'llms.txt', 'logo.svg', 'sitemap.xml']));
    const used = ['/de/', '/de/docs/fees/'].flatMap((route) => attributes(site.page(route), '[src]', 'src'));
    expect(used.filter((src) => !site.has(src.slice('/site/'.length)))).toEqual([]);
    expect(site.read('de/content-security-policy.txt')).toBe(site.read('content-security-policy.txt'));
  });

  test('the rules at the top cover all locales', () => {
    expect(site.read('_redirects')).toMatch(/^\/own .*\/site\/old .*\/site\/de\/old \/site\/de\/docs\/plain\/ 301/s);
  });

  test("the config's strings are in the default language", () => {
    expect(site.text('/docs/claims/')).toContain('Here');
    expect(site.text('/de/docs/forderungen/')).not.toContain('Here');
  });

  test('one locale alone gives the same pages', async () => {
    const alone = await buildIn(site.dir, { locale: ['de'], outDir: join(scratch(), 'out') });
    expect(alone.routes()).toEqual(site.routes().filter((route) => route.startsWith('/de/')));
    expect(alone.read('de/docs/forderungen/index.html')).toBe(site.read('de/docs/forderungen/index.html'));
  });

  test('dev serves all locales, and follows a new translation', async () => {
    const { ask } = await startServer('dev', site.dir);
    const { body } = await ask('/site/de/docs/forderungen/');
    expect(body).toContain('href="/site/docs/claims/"');
    expect((await ask(/src="(\/site\/assets\/[^"]+)"/.exec(body)[1])).status).toBe(200);
    expect((await ask('/site/de/')).body).toContain('Zins von B');
    expect((await ask('/site/')).body).toContain('Rate of B');
    expect(await ask('/site/de/nothing/')).toMatchObject({
      status: 404,
      body: expect.stringContaining('lang="de" dir'),
    });
    writeFiles(site.dir, { [`${DOCS}/current/plain.md`]: '# Schlicht' });
    await expect.poll(async () => (await ask('/site/de/docs/plain/')).body, PATIENT).toContain('Schlicht');
    writeFiles(site.dir, { 'i18n/de/code.json': entries({ rate: 'Satz von {bank}' }) });
    await expect.poll(async () => (await ask('/site/de/')).body, PATIENT).toContain('Satz von B');
  });

  test("serve answers with the locale's not-found page", async () => {
    const { ask } = await startServer('serve', site.dir);
    expect((await ask('/site/de/a/b/')).body).toBe(site.read('de/404.html'));
    expect((await ask('/site/docs/b/')).body).toBe(site.read('404.html'));
  });
});

test('an untranslated page is compiled once, even without the cache', async () => {
  const files = { 'docs/a.md': '# A', 'docs/b.md': '# B', [`${DOCS}/current/a.md`]: '# Ä' };
  const options = { args: ['--no-cache'], env: { SSG_TIMINGS: '1' } };
  const { output } = await build(files, { i18n: { locales: ['en', 'de', 'fr'] } }, options);
  expect(output).toContain('Built 6 pages in 3 locales');
  expect(output).toContain('compile 3,');
});

test('a locale on its own host is complete in itself', async () => {
  const config = { i18n: { ...i18n, localeConfigs: { de: { url: 'https://de.example.com', baseUrl: '/' } } } };
  const site = await build({ 'docs/a.md': '# A' }, config);
  expect(attributes(site.page('/docs/a/'), 'a[lang=de]', 'href')).toEqual(['https://de.example.com/docs/a/']);
  expect(site.has(`de${attributes(site.page('/de/docs/a/'), '#ssg-runtime', 'src')}`)).toBe(true);
  expect((await buildIn(site.dir, { locale: ['de'] })).routes()).toEqual(['/docs/a/']);
});

test('a Docusaurus config and its plugins run for each locale', async () => {
  const site = await build(
    {
      'docusaurus.config.js': `const plugin = ({ i18n, siteConfig }) => ({ name: 'own', postBuild({ outDir }) {
          require('fs').writeFileSync(outDir + '/own.txt', [i18n.currentLocale, siteConfig.baseUrl].join());
        } });
        module.exports = { title: 'In ' + process.env.DOCUSAURUS_CURRENT_LOCALE, url: 'https://docs.example.com', baseUrl: '/',
          i18n: { defaultLocale: 'en', locales: ['en', 'de'], localeConfigs: { off: {} } }, plugins: [plugin],
          presets: [['classic', { docs: { editUrl: 'https://git.example.com/', editLocalizedFiles: true } }]] };`,
      'docs/a.md': '# A',
      [`${DOCS}/current/a.md`]: '# Ä',
      'src/pages/index.js': `import useContext from '@docusaurus/useDocusaurusContext';
        import { useAlternatePageUtils } from '@docusaurus/theme-common/internal';
        export default () => <p>{useContext().i18n.localeConfigs.de.label} {useContext().siteConfig.baseUrl}{' '}
          {useAlternatePageUtils().createUrl({ locale: 'en', fullyQualified: true })}</p>;`,
    },
    null,
    { args: [] },
  );
  expect(['/', '/de/'].map((route) => site.page(route).title)).toEqual(['In en', 'In de']);
  expect(['own.txt', 'de/own.txt'].map(site.read)).toEqual(['en,/', 'de,/de/']);
  expect(site.text('/de/')).toContain('Deutsch /de/ https://docs.example.com/');
  expect(site.read('de/docs/a/index.html')).toContain(`https://git.example.com/${DOCS}/current/a.md`);
});

test.for([
  [{ locales: ['en', 'german'] }, {}, 'error ssg.config.json:7: The locale "german" is unknown'],
  [{ defaultLocale: 'fr', locales: ['en'] }, {}, 'error ssg.config.json:5: The default locale "fr" is not in'],
  [{ ...i18n, localeConfigs: { dee: {} } }, {}, 'names "dee", which is not in "locales".\n  Did you mean "de"?'],
  [{ ...i18n, localeConfigs: { de: { baseUrl: '/' } } }, {}, '"en" and "de" are both at https://docs.example.com/.'],
  [
    i18n,
    { 'src/pages/de/docs/a.md': '# A' },
    'error src/pages/de/docs/a.md:1: The locale "de" has the address /de/docs/a/',
  ],
  [i18n, { 'i18n/de/code.json': '{\n"a": }' }, 'error i18n/de/code.json:2: The JSON cannot be read'],
  [i18n, { [`${DOCS}/current.json`]: { 'version.label': 'x' } }, `error ${DOCS}/current.json:2: "["version.label"]"`],
  [i18n, { [`${DOCS}/current/gone.md`]: '# G' }, `warning ${DOCS}/current/gone.md: This translation has no original`],
  [i18n, { [`${DOCS}/version-1/a.md`]: '# G' }, `warning ${DOCS}/version-1: This translation has no original`],
  [
    i18n,
    {
      'src/Plans.jsx': `import T from '@docusaurus/Translate'; export default () => <T id="plans">{'{count} plans'}</T>;`,
      'i18n/de/code.json': entries({ plans: 'Tarife' }),
    },
    'warning i18n/de/code.json:2: The message "plans" lacks {count}',
  ],
])('bad input %#', async ([written, files, expected]) => {
  expect((await build({ 'docs/a.md': '# A', ...files }, { i18n: written })).output).toContain(expected);
});

test('--locale has to name one of the locales', async () => {
  const { output, code } = await build({ 'docs/a.md': '# A' }, { i18n }, { locale: ['fr'] });
  expect([code, output]).toEqual([1, expect.stringContaining('The site has no locale "fr".')]);
});

test('write-translations completes the files, and drops nothing', async () => {
  const kept = { gone: { message: 'Weg', description: 'Old' }, hello: { message: 'Hallo' } };
  const cwd = makeSite(
    {
      'docs/guides/a.md': '# A',
      'docs/guides/_category_.json': { label: 'Guides', key: 'g', link: { type: 'generated-index', title: 'All' } },
      'src/pages/index.tsx': `import Translate, { translate as t } from '@docusaurus/Translate';
        export default () => <p title={t({ id: 'hello', message: 'Hello' })}><Translate description="Button">
          Pay later
        </Translate></p>;`,
      'i18n/de/code.json': kept,
    },
    {
      i18n: { locales: ['en', 'de', 'fi'] },
      footer: { links: [{ title: 'Help', items: [{ label: 'Home', to: '/' }] }] },
    },
  );
  expect((await ssg(['write-translations'], { cwd })).code).toBe(0);
  expect(readJson(cwd, 'i18n/de/code.json')).toEqual({
    ...kept,
    'Pay later': { message: 'Pay later', description: 'Button' },
  });
  expect(readJson(cwd, `${DOCS}/current.json`)).toEqual(
    entries({
      'version.label': 'Nächste',
      'sidebar.defaultSidebar.category.g': 'Guides',
      'sidebar.defaultSidebar.category.g.link.generated-index.title': 'All',
    }),
  );
  expect(readJson(cwd, 'i18n/de/docusaurus-theme-classic/footer.json')).toEqual(
    entries({ 'link.title.Help': 'Help', 'link.item.label.Home': 'Home' }),
  );
  expect(readJson(cwd, 'i18n/fi/code.json')['toc.title']).toEqual({ message: 'On this page' });
  expect(existsSync(join(cwd, 'i18n/en'))).toBe(false);

  writeFiles(cwd, { 'i18n/de/code.json': '{"hello": ' });
  expect((await ssg(['write-translations'], { cwd })).code).toBe(1);
  expect(readFileSync(join(cwd, 'i18n/de/code.json'), 'utf8')).toBe('{"hello": ');
});

test('version freezes the translations too', async () => {
  const cwd = makeSite(
    {
      'docs/g/a.md': '# A',
      [`${DOCS}/current/g/a.md`]: '# Alt',
      [`${DOCS}/current.json`]: entries({ 'version.label': 'Neu', 'sidebar.defaultSidebar.category.g': 'Gruppe' }),
    },
    { i18n: { locales: ['en', 'de', 'fr'] } },
  );
  expect((await ssg(['version', '1.0'], { cwd })).code).toBe(0);
  const site = await buildIn(writeFiles(cwd, { [`${DOCS}/current/g/a.md`]: '# Frisch' }));
  expect(site.text('/de/docs/g/a/')).toMatch(/Gruppe.*1\.0.*Alt/);
  expect(site.text('/de/docs/next/g/a/')).toMatch(/Neu.*Frisch/);
});

test('check lists what is missing, outdated or orphaned, and readers can be told', async () => {
  const files = ['docs/a', 'docs/b', 'docs/c', ...['a', 'b', 'x'].map((name) => `${DOCS}/current/${name}`)];
  const cwd = makeSite(Object.fromEntries(files.map((file) => [`${file}.md`, `# ${file}`])), {
    i18n: { ...i18n, outdatedNotice: true },
  });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], { cwd });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Start');
  appendFileSync(join(cwd, 'docs/a.md'), '\n\nMore.');
  git('commit', '-qam', 'Change');

  const { stdout } = await ssg(['check', '--translations', '--json'], { cwd });
  const de = {
    pages: 3,
    missing: ['docs/c.md'],
    outdated: [`${DOCS}/current/a.md`],
    orphaned: [`${DOCS}/current/x.md`],
  };
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, translations: { history: 'full', locales: { de } } });
  const site = await buildIn(cwd);
  expect(
    ['a', 'b'].map((name) => site.page(`/de/docs/${name}/`).querySelectorAll('.ssg-locale-notice').length),
  ).toEqual([1, 0]);

  const clone = scratch();
  git('clone', '-q', '--depth=1', `file://${cwd}`, clone);
  expect((await ssg(['check', '--translations'], { cwd: clone })).stdout).toMatch(
    /de: 2 of 3 pages translated\n {2}Missing: docs\/c.md\n.*history is shallow/s,
  );
});
