import { beforeAll, describe, expect, test } from 'vitest';
import { slugifyLabel } from '../../packages/ssg/src/model/section.ts';
import { build } from '../support/site.ts';

const post = (lines, body = 'Text') => `---\n${lines}\n---\n\n${body}\n`;
const hrefs = (site, route, selector) =>
  [...site.page(route).querySelectorAll(selector)].map((a) => a.getAttribute('href'));

describe('a blog', () => {
  let site;
  beforeAll(async () => {
    site = await build(
      {
        'blog/authors.yml':
          'docsTeam:\n  name: Docs team\n  page: true\nbot:\n  name: Release bot\n  url: https://example.com/bot',
        'blog/tags.yml': 'news:\n  label: The news\n  permalink: /latest',
        'blog/2024-03-01-b/index.md': post(
          'authors: [docsTeam, {key: bot, title: Guest}]\ntags: [C++, news]',
          '## Head\n\n[down](#more) [file](./f.csv)[^1]\n\n<!--truncate-->\n\n## More\n\nRest\n\n[^1]: Note',
        ),
        'blog/2024-03-01-b/f.csv': 'a',
        'blog/2024-03-01-a.mdx': post(
          'authors: docsTeam\ntags: [C#, Web Dev]',
          '# Title A\n\nStart\n\n{/* truncate */}\n\nRest',
        ),
        'blog/2023/5/06/old.md': post(
          'author: Old key\nauthor_url: https://example.com/old\ntags: [c, web-dev]',
          '```\n<!-- truncate -->\n```\n\nWhole',
        ),
      },
      { baseUrl: '/x/', blog: { postsPerPage: 1, feedOptions: { type: 'all' } } },
    );
    expect(site.output).not.toMatch(/^(error|warning) /m);
  });

  test('has pages for lists, tags and authors', () => {
    const expected = `/ /2023/5/06/old/ /2024/03/01/a/ /2024/03/01/b/ /archive/ /authors/ /authors/docs-team/ /authors/docs-team/page/2/ /page/2/ /page/3/
      /tags/ /tags/c-2/ /tags/c-3/ /tags/c/ /tags/latest/ /tags/web-dev/ /tags/web-dev/page/2/`;
    expect(site.routes()).toEqual(expected.split(/\s+/).map((path) => `/blog${path}`));
    expect(hrefs(site, '/blog/page/2/', 'a[rel="prev"], a[rel="next"]')).toEqual(['/x/blog/', '/x/blog/page/3/']);
    expect(hrefs(site, '/blog/', 'article a')).toContain('/x/blog/archive/');
  });

  test('cuts excerpts at either marker, but not in code', () => {
    expect(['/blog/', '/blog/page/2/', '/blog/page/3/'].map((route) => site.text(route, '.ssg-prose'))).toEqual([
      'Start',
      'Head down file1',
      '<!-- truncate --> Whole',
    ]);
  });

  test("points an excerpt's links to the post", () => {
    expect(hrefs(site, '/blog/page/2/', '.ssg-prose a')).toEqual([
      '/x/blog/2024/03/01/b/#more',
      expect.stringMatching(/^\/x\/assets\/files\/f-\w+\.csv$/),
      '/x/blog/2024/03/01/b/#user-content-fn-1',
    ]);
  });

  test('shows authors, by key and by the old keys', () => {
    expect(site.text('/blog/2024/03/01/b/', 'article')).toMatch(/Docs team.*Release bot.*Guest/);
    expect(hrefs(site, '/blog/2023/5/06/old/', 'article a')).toContain('https://example.com/old');
    expect(site.page('/blog/2024/03/01/a/').querySelectorAll('h1')).toHaveLength(1);
  });

  test('has feeds with absolute links', () => {
    const { items } = JSON.parse(site.read('blog/feed.json'));
    expect(items.map(({ title }) => title)).toEqual(['Title A', 'b', 'old']);
    expect(items[1].content_html).toContain('href="https://docs.example.com/x/blog/2024/03/01/b/#more"');
    expect(items[1].content_html).not.toMatch(/href="[/#]|<button/);
    expect(site.read('blog/rss.xml').match(/<item>/g)).toHaveLength(3);
    expect(site.read('blog/atom.xml')).toContain('<updated>2024-03-01T00:00:00.000Z</updated>');
  });
});

test('usual spellings of a date give the same day in any time zone', async () => {
  const spellings = [
    '2025-04-23',
    '2025/4/23',
    '20250423',
    '23.04.2025',
    '23/04/2025',
    '4/23/2025',
    'April 23, 2025',
    '23rd Apr 2025',
    'Wed, 23 Apr 2025 00:00:00 GMT',
    '2025-04-23 12:00 am',
    '2025-04-23T02:00:00+02:00',
    '2025-04-22 19:00:00 -0500',
  ];
  const files = Object.fromEntries(spellings.map((date, index) => [`blog/p${index}.md`, post(`date: ${date}`)]));
  const site = await build(files, {}, { env: { TZ: 'Asia/Tokyo' } });
  for (const [index, date] of spellings.entries()) {
    expect(site.page(`/blog/p${index}/`).querySelector('article time').getAttribute('datetime'), date).toBe(
      '2025-04-23T00:00:00.000Z',
    );
  }
});

test('unclear dates and unknown authors are explained', async () => {
  const { code, output } = await build({
    'blog/a.md': post('title: A\ndate: 03/04/2025'),
    'blog/b.md': post('date: soon\nauthors: [nobody]'),
    'blog/c.md': post('date: 2025-02-30'),
    'blog/2024-01-01-d.md': post('authors: [taem]'),
    'blog/authors.yml': 'team:\n  name: Team',
  });
  expect(code).toBe(1);
  expect(output).toMatch(/a.md:3: The date "03\/04\/2025" is ambiguous: either number could be the month/);
  expect(output).toMatch(/b.md:2: "soon" is not a date/);
  expect(output).toMatch(/b.md:3: .*"nobody"/);
  expect(output).toMatch(/warning blog\/c.md:2: .*read as March 2, 2025/);
  expect(output).toMatch(/d.md:2: .*"taem".*\n {2}Did you mean "team"/);
});

describe('a blog at the top of the site', () => {
  let site;
  beforeAll(async () => {
    site = await build(
      {
        'blog/authors.yml': 'team:\n  name: Team',
        'blog/tags.yml': 'releases:\n  permalink: /releases\nhowto:',
        'blog/2024-03-01-a/index.md': post('tags: [Releases, CI/CD, café]\nsidebar_label: Short'),
        'blog/2024-03-01-b.md': post('tags: [releases, ci-cd, cafe, howto]', '<a href="//">odd</a>'),
        'blog/2023-01-05/index.md': post('title: Day'),
        'blog/month.md': post('date: March 2022'),
        'blog/later.md': post('draft: true\ndate: TBD\nauthors: [newcomer]'),
      },
      { docs: false, blog: { routeBasePath: '/' } },
    );
    expect(site.output).toBe('');
  });

  test('has the routes and order that Docusaurus gives', () => {
    const { sidebar } = JSON.parse(site.page('/').querySelector('#ssg-page').textContent);
    expect(sidebar.items.flatMap(({ items }) => items.map(({ label, href }) => `${label} ${href}`))).toEqual([
      'b /2024/03/01/b/',
      'Short /2024/03/01/a/',
      'Day /2023/01/05/index/',
      'month /month/',
    ]);
  });

  test('has one tag for the spellings that share a route', () => {
    expect(hrefs(site, '/tags/', 'article a')).toEqual([
      '/tags/cafe/',
      '/tags/ci-cd/',
      '/tags/howto/',
      '/tags/releases/',
    ]);
    expect(site.text('/tags/howto/', 'h1')).toContain('Howto');
  });
});

test.for([
  ['JavaScript v2', 'java-script-v-2'],
  ['iOS17 APIs', 'i-os-17-ap-is'],
  ['1ST 2nd 11th', '1st-2nd-11-th'],
  ["What's new?", 'whats-new'],
  ['Søren Łódź Œuvre', 'soren-lodz-oeuvre'],
  ['Tiếng Việt', 'tiếng-việt'],
  ['ПриветМир', 'приветмир'],
  ['機械学習AI', '機械学習ai'],
  ['❤️ it', '❤️-it'],
])('the tag %s has the route %s', ([label, route]) => {
  expect(slugifyLabel(label)).toBe(route);
});
