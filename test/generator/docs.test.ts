import { beforeAll, describe, expect, test } from 'vitest';
import { build } from '../support/site.ts';

const matter = (lines, body = 'Text') => `---\n${lines}\n---\n\n${body}\n`;
const dataOf = (site, route) => JSON.parse(site.page(route).querySelector('#ssg-page').textContent);
const outline = (items) =>
  items.map((item) =>
    item.items ? { [`${item.label} ${item.href ?? '-'}`]: outline(item.items) } : (item.label ?? item.html),
  );
const neighbours = (site, route) =>
  ['prev', 'next'].map((rel) => site.page(route).querySelector(`a[rel="${rel}"]`)?.getAttribute('href'));

test('ids, slugs and folders give the routes', async () => {
  const names = [
    'README.md',
    '01-start/index.md',
    '01-start/02 - two.MD',
    'guide/Guide.markdown',
    '_p.md',
    '_dir/x.md',
    '.hidden.md',
    'a.md~',
    'skip/x.md',
    '007.md',
  ];
  const site = await build(
    {
      ...Object.fromEntries(names.map((name) => [`docs/${name}`, ''])),
      'docs/guide/id.md': matter('id: other'),
      'docs/guide/rel.md': matter('slug: ../up%20here'),
      'docs/03-kept.md': matter('parse_number_prefixes: false'),
    },
    { docs: { routeBasePath: '/', exclude: ['skip/**'] } },
  );
  expect(site.routes()).toEqual([
    '/',
    '/007/',
    '/03-kept/',
    '/guide/',
    '/guide/other/',
    '/start/',
    '/start/two/',
    '/up here/',
  ]);
});

describe('sidebars', () => {
  test('follow the folders, by position and then by name', async () => {
    const site = await build({
      'docs/z.md': matter('sidebar_position: -1'),
      'docs/b.md': matter('sidebar_position: 2.50\nsidebar_label: Bee'),
      'docs/a.md': matter('sidebar_position: 2.5'),
      'docs/last.md': '',
      'docs/1-cat/index.md': '# Cat',
      'docs/1-cat/x.md': 'About x.',
      'docs/gen/_category_.yml': 'label: 2024\nposition: 0\nlink:\n  type: generated-index',
      'docs/gen/y.md': 'About *y*.',
      'docs/only/README.md': '# Only',
    });
    expect(outline(dataOf(site, '/docs/z/').sidebar.items)).toEqual([
      'z',
      { '2024 /docs/category/2024/': ['y'] },
      { 'Cat /docs/cat/': ['x'] },
      'a',
      'Bee',
      'last',
      'Only',
    ]);
    expect(neighbours(site, '/docs/gen/y/')).toEqual(['/docs/category/2024/', '/docs/cat/']);
    expect(site.text('/docs/category/2024/', 'article')).toContain('About y.');
    expect(dataOf(site, '/docs/cat/x/').breadcrumbs).toEqual([{ label: 'Cat', href: '/docs/cat/' }, { label: 'x' }]);
  });

  test('take every kind of item, and front matter has the last word', async () => {
    const sidebars = `export default {
      main: ['a', { Short: ['b'] }, { type: 'category', label: 'Linked', link: { type: 'doc', id: 'c' }, items: [{ type: 'doc', id: 'd', label: 'Dee' }] },
        { type: 'ref', id: 'e' }, { type: 'link', label: 'Out', href: '/docs/f' }, { type: 'html', value: '<hr>' }],
      other: { Group: ['e'] },
    };`;
    const site = await build({
      'sidebars.ts': sidebars,
      'docs/a.md': matter('pagination_next: d'),
      'docs/b.md': matter('pagination_prev: null\npagination_label: Onward'),
      'docs/c.mdx': "import DocCardList from '@theme/DocCardList';\n\n<DocCardList />",
      'docs/d.md': matter('description: About d'),
      'docs/e.md': '',
      'docs/f.md': matter('displayed_sidebar: other'),
      'docs/g.md': '',
    });
    expect(outline(dataOf(site, '/docs/a/').sidebar.items)).toEqual([
      'a',
      { 'Short -': ['b'] },
      { 'Linked /docs/c/': ['Dee'] },
      'e',
      'Out',
      '<hr>',
    ]);
    expect(['e', 'f', 'g'].map((id) => dataOf(site, `/docs/${id}/`).sidebar?.items[0].label)).toEqual([
      'Group',
      'Group',
      undefined,
    ]);
    expect(['a', 'b', 'd'].map((id) => neighbours(site, `/docs/${id}/`))).toEqual([
      [undefined, '/docs/d/'],
      [undefined, '/docs/c/'],
      ['/docs/c/', undefined],
    ]);
    expect(dataOf(site, '/docs/c/').previous.title).toBe('Onward');
    expect(site.text('/docs/c/', '[data-cards]')).toMatch(/Dee.*About d/);
  });

  test('that name something missing list what there is', async () => {
    const { code, output } = await build(
      {
        'sidebars.json': { main: ['intro', 'setpu'] },
        'docs/intro.md': matter('displayed_sidebar: mian\npagination_next: nope'),
        'docs/setup.md': '',
      },
      {
        navbar: {
          items: [
            { type: 'docSidebar', sidebarId: 'gone' },
            { type: 'doc', docId: 'intor' },
          ],
        },
      },
    );
    expect(code).toBe(1);
    expect(output).toMatch(/sidebars.json:4: .*"setpu".*\n {2}Did you mean "setup"\? Available doc ids: intro, setup/);
    expect(output).toMatch(/intro.md:2: There is no sidebar "mian".*\n.*Available sidebar ids: main/);
    expect(output).toMatch(/intro.md:3: "pagination_next".*\n.*intro, setup/);
    expect(output).toMatch(
      /ssg.config.json:\d+: The navbar configuration is wrong: there is no sidebar "gone".*\n.*Available sidebar ids: main/,
    );
    expect(output).toMatch(/there is no doc "intor".*\n {2}Did you mean "intro"/);
  });

  test('that cannot be read are reported at the item, and only there', async () => {
    const { output } = await build(
      {
        'sidebars.json': {
          main: [
            { type: 'link', label: 'Fine', href: '/' },
            { type: 'link', label: 'Nowhere' },
            { type: 'dok', id: 'a' },
          ],
        },
        'docs/a.md': matter('displayed_sidebar: main'),
      },
      { navbar: { items: [{ type: 'docSidebar', sidebarId: 'main' }] } },
    );
    expect(output.match(/^error \S+/gm)).toEqual(['error sidebars.json:10:', 'error sidebars.json:13:']);
  });

  test("do not make a page's weight grow with the site, flat or nested", async () => {
    const weights = async (count) => {
      const names = Array.from({ length: count }, (_, index) => String(index).padStart(4, '0'));
      const files = Object.fromEntries(
        names.flatMap((name) => [
          [`docs/flat/p${name}.md`, ''],
          [`docs/tree/g${name.slice(0, 3)}/p${name}.md`, ''],
        ]),
      );
      const site = await build(files, { search: false, llms: false });
      expect(JSON.parse(site.read(dataOf(site, '/docs/flat/p0100/').sidebar.wholeUrl))[0].items).toHaveLength(count);
      return site.read('docs/flat/p0100/index.html').length;
    };
    expect(await weights(600)).toBe(await weights(200));
  });
});

describe('versions', () => {
  const files = {
    'versions.json': ['2.0', '1.0'],
    'docs/a.md': '',
    'docs/new.md': '',
    'versioned_docs/version-2.0/a.md': '',
    'versioned_docs/version-1.0/a.md': '[current folder](/docs/a.md)',
  };

  test('get their paths, banners and switcher', async () => {
    const site = await build(files);
    expect(site.routes()).toEqual(['/docs/1.0/a/', '/docs/a/', '/docs/next/a/', '/docs/next/new/']);
    expect(site.text('/docs/1.0/a/')).toContain('no longer actively maintained');
    expect(site.text('/docs/next/a/')).toContain('unreleased documentation');
    expect(site.text('/docs/a/')).not.toMatch(/maintained|unreleased/);
    expect(
      dataOf(site, '/docs/next/new/')
        .navbar.at(-1)
        .options.map(({ href }) => href),
    ).toEqual(['/docs/next/new/', '/docs/a/', '/docs/1.0/a/']);
    expect(site.page('/docs/1.0/a/').querySelector('.ssg-prose a').getAttribute('href')).toBe('/docs/1.0/a/');
  });

  test('follow their options', async () => {
    const versions = { '2.0': { routeBasePath: 'two/docs', label: 'Two', noIndex: true }, '1.0': { path: 'stable' } };
    const site = await build(files, { docs: { includeCurrentVersion: false, lastVersion: '1.0', versions } });
    expect(site.routes()).toEqual(['/docs/stable/a/', '/two/docs/a/']);
    expect(site.read('sitemap.xml')).not.toContain('/two/');
    expect((await build(files, { docs: { lastVersion: '2.1' } })).output).toContain(
      'Available versions: current, 2.0, 1.0',
    );
  });

  test('belong to one of several docs spaces', async () => {
    const site = await build(
      {
        'docs/a.md': '[b](../guides/b.md)',
        'guides/b.md': '',
        'guides_versions.json': ['1'],
        'guides_versioned_docs/version-1/b.md': '',
      },
      {
        docs: [
          { editUrl: 'https://git.example.com/edit/main' },
          { id: 'guides', path: 'guides', routeBasePath: 'guides' },
        ],
      },
    );
    expect(site.routes()).toEqual(['/docs/a/', '/guides/b/', '/guides/next/b/']);
    const hrefs = [...site.page('/docs/a/').querySelectorAll('article a')].map((a) => a.getAttribute('href'));
    expect(hrefs).toEqual(['/guides/next/b/', 'https://git.example.com/edit/main/docs/a.md']);
  });
});

test('tags lead to a page that lists their docs', async () => {
  const site = await build(
    { 'docs/a.md': matter('tags: [Getting started]', 'About a.'), 'docs/b.md': matter('tags: getting-started') },
    { lang: 'de-CH' },
  );
  expect(site.routes()).toEqual(['/docs/a/', '/docs/b/', '/docs/tags/', '/docs/tags/getting-started/']);
  expect(site.text('/docs/tags/getting-started/', 'article')).toMatch(/Getting started.*a.*About a.*b/);
  expect(
    site.page('/docs/b/').querySelector('html[lang="de-CH"] article a[href="/docs/tags/getting-started/"]'),
  ).not.toBeNull();
});

test('drafts are nowhere, and unlisted pages only at their own address', async () => {
  const hidden = (kind) =>
    matter(
      `${kind}: true\ntitle: Secret ${kind}\ntags: [secret, open]\ndate: 2024-01-02\nsidebar_position: 0`,
      'Zebrafish',
    );
  const site = await build({
    'sidebars.json': {
      main: [
        'secret-d',
        'secret-u',
        { type: 'category', label: 'C', link: { type: 'generated-index' }, items: ['secret-u', 'a'] },
        { Empty: ['secret-d'] },
      ],
    },
    'docs/a.mdx': '<DocCardList />',
    'blog/2024-01-01-open.md': matter('tags: [open]'),
    ...Object.fromEntries(
      ['docs', 'blog', 'src/pages'].flatMap((dir) => [
        [`${dir}/secret-d.md`, hidden('draft')],
        [`${dir}/secret-u.md`, hidden('unlisted')],
      ]),
    ),
  });
  expect(site.output).not.toMatch(/^(error|warning) /m);
  // The API console's own code speaks of secrets.
  const written = Object.entries(site.bytes()).filter(([file]) => !/^assets\/chunk-\w+\.js$/.test(file));
  const telling = written.filter(([file, text]) => /secret|zebrafish/i.test(file + text));
  expect(telling.map(([file]) => file)).toEqual([
    'blog/secret-u.md',
    'blog/secret-u/index.html',
    'docs/secret-u.md',
    'docs/secret-u/index.html',
    'secret-u/index.html',
  ]);
  expect(site.page('/docs/secret-u/').querySelector('meta[name="robots"]').content).toContain('noindex');
});

describe('as in Docusaurus', () => {
  let site;
  beforeAll(async () => {
    site = await build(
      {
        'sidebars.json': {
          main: [
            'a',
            { type: 'category', label: 'Group', link: { type: 'doc', id: 'b' }, items: ['up'] },
            { type: 'link', label: 'Outside', href: '/app', autoAddBaseUrl: false },
          ],
          auto: [{ type: 'autogenerated', dirName: 'auto' }],
          hidden: ['draft'],
        },
        'docs/a.md': matter(
          'description: "runs\non"\nkeywords: [\none,\ntwo\n]\ntags:\n\t- tabbed\nimage: img/card.png',
        ),
        'docs/b.md': matter('title: Bee\nimage: /img/gone.png\nkeywords: [x] tags: [beside]\nown:\n  [[1],\n2] # two'),
        'docs/up.md': matter('slug: ../climbed'),
        'docs/draft.md': matter('draft: true'),
        'docs/unlisted.md': matter('unlisted: true'),
        'docs/own-head.mdx': '<head>\n  <meta name="robots" content="noindex" />\n</head>\n',
        'docs/auto/deep/_category_.json': { link: { type: 'doc', id: 'auto/deep/er/lead' } },
        'docs/auto/deep/er/lead.md': '# Lead',
        'docs/auto/loose/_category_.json': '{ label: Not JSON, position: null }',
        'docs/auto/loose/x.md': '',
        'docs/auto/soon/index.md': matter('draft: true\ntitle: Secret\nsidebar_position: 1'),
        'docs/auto/soon/y.md': '',
        'docs/internal/x.md': '',
        'docs/api/one.md': '[two](./two.md)',
        'docs/api/two.md': '',
        'docs/notes/x.md': '',
        'docs/sdk/x.md': '',
        'versions.json': ['1'],
        'versioned_docs/version-1/old.md': '',
        'static/img/card.png': '',
      },
      {
        baseUrl: '/b/',
        favicon: 'img/gone.ico',
        docs: [
          { lastVersion: 'current', include: ['**/*.{md,mdx}', '!notes/**'], exclude: ['internal', 'sdk/'] },
          { id: 'sdk', routeBasePath: 'kit', include: ['sdk'] },
          { id: 'api', routeBasePath: 'api', path: 'docs/api' },
        ],
        navbar: {
          items: [
            ...['a', 'draft', 'unlisted'].map((docId) => ({ type: 'doc', docId })),
            { type: 'docSidebar', sidebarId: 'hidden' },
          ],
        },
      },
    );
    expect(site.code, site.output).toBe(0);
  });

  test('globs take folders and negations, and can divide a folder between spaces', () => {
    expect(site.routes().filter((route) => route.endsWith('/x/'))).toEqual(['/docs/auto/loose/x/', '/kit/sdk/x/']);
  });

  test("a file link stays in a space whose folder lies in another's", () => {
    expect(site.page('/api/one/').querySelector('.ssg-prose a').getAttribute('href')).toBe('/b/api/two/');
  });

  test('a relative slug stays in its version', () => {
    expect(site.routes()).toContain('/docs/climbed/');
  });

  test('YAML values may run on without indentation, and two lists may share a line', () => {
    const meta = (name) => site.page('/docs/a/').querySelector(`meta[name="${name}"]`).content;
    expect(meta('description')).toBe('runs on');
    expect(meta('keywords')).toMatch(/^one, ?two$/);
    expect(site.routes()).toEqual(expect.arrayContaining(['/docs/tags/tabbed/', '/docs/tags/beside/']));
  });

  test("Next gives a category's doc its own title, and a link can do without baseUrl", () => {
    const { next, sidebar } = dataOf(site, '/docs/a/');
    expect(next.title).toBe('Bee');
    expect(sidebar.items.at(-1).href).toBe('/app');
  });

  test('a folder is named by its linked doc, but never by a draft', () => {
    expect(outline(dataOf(site, '/docs/auto/loose/x/').sidebar.items)).toEqual([
      { 'Lead /b/docs/auto/deep/er/lead/': [{ 'er -': ['Lead'] }] },
      { 'Not JSON -': ['x'] },
      { 'soon -': ['y'] },
    ]);
  });

  test('a version that was frozen without sidebars has none', () => {
    expect(dataOf(site, '/docs/1/old/').sidebar).toBeUndefined();
  });

  test('the navbar leaves out drafts and unlisted docs', () => {
    expect(dataOf(site, '/docs/a/').navbar.map(({ label }) => label)).toEqual(['a']);
  });

  test('preview pictures come from the static folder, and a missing one stops no build', () => {
    const { content } = site.page('/docs/a/').querySelector('meta[property="og:image"]');
    expect(content).toBe('https://docs.example.com/b/img/card.png');
    expect(site.output).toMatch(/warning docs\/b.md:3: Missing image/);
    expect(site.output).toMatch(/warning ssg.config.json:\d+: Missing image or file "img\/gone.ico"/);
  });

  test('the sitemap leaves out a page whose own head says noindex', () => {
    expect(site.read('sitemap.xml')).not.toContain('own-head');
  });
});
