import { beforeAll, describe, expect, test } from 'vitest';
import { build } from '../support/site.ts';

const fence = (info, ...lines) => [`\`\`\`${info}`, ...lines, '```'].join('\n');

const PAGES = {
  typed:
    'Use {id} when a <b at 10:30 with claims:read, a:b:c, 1:100:2, $& and `:tada:`. :tada:\n\nimport duties from abroad\n\nexport PATH=x',
  gfm: '| A |\n| :-: |\n| b |\n\n- [x] done\n\n~~gone~~ www.example.com and https://example.com/a_b_c too.[^n]\n\n[^n]: A note.',
  admonitions:
    ':::tip[A **bold** title]\nOuter\n\n:::note\nInner\n:::\n\nStill outer\n:::\n\n:::info\n- item\n  :::\n\nOutside\n\n> [!WARNING]\n> Alert',
  titled:
    ':::warning[See https://example.com]{.wide #careful}\n<img src="https://example.com/a.png" />\n:::\nAfter\n\n## Escaped \\{#own}',
  quoted: [
    fence('md', ':::tip Title', '## H {#id}', '// highlight-next-line', '<!-- truncate -->', ':::'),
    '',
    '    :::note Indented',
    '',
    'Text {#stays}',
  ].join('\n'),
  code: [
    fence('js title="a {1}.js" {2-3} showLineNumbers', '/* a', '   b */', 'let c;', 'let d;'),
    fence('python', '# highlight-start', 'a = 1', '# highlight-end', '# will fail', 'b = "<i>"'),
    fence('bash npm2yarn', 'npm install left-pad'),
    fence('constructor', 'plain'),
  ].join('\n\n'),
  headings:
    '# The *title*\n\n## Setup\n\n## Other {#setup}\n\n## `code` <!-- #own -->\n\n#### Deep\n\n## ???\n\n# Second',
  title: '# Tom &amp; `Jerry` \\*1\\* <b>x</b> {#top}\n\nFirst *para* with [a link](https://example.com) & "quotes".',
  html: '<details><summary>More</summary>\n\n*inside*\n\n</details>\n\n<p style="color red">styled</p>\n\n<script>if (a < b) c("&")</script>',
  toc: '---\ntoc_max_heading_level: 4\nhide_title: true\ntitle: 1.10\nkeywords: [a, b]\n---\n\n## Two\n\n#### Four\n\n##### Five',
};

describe.each(['md', 'mdx'])('in a .%s file', (extension) => {
  const shared = ['gfm', 'admonitions', 'titled', 'code', 'toc'];
  const isMd = extension === 'md';
  let site;
  const all = (name, selector) => [...site.page(`/docs/${name}/`).querySelectorAll(`article ${selector}`)];
  const texts = (name, selector) => all(name, selector).map((node) => node.textContent.replace(/\s+/g, ' ').trim());

  beforeAll(async () => {
    const pages = Object.entries(PAGES).filter(([name]) => isMd || shared.includes(name));
    const files = Object.fromEntries(pages.map(([name, text]) => [`docs/${name}.${extension}`, text]));
    site = await build(files, { markdown: { magicComments: [{ className: 'failing', line: 'will fail' }] } });
    expect(site.code, site.output).toBe(0);
  });

  test('GFM works', () => {
    expect(all('gfm', 'td')[0].getAttribute('style')).toContain('center');
    expect(all('gfm', 'input[checked]')).toHaveLength(1);
    expect(texts('gfm', 'del')).toEqual(['gone']);
    expect(all('gfm', 'p a').map((a) => a.getAttribute('href'))).toEqual([
      'http://www.example.com',
      'https://example.com/a_b_c',
      '#user-content-fn-n',
      '#user-content-fnref-n',
    ]);
  });

  test('admonitions nest, take titles and close where formatters put the fence', () => {
    expect(texts('admonitions', '.ssg-admonition').map((text) => text.replaceAll(' ', ''))).toEqual([
      'AboldtitleOuterNoteInnerStillouter',
      'NoteInner',
      'Infoitem',
      'WarningAlert',
    ]);
    expect(texts('admonitions', 'strong')).toEqual(['bold']);
  });

  test('an admonition takes a class and an id, and ends right after HTML', () => {
    expect(texts('titled', '#careful.wide')).toEqual(['See https://example.com']);
    expect(all('titled', '#careful :is(a, img)')).toHaveLength(2);
  });

  test('an escaped heading id is an id', () => {
    expect(texts('titled', 'h2#own')).toEqual(['Escaped']);
  });

  test('code has colours, titles and marked lines', () => {
    expect(texts('code', '.ssg-line.ssg-marked')).toEqual(['b */', 'let c;', 'a = 1']);
    expect(texts('code', '.ssg-line.failing')).toEqual(['b = "<i>"']);
    expect(texts('code', '.token.comment')).toEqual(['/* a', 'b */']);
    expect(site.text('/docs/code/')).toContain('a {1}.js');
    expect(texts('code', 'pre').slice(2)).toEqual([
      'npm install left-pad',
      'yarn add left-pad',
      'pnpm add left-pad',
      'bun add left-pad',
      'plain',
    ]);
  });

  test('front matter sets the title and the table of contents', () => {
    const page = site.page('/docs/toc/');
    expect(page.title).toBe('1.10 | Case');
    expect(page.querySelector('h1').className).toContain('hidden');
    expect(page.querySelector('meta[name="keywords"]').content).toBe('a, b');
    expect(JSON.parse(page.querySelector('#ssg-page').textContent).toc.map(({ id }) => id)).toEqual(['two', 'four']);
  });

  if (!isMd) return;

  test('prose and code stay as typed', () => {
    expect(texts('typed', '.ssg-prose p')).toEqual([
      'Use {id} when a <b at 10:30 with claims:read, a:b:c, 1:100:2, $& and :tada:. 🎉',
      'import duties from abroad',
      'export PATH=x',
    ]);
    expect(texts('quoted', 'pre')).toEqual([
      ':::tip Title ## H {#id} // highlight-next-line <!-- truncate --> :::',
      ':::note Indented',
    ]);
    expect(texts('quoted', '.ssg-prose > p')).toEqual(['Text {#stays}']);
  });

  test('heading ids are unique, explicit ones win, and there is one h1', () => {
    expect(all('headings', ':is(h2, h4)').map(({ id }) => id)).toEqual(['setup-1', 'setup', 'own', 'deep', 'section']);
    expect(all('headings', 'h1').map(({ innerHTML }) => innerHTML)).toEqual(['The <em>title</em>']);
    expect(texts('headings', '[role="heading"]')).toEqual(['Second']);
  });

  test('titles and descriptions are plain text elsewhere', () => {
    const page = site.page('/docs/title/');
    expect(page.title).toBe('Tom & Jerry *1* x | Case');
    expect(page.querySelector('meta[name="description"]').content).toBe('First para with a link & "quotes".');
  });

  test('raw HTML passes, and a malformed style is only a warning', () => {
    expect(texts('html', 'details em')).toEqual(['inside']);
    expect(site.read('docs/html/index.html')).toContain('<script>if (a < b) c("&")</script>');
    expect(site.output).toMatch(/warning docs\/html.md:7: The style/);
  });
});

test('what is code, and so what is MDX or a link, does not depend on how fences are arranged', async () => {
  const statement = "import Tabs from '@theme/Tabs';";
  const markdown = {
    comment: `<!--\n\n${statement}\n\n-->`,
    script: `<script type="module">\n\n${statement}\n\n</script>`,
    indented: fence('md', '    ```', '', statement),
    quoted: fence('md', '> ```', '', statement),
  };
  const files = Object.entries(markdown).map(([name, text]) => [`docs/${name}.md`, `${text}\n\nSum {1 + 1}`]);
  const site = await build({
    ...Object.fromEntries(files),
    'docs/wrapped.md': `${fence('mdx-code-block', statement)}\n\nSum {1 + 1}`,
    'docs/link.md': `- \`\`\`\n  left open\n\nhttps://example.com\n\n${fence('', 'code')}`,
  });
  for (const name of Object.keys(markdown)) expect(site.text(`/docs/${name}/`), name).toContain('Sum {1 + 1}');
  expect(site.text('/docs/wrapped/', '.ssg-prose')).toBe('Sum 2');
  expect(site.text('/docs/link/', '.ssg-prose a')).toBe('https://example.com');
});

test('text stays text in every file that it is written to', async () => {
  const text = `</script><img src=x onerror=alert(1)> $& ]]> "q" & \u0007`;
  const matter = `---\ntitle: ${JSON.stringify(text)}\ndescription: ${JSON.stringify(text)}\ntags: [${JSON.stringify(text)}]\n---\n\nBody`;
  const site = await build({ 'docs/a.md': matter, 'blog/2024-01-02-p.md': matter }, { title: text, tagline: text });
  expect(site.code, site.output).toBe(0);
  for (const route of site.routes()) {
    const page = site.page(route);
    expect(page.querySelector('img[onerror]'), route).toBeNull();
    for (const script of page.querySelectorAll('script[type*="json"]'))
      expect(() => JSON.parse(script.textContent)).not.toThrow();
  }
  expect(site.page('/docs/a/').querySelector('h1').textContent).toBe(text);
  for (const feed of ['blog/rss.xml', 'blog/atom.xml']) {
    expect(site.read(feed)).toContain(
      '<title>&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt; $&amp; ]]&gt; &quot;q&quot; &amp; </title>',
    );
  }
});
