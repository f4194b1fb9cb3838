import { execFile, spawnSync } from 'node:child_process';
import { createServer, type Server } from 'node:http';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { scratch, writeFiles } from '../support/site.ts';
import { buildApi, codeIn, description, entry, json } from './support.ts';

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
};

const works = (command, ...args) => spawnSync(command, args).status === 0;
const RUNNERS = [
  ['curl', ['sh', '-c'], works('curl', '--version')],
  ['JavaScript', [process.execPath, '--input-type=module', '-e'], true],
  ['Python', ['python3', '-c'], works('python3', '-c', 'import requests')],
];

let server: Server;
let document: Document;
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
    response.end();
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const servers = [{ url: 'http://127.0.0.1:{port}/v1/', variables: { port: { default: server.address().port } } }];
  const securitySchemes = {
    login: { type: 'http', scheme: 'basic' },
    key: { type: 'apiKey', in: 'query', name: 'key' },
  };
  ({ document } = await buildApi(description(paths, {}, { servers, components: { securitySchemes } })));
});

afterAll(() => server.close());

for (const [language, [command, ...args], isInstalled] of RUNNERS) {
  if (!isInstalled) console.warn(`Skipping the ${language} samples: install curl, and Python with requests.`);

  describe.skipIf(!isInstalled)(`the ${language} sample sends`, () => {
    async function send(operationId) {
      const cwd = writeFiles(scratch(), { 'path/to/file': 'bytes\r\n' });
      const env = { ...process.env, no_proxy: '127.0.0.1', NO_PROXY: '127.0.0.1' };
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
