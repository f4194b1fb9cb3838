import { beforeAll, describe, expect, test } from 'vitest';
import { object, shop, swagger } from './descriptions.ts';
import { buildApi, buildFiles, codeIn, description, entry, ref, returning, row, textOf, textsOf } from './support.ts';

describe('a reference', () => {
  let site: Awaited<ReturnType<typeof buildApi>>;
  let document: Document;
  let create: Element;
  beforeAll(async () => {
    site = await buildApi(shop, { baseUrl: '/base/' });
    document = site.document;
    create = entry(document, 'createOrder');
  });

  test('has an introduction, servers, authentication and the download', () => {
    expect(textsOf(document, 'h1')).toEqual(['Shop']);
    expect([document.getElementById('start').tagName, document.getElementById('deeper').tagName]).toEqual(['H2', 'H3']);
    expect(textOf(document.querySelector('.ssg-api-server'))).toBe('https://api.example.com');
    expect(textOf(document.querySelector('.ssg-api-scheme'))).toMatch(/orders:write Write\..*example.com\/token/);
    expect(document.querySelector('a[download]').getAttribute('href')).toBe('/base/openapi/openapi.json');
    expect(JSON.parse(site.read('openapi/openapi.json'))).toEqual(shop);
  });

  test('shows each operation with its route, security, responses and callbacks', () => {
    expect(textOf(create.querySelector('.ssg-api-route'))).toBe('POST /shops/{shop}/orders createOrder');
    expect(textOf(create)).toContain('Authorization oauth orders:write or none');
    expect(textsOf(create, '.ssg-api-response > summary')).toEqual(['201 Made.', '404 No such shop.']);
    expect(textOf(row(create, 'shop'))).toBe('shop string required');
    expect(row(create, 'Location')).toBeTruthy();
    expect(textOf(create.querySelector('.ssg-api-entry .ssg-api-entry .ssg-api-route'))).toBe(
      'POST {$request.body#/url} Callback',
    );
    expect(textOf(entry(document, 'listOrders'))).toContain('deprecated');
    expect(textOf(entry(document, 'orderPaid'))).toContain('POST orderPaid Webhook');
  });

  test('gives unique anchors, and resolves the links that descriptions make to them', () => {
    const ids = [...document.querySelectorAll('[id]')].map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids).toEqual(expect.arrayContaining(['get-a-b', 'get-a-b-2', 'tag-orders', 'tag-sales', 'schema-Order']));
    const links = [...create.querySelector('.ssg-api-text').querySelectorAll('a')].map((link) =>
      link.getAttribute('href'),
    );
    expect(links).toEqual(['/base/openapi/#listOrders', '/base/openapi/#tag-orders', null]);
    expect(textOf(create)).toContain('Send <token>.');
    expect(textOf(document.querySelector('.ssg-sidebar'))).toMatch(/Commerce ?Orders ?POST Create an order/);
  });

  test('merges allOf, and shows what constrains a field', () => {
    expect(textOf(row(create, 'size'))).toBe('size integer requiredDefault 5 Range 1 … 50');
    expect(textOf(row(create, 'note'))).toBe('note string nullableLength ≤ 20 Pattern ^a');
    expect(textOf(row(create, 'price'))).toContain('Range > 0');
    expect(textOf(row(create, 'state'))).toContain('Said beside the reference.');
    expect(textsOf(row(create, 'state'), '.ssg-api-values code')).toEqual(['open', 'paid']);
    expect(textOf(row(create, 'owner').firstChild)).toBe('owner Cat nullable');
    expect(row(row(create, 'labels'), '{key}')).toBeTruthy();
  });

  test('leaves out what is readOnly or writeOnly according to who sends it', () => {
    const names = (root) => ['id', 'secret'].filter((name) => row(root, name));
    expect(names(create.querySelector('.ssg-api-body'))).toEqual(['secret']);
    expect(names(create.querySelector('.ssg-api-response'))).toEqual(['id']);
    expect(names(entry(document, 'orderPaid'))).toEqual(['id']);
    expect(names(entry(document, 'schema-Order'))).toEqual(['id', 'secret']);
    expect(codeIn(create, 'curl')).toMatch(/^(?!.*"id").*"secret"/s);
    expect(codeIn(create, '201')).toMatch(/^(?!.*"secret").*"id"/s);
  });

  test('shows alternatives by their discriminator, and a cycle as a link', () => {
    const pet = row(create, 'pet');
    expect(textOf(pet)).toContain('One of, chosen by kind');
    expect(row(row(pet, 'dog'), 'bark')).toBeTruthy();
    expect(row(entry(document, 'schema-Shape'), 'Circle')).toBeTruthy();
    expect(row(create, 'parent').querySelector('a').getAttribute('href')).toBe('/base/openapi/#schema-Order');
    expect(row(create, 'parent').querySelector('details')).toBeNull();
  });

  test('shows the given examples, else generated ones', () => {
    expect(textsOf(create, '[data-value="404"] summary')).toEqual(['First', 'b']);
    expect(JSON.parse(codeIn(create, '201'))).toMatchObject({ size: 5, state: 'open', pet: { kind: 'cat', lives: 0 } });
    expect(codeIn(entry(document, 'xml'), '200')).toMatch(/<Cat>\s*<kind>string<\/kind>/);
  });
});

test('text from a description cannot carry script', async () => {
  const markup =
    '<script>alert(1)</script><img src="https://example.com/a.png" onerror="alert(1)"><b style="color:red" id="x">bold</b>';
  const markdown = `${markup}\n\n[a](javascript:alert(1)) <a href="javascript:alert(1)">b</a> <iframe src="a"></iframe>`;
  const unsafe = { url: 'javascript:alert(1)', name: markup };
  const operation = {
    summary: markup,
    operationId: markup,
    tags: [markup],
    description: markdown,
    externalDocs: unsafe,
  };
  const site = await buildFiles({
    'api.json': description(
      {
        [`/${markup}`]: {
          get: { ...operation, ...returning(object({ [markup]: { enum: [markup], description: markdown } })) },
        },
      },
      {},
      { info: { title: markup, description: markdown, contact: unsafe, license: unsafe, termsOfService: unsafe.url } },
    ),
  });
  expect(site.output).toMatch(/<script> in a description is taken out.*a\.png from another host.*<iframe>/s);
  const article = site.page('/openapi/').querySelector('article');
  expect(article.querySelectorAll('script, iframe, [onerror], [style], #x, [href^=javascript]')).toHaveLength(0);
  expect(textOf(article.querySelector('.ssg-api-text b'))).toBe('bold');
  expect(textOf(article.querySelector('h1'))).toBe(markup);
});

test('a link to a tag may hold an ampersand', async () => {
  const operation = { operationId: 'a', tags: ['Q&A'], description: '[See](#tag/Q&A)' };
  const { document } = await buildApi(description({ '/a': { get: operation } }));
  expect(entry(document, 'a').querySelector('.ssg-api-text a').getAttribute('href')).toBe('/openapi/#tag-q-a');
});

test('of two exclusive bounds the tighter holds, and a discriminator value may hold a comma', async () => {
  const size = { allOf: [{ type: 'integer', exclusiveMinimum: 5 }, { exclusiveMinimum: 0 }] };
  const mapping = { 'a, b': ref('Box').$ref };
  const schema = { oneOf: [ref('Box')], discriminator: { propertyName: 'kind', mapping } };
  const get = { operationId: 'a', ...returning(schema) };
  const { document } = await buildApi(description({ '/a': { get } }, { Box: object({ size }) }));
  expect(textOf(row(entry(document, 'a'), 'size'))).toContain('Range > 5');
  expect(JSON.parse(codeIn(entry(document, 'a'), '200')).kind).toBe('a, b');
});

test("the reference's strings can be replaced, and a misspelt key is named", async () => {
  const api = description({ '/a': { get: returning({ type: 'string' }) } });
  const site = await buildApi(api, { strings: { 'api.operations': 'Calls', 'api.responses': 'Answers' } });
  expect(site.text('/openapi/', 'article')).toMatch(/Calls.*Answers/);
  const { code, output } = await buildFiles({ 'api.json': api }, { strings: { 'api.respnses': 'Answers' } });
  expect(code).toBe(1);
  expect(output).toMatch(/ssg\.config\.json:\d+.*Did you mean "api\.responses"/s);
});

test('Swagger 2.0 has servers, bodies, forms and security too', async () => {
  const { document } = await buildApi(swagger);
  const add = entry(document, 'add');
  expect(codeIn(add, 'curl')).toMatch(
    /'https:\/\/api.example.com\/v1\/cats\?ids=a%7Cb'.*-u 'USERNAME:PASSWORD'.*"name"/s,
  );
  expect(textOf(row(add, 'name'))).toBe('name string nullable');
  expect(codeIn(add, '200').trim()).toBe('"purr"');
  expect(codeIn(entry(document, 'upload'), 'curl')).toContain("-F 'photo=@path/to/file'");
});

test('links from docs to operations are checked, and a list gives several references', async () => {
  const one = description({ '/a': { get: { operationId: 'getThing' } } });
  const site = await buildFiles(
    {
      'a.json': one,
      'b.json': one,
      'docs/intro.md': '# Intro\n\n[good](/api/v2/#getThing)\n\n[bad](/openapi/#getThnig)',
    },
    { openapi: [{ path: 'a.json' }, { path: 'b.json', routeBasePath: 'api/v2' }] },
  );
  expect(site.routes()).toEqual(expect.arrayContaining(['/openapi/', '/api/v2/']));
  expect(site.output).toMatch(/intro\.md:5.*getThnig/s);
  expect(site.output).not.toContain('intro.md:3');
});

test("a description's links and images are resolved, and a broken one only warns", async () => {
  const text = '[guide](/docs/intro) [gone](/elsewhere) <img alt="Flow" src="flow.svg">';
  const site = await buildFiles(
    {
      'api/api.json': description({ '/a': { get: { operationId: 'a', description: text } } }),
      'api/flow.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
    },
    { baseUrl: '/base/' },
  );
  const prose = entry(site.page('/openapi/'), 'a').querySelector('.ssg-api-text');
  expect(site.code).toBe(0);
  expect(site.output).toMatch(/api\.json:\d+.*\/elsewhere/s);
  expect([...prose.querySelectorAll('a')].map((link) => link.getAttribute('href'))).toEqual([
    '/base/docs/intro/',
    null,
  ]);
  expect(site.has(prose.querySelector('img').getAttribute('src').slice('/base/'.length))).toBe(true);
});
