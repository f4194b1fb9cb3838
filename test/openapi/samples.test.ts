import { execFile, spawnSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { createServer, type Server } from 'node:http';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { scratch, writeFiles } from '../support/site.ts';
import { buildFiles, codeIn, description, entry, json, ref } from './support.ts';

const AWKWARD = '@it\'s "a" $HOME `b` \\n & c=d; 100% é😀 [x] {y} !';
const PAYLOAD = { text: `${AWKWARD}\nnext`, on: true, off: false, none: null, word: 'true', list: [1.5, {}] };
const string = { type: 'string' };
const binary = { type: 'string', format: 'binary' };

const required = (name, location, example, more) => ({ name, in: location, required: true, example, ...more });
const post = (operationId, mediaType, media) => ({
  post: { operationId, requestBody: { content: { [mediaType]: media } } },
});

const paths = {
  '/json/{id}': {
    patch: {
      operationId: 'json',
      security: [{ login: [], key: [] }],
      parameters: [
        required('id', 'path', `a/${AWKWARD}`),
        required('q', 'query', AWKWARD),
        required('tag', 'query', ['a', 'b']),
        required('filter', 'query', { state: 'open' }, { style: 'deepObject' }),
        required('X-Note', 'header', 'it\'s "a" $HOME'),
        required('session', 'cookie', 'a b'),
      ],
      requestBody: json({}, { example: PAYLOAD }),
    },
  },
  '/form': post('form', 'application/x-www-form-urlencoded', { example: { 'a b': AWKWARD, tag: ['x', 'y'] } }),
  '/multipart': post('multipart', 'multipart/form-data', {
    schema: { properties: { note: { ...string, example: AWKWARD }, scan: binary } },
  }),
  '/text': post('text', 'text/plain', { example: `${AWKWARD}\nnext` }),
  '/file': post('file', 'application/pdf', { schema: binary }),
  '/head': { head: { operationId: 'head' } },
  '/styles/{matrix}/{label}': {
    get: {
      operationId: 'styles',
      parameters: [
        required('matrix', 'path', ['a', 'b'], { style: 'matrix', explode: true }),
        required('label', 'path', { r: 1, g: 2 }, { style: 'label', explode: true }),
        required('commas', 'query', ['a,b', 'c'], { explode: false }),
        required('pipes', 'query', ['a', 'b'], { style: 'pipeDelimited' }),
        required('folder', 'query', 'eu/a%20b?c&d#e', { allowReserved: true }),
        required('where', 'query', undefined, json({}, { example: { a: 'b: c' } })),
        required('X-Range', 'header', { from: 1, to: 9 }, { explode: true }),
        required('X-List', 'header', ['a', 'b']),
        required('raw', 'cookie', { a: 'x/y', b: 2 }, { style: 'cookie' }),
        { name: 'Api-Version', in: 'header', example: '3' },
        { name: 'If-Match', in: 'header', example: 'etag' },
      ],
    },
  },
  '/purge': {
    additionalOperations: {
      PURGE: {
        operationId: 'purge',
        parameters: [
          required('all', 'querystring', undefined, {
            content: {
              'application/x-www-form-urlencoded': { examples: { a: { dataValue: { a: 'b c', d: [1, 2] } } } },
            },
          }),
        ],
      },
    },
  },
  '/digest': { post: { ...post('digest', 'text/plain', { example: 'a' }).post, security: [{ digest: [] }] } },
  '/xml': post('xml', 'application/xml', {
    schema: ref('Parcel'),
    example: { id: 7, serial: 1, tags: ['a&b', 'c'], kg: 2 },
  }),
  '/lines': post('lines', 'application/jsonl', { itemSchema: {}, example: [{ a: 1 }, { a: 'b\nc' }] }),
  '/sequence': post('sequence', 'application/json-seq', { example: [{ a: '\\' }, 2] }),
  '/subtype': post('subtype', 'application/json', { schema: ref('Card') }),
  '/beside': post('beside', 'application/json', {
    schema: {
      properties: { from: string, phone: string, locker: string },
      oneOf: [{ required: ['phone'] }, { required: ['locker'] }],
    },
  }),
  '/long': post('long', 'application/json', { example: { id: 'LONG' } }),
  '/commas': post('commas', 'application/x-www-form-urlencoded', {
    example: { a: ['x', 'y z'] },
    encoding: { a: { explode: false } },
  }),
  '/typed': post('typed', 'multipart/form-data', {
    schema: { properties: { meta: { example: { a: 'b;"c"' } }, scan: binary } },
    encoding: { scan: { contentType: 'image/png, image/jpeg' } },
  }),
  '/mixed': post('mixed', 'multipart/mixed', { example: [{ a: 1 }, 'b'] }),
};

const schemas = {
  Parcel: {
    xml: { name: 'parcel', namespace: 'urn:p', prefix: 'p' },
    properties: {
      id: { xml: { nodeType: 'attribute' } },
      serial: { readOnly: true },
      tags: { type: 'array', xml: { wrapped: true }, items: { xml: { name: 'tag' } } },
    },
  },
  Method: { properties: { kind: string }, discriminator: { propertyName: 'kind', mapping: { card: 'Card' } } },
  Card: { allOf: [ref('Method'), { properties: { last4: { type: 'integer' } } }] },
};

const swagger = (port) => ({
  swagger: '2.0',
  info: { title: 'Old', version: '1' },
  host: `127.0.0.1:${port}`,
  schemes: ['https'],
  paths: {
    '/old/{ids}': {
      post: {
        operationId: 'old',
        schemes: ['http'],
        parameters: [
          ['ids', 'path', 'pipes'],
          ['csv', 'query'],
          ['multi', 'query', 'multi'],
          ['X-Ssv', 'header', 'ssv'],
          ['tsv', 'formData', 'tsv'],
        ].map(([name, location, collectionFormat]) =>
          required(name, location, undefined, { type: 'array', items: string, default: ['a', 'b'], collectionFormat }),
        ),
      },
    },
  },
});

const works = (command, ...args) => spawnSync(command, args).status === 0;
const RUNNERS = [
  ['curl', ['sh', '-c'], works('curl', '--version')],
  ['JavaScript', [process.execPath, '--input-type=module', '-e'], true],
  ['Python', ['python3', '-c'], works('python3', '-c', 'import requests')],
];

let server: Server;
let documents: Document[];
let received: { method: string; headers: object; url: URL; body: Response } | undefined;

beforeAll(async () => {
  server = createServer(async (request, response) => {
    const chunks = [];
    for await (const chunk of request) chunks.push(chunk);
    const { method, headers } = request;
    received = {
      method,
      headers,
      url: new URL(request.url, 'http://localhost'),
      body: new Response(Buffer.concat(chunks), { headers }),
    };
    if (request.url.includes('digest') && !headers.authorization)
      response.writeHead(401, { 'www-authenticate': 'Digest realm="a, b", nonce="n", qop="auth"' });
    response.end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const servers = [{ url: 'http://127.0.0.1:{port}/v1/', variables: { port: { default: server.address().port } } }];
  const securitySchemes = {
    login: { type: 'http', scheme: 'basic' },
    digest: { type: 'http', scheme: 'digest' },
    key: { type: 'apiKey', in: 'query', name: 'key' },
  };
  const api = description(paths, schemas, { openapi: '3.2.0', servers, components: { securitySchemes } });
  const files = {
    'a.json': JSON.stringify(api).replace('"LONG"', '9007199254740993'),
    'b.json': swagger(server.address().port),
  };
  const site = await buildFiles(files, { openapi: [{ path: 'a.json' }, { path: 'b.json' }] });
  expect(site.output).toBe('');
  documents = [site.page('/openapi/'), site.page('/openapi-2/')];
});

afterAll(() => server.close());

for (const [language, [command, ...args], isInstalled] of RUNNERS) {
  if (!isInstalled) console.warn(`Skipping the ${language} samples: install curl, and Python with requests.`);

  describe.skipIf(!isInstalled)(`the ${language} sample sends`, () => {
    async function send(operationId) {
      const cwd = writeFiles(scratch(), { 'path/to/file': 'bytes\r\n' });
      const env = { ...process.env, no_proxy: '127.0.0.1', NO_PROXY: '127.0.0.1' };
      const document = documents.find((page) => page.getElementById(operationId));
      received = undefined;
      await promisify(execFile)(command, [...args, codeIn(entry(document, operationId), language)], { cwd, env });
      return received;
    }

    test('parameters, credentials and JSON', async () => {
      const { method, url, headers, body } = await send('json');
      expect(method).toBe('PATCH');
      expect(url.pathname.split('/').map(decodeURIComponent)).toEqual(['', 'v1', 'json', `a/${AWKWARD}`]);
      expect([...url.searchParams].map((pair) => pair.join('='))).toEqual([
        'key=YOUR_API_KEY',
        `q=${AWKWARD}`,
        'tag=a',
        'tag=b',
        'filter[state]=open',
      ]);
      expect(headers).toMatchObject({
        authorization: `Basic ${btoa('USERNAME:PASSWORD')}`,
        'x-note': 'it\'s "a" $HOME',
        cookie: 'session=a%20b',
        'content-type': 'application/json',
      });
      expect(await body.json()).toEqual(PAYLOAD);
    });

    test('parameters in each style, and the version', async () => {
      const { url, headers } = await send('styles');
      expect(url.pathname).toBe('/v1/styles/;matrix=a;matrix=b/.r=1.g=2');
      expect(url.search).toBe(
        '?commas=a%2Cb,c&pipes=a%7Cb&folder=eu/a%20b?c%26d%23e&where=%7B%22a%22%3A%22b%3A%20c%22%7D',
      );
      expect(headers).toMatchObject({
        'x-range': 'from=1,to=9',
        'x-list': 'a,b',
        cookie: 'a=x/y; b=2',
        'api-version': '3',
      });
      expect(headers).not.toHaveProperty('if-match');
    });

    test('an additional method, with a whole query string', async () => {
      const { method, url } = await send('purge');
      expect([method, url.search]).toEqual(['PURGE', '?a=b%20c&d=1&d=2']);
    });

    test("Swagger's collection formats, by the operation's scheme", async () => {
      const { url, headers, body } = await send('old');
      expect(url.pathname + url.search).toBe('/old/a%7Cb?csv=a,b&multi=a&multi=b');
      expect([headers['x-ssv'], await body.text()]).toEqual(['a b', 'tsv=a%09b']);
    });

    test('an answer to a Digest challenge', async () => {
      const { headers, body } = await send('digest');
      const read = (name) => new RegExp(`\\b${name}="?([^",]+)`).exec(headers.authorization)[1];
      const md5 = (...parts) => hash('md5', parts.join(':'));
      const secret = md5('USERNAME', 'a, b', 'PASSWORD');
      expect(read('response')).toBe(md5(secret, 'n', read('nc'), read('cnonce'), 'auth', md5('POST', '/v1/digest')));
      expect(await body.text()).toBe('a');
    });

    test.each([
      [
        'xml',
        '<p:parcel xmlns:p="urn:p" id="7">\n  <tags>\n    <tag>a&amp;b</tag>\n    <tag>c</tag>\n  </tags>\n  <kg>2</kg>\n</p:parcel>',
      ],
      ['lines', '{"a":1}\n{"a":"b\\nc"}\n'],
      ['sequence', '\x1e{"a":"\\\\"}\n\x1e2\n'],
      ['commas', 'a=x,y%20z'],
      ['long', expect.stringContaining('9007199254740993')],
      [
        'mixed',
        '--sample-boundary\r\nContent-Type: application/json\r\n\r\n{"a":1}\r\n--sample-boundary\r\n\r\nb\r\n--sample-boundary--\r\n',
      ],
    ])('the body of %s', async (operationId, text) => {
      expect(await (await send(operationId)).body.text()).toEqual(text);
    });

    test("a subtype's discriminator, and the fields beside one option", async () => {
      expect(await (await send('subtype')).body.json()).toEqual({ kind: 'card', last4: 0 });
      expect(await (await send('beside')).body.json()).toEqual({ from: 'string', phone: 'string' });
    });

    test('parts with their types', async () => {
      const text = await (await send('typed')).body.text();
      expect(text).toContain('name="meta"\r\nContent-Type: application/json\r\n\r\n{"a":"b;\\"c\\""}\r\n');
      expect(text).toContain('filename="file"\r\nContent-Type: image/png\r\n\r\nbytes');
    });

    test('a form', async () => {
      const form = await (await send('form')).body.formData();
      expect([form.get('a b'), form.getAll('tag')]).toEqual([AWKWARD, ['x', 'y']]);
    });

    test('a form with a file', async () => {
      const form = await (await send('multipart')).body.formData();
      expect([form.get('note'), await form.get('scan').text()]).toEqual([AWKWARD, 'bytes\r\n']);
    });

    test('text, a file, and no body', async () => {
      expect(await (await send('text')).body.text()).toBe(`${AWKWARD}\nnext`);
      expect(await (await send('file')).body.text()).toBe('bytes\r\n');
      expect((await send('head')).method).toBe('HEAD');
    });
  });
}
