import { beforeAll, expect, test } from 'vitest';
import { browserSuite } from '../support/browser.ts';
import { buildFiles, codeIn, description, entry, json, ref, row, textOf, textsOf } from './support.ts';

const string = { type: 'string' };
const schemas = {
  Parcel: {
    properties: {
      abroad: { type: 'boolean' },
      card: string,
      labels: { type: 'array', items: string, contains: { const: 'fragile' }, minContains: 2 },
      owner: { properties: { share: { properties: { unshared_at: string } }, pin: { ...string, writeOnly: true } } },
      loose: { $dynamicRef: '#a' },
      looser: { $dynamicRef: '#b' },
    },
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's keyword
    allOf: [{ if: { properties: { abroad: { const: true } } }, then: { properties: { customs: string } } }],
    dependentRequired: { card: ['expiry'] },
    dependentSchemas: { card: { properties: { holder: string } } },
  },
  Depot: { properties: { bays: { type: 'integer' } } },
};
const send = {
  operationId: 'send',
  tags: ['beta', 'express'],
  description: 'Type it in <input>.\n\n<div>A <form> and a List<object></div>\n\n[Next](#tag/express)',
  parameters: [{ name: 'Accept', in: 'header', required: true }],
  requestBody: json(ref('Parcel')),
  responses: {
    200: {
      summary: 'Sent',
      description: 'It is on its way.',
      ...json({ type: 'array', items: ref('Parcel') }, { example: [{ owner: { pin: '4410', share: {} } }] }),
      links: { track: { operationRef: '#/paths/~1track/get', parameters: { id: '$response.body#/id' } } },
    },
  },
};
const events = { itemSchema: { properties: { event: { const: 'scan' }, data: { contentSchema: ref('Depot') } } } };
const track = { operationId: 'track', responses: { 200: { content: { 'text/event-stream': events } } } };
const flows = { deviceAuthorization: { deviceAuthorizationUrl: 'https://example.com/device', scopes: {} } };
const api = description({ '/parcels': { post: send }, '/track': { get: track } }, schemas, {
  openapi: '3.2.0',
  info: { title: 'Post', version: '1', summary: 'Parcels, sent.' },
  tags: [
    { name: 'express', summary: 'Express mail', parent: 'mail' },
    { name: 'beta', kind: 'badge' },
    { name: 'mail' },
    { name: 'lost', parent: 'mial' },
  ],
  components: { securitySchemes: { tv: { type: 'oauth2', flows } } },
});

const suite = browserSuite();
let site: Awaited<ReturnType<typeof buildFiles>>;
let document: Document;
beforeAll(async () => {
  site = await buildFiles({ 'api.json': api, 'docs/intro.md': '# Intro\n\n[a](/openapi/#tag/express/operation/send)' });
  document = site.page('/openapi/');
});

test('what is not shown gets one warning each, with its line', () => {
  expect(
    site.output
      .split('\n')
      .filter((line) => /^\w/.test(line))
      .sort((a, b) => a.split(': ')[1].localeCompare(b.split(': ')[1])),
  ).toEqual([
    expect.stringMatching(/^warning api\.json:\d+: "\$dynamicRef" is not shown/),
    expect.stringMatching(/^warning api\.json:\d+: A header parameter named "Accept" is ignored/),
    expect.stringMatching(/^warning api\.json:\d+: The tag "mial" is not declared/),
  ]);
});

test('conditions and dependencies are shown, and the sample meets them', () => {
  const operation = entry(document, 'send');
  expect(textsOf(operation.querySelector('.ssg-api-body'), '.ssg-api-rule')).toEqual([
    'Contains string Always fragile',
    'If abroad boolean Always true',
    'Then customs string',
    'If card is present Requires expiry',
    'If card is present holder string',
  ]);
  expect(textOf(row(operation, 'labels'))).toContain('Matching items ≥ 2');
  expect(codeIn(operation, 'curl')).toMatch(/"abroad": true.*"customs".*"holder"/s);
});

test('a response has its summary and links, and its written example no secret', () => {
  const operation = entry(document, 'send');
  expect(textOf(operation.querySelector('.ssg-api-response'))).toMatch(/^200 Sent ?It is on its way\./);
  expect(textOf(row(operation, 'track'))).toContain('id $response.body#/id');
  expect(row(operation, 'track').querySelector('a').getAttribute('href')).toBe('/openapi/#track');
  expect(JSON.parse(codeIn(operation, '200'))).toEqual([{ owner: { share: {} } }]);
  expect(codeIn(entry(document, 'track'), '200')).toMatch(/^event: scan\ndata: \{"bays":0\}\n/);
});

test('tags nest, and the summary, the device flow and tags in prose are shown', () => {
  const section = entry(document, 'send').parentElement;
  expect(textsOf(section, '.ssg-api-eyebrow, h2')).toEqual(['mail', 'Express mail']);
  expect(textOf(document.querySelector('.ssg-api-tag .ssg-api-tag'))).toContain('Express mail');
  for (const text of ['Parcels, sent.', 'https://example.com/device', 'in <input>.', 'A <form> and a List<object>'])
    expect(site.text('/openapi/', 'article')).toContain(text);
});

test("a doc may link in Redoc's form", () => {
  expect(site.page('/docs/intro/').querySelector('.ssg-prose p a').getAttribute('href')).toBe('/openapi/#send');
});

test('the page has a copy in plain Markdown, which llms.txt leads to', () => {
  const copy = site.read('openapi.md');
  expect(copy).toContain('### Send\n\n`POST /parcels` · `send`');
  expect(copy).toContain('[Next](https://docs.example.com/openapi/#tag-express)');
  expect(copy).toContain('\n    - `unshared_at` string');
  expect(copy).toContain("```bash\ncurl -X POST 'https://api.example.com/parcels'");
  expect(copy).not.toMatch(/<(p|div|span|code)\b/);
  expect(site.read('llms.txt')).toContain('(https://docs.example.com/openapi.md)');
});

test('search finds a nested field, in the schema that has it', async () => {
  const { page, visit } = await suite.open(await suite.serve(site.out));
  await visit('/docs/intro/');
  await page.keyboard.press('/');
  await page.getByRole('combobox').fill('unshared_at');
  await page.locator('[role=option][href$="#schema-Parcel"]').waitFor();
});

test('there is no console unless it is switched on', () => {
  expect(document.querySelector('.ssg-api-try')).toBeNull();
  expect(site.read('content-security-policy.txt')).not.toContain('api.example.com');
});
