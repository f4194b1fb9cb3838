import { createServer, type Server } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { axeViolations, browserSuite, type Host } from '../support/browser.ts';
import { buildApi, description, json } from './support.ts';

const suite = browserSuite();
let server: Server;
let host: Host;
let origin: string;
let policy: string;
let received: { method: string; url: string; headers: object; body: Buffer }[];

const ALLOWED = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': '*, authorization',
  'access-control-expose-headers': '*',
};
const paths = {
  '/parcels/{id}': {
    post: {
      operationId: 'send',
      security: [{ token: [] }],
      parameters: [
        { name: 'id', in: 'path', example: 'p1' },
        { name: 'tags', in: 'query', explode: false, example: ['a'] },
        { name: 'speed', in: 'query', schema: { enum: ['slow', 'fast'] } },
        { name: 'session', in: 'cookie', example: 'a' },
      ],
      requestBody: json({}, { example: { kg: 1 } }),
    },
  },
  '/scans': {
    post: {
      operationId: 'scan',
      security: [{ login: [] }],
      requestBody: {
        content: {
          'multipart/form-data': {
            schema: { properties: { meta: { example: { a: 1 } }, scan: { format: 'binary' } } },
          },
        },
      },
    },
  },
  ...Object.fromEntries(['closed', 'moved', 'endless'].map((name) => [`/${name}`, { get: { operationId: name } }])),
};

beforeAll(async () => {
  server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = Buffer.concat(await request.toArray());
    if (method !== 'OPTIONS') received.push({ method, url, headers, body });
    if (url.startsWith('/down')) request.socket.destroy();
    else if (url.endsWith('/closed')) response.end('secret');
    else if (url.endsWith('/moved')) response.writeHead(302, { ...ALLOWED, location: '/elsewhere' }).end();
    else if (url.endsWith('/endless'))
      response.writeHead(200, { ...ALLOWED, 'content-type': 'text/event-stream' }).write('data: first\n\n');
    else
      response.writeHead(201, { ...ALLOWED, 'request-id': 'r7' }).end('{"id":9007199254740993,"note":"<b>a, b</b>"}');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  origin = `http://127.0.0.1:${server.address().port}`;
  const servers = [
    { url: `${origin}/{stage}`, variables: { stage: { default: 'live', enum: ['live', 'test', 'down'] } } },
  ];
  const securitySchemes = { token: { type: 'http', scheme: 'bearer' }, login: { type: 'http', scheme: 'basic' } };
  const site = await buildApi(description(paths, {}, { servers, components: { securitySchemes } }), {
    openapi: { path: 'api.json', console: true },
  });
  policy = site.read('content-security-policy.txt').trim();
  host = await suite.serve(site.out, { headers: { 'content-security-policy': policy } });
});

beforeEach(() => {
  received = [];
});

afterAll(() => {
  server.closeAllConnections();
  server.close();
});

async function openConsole(anchor, options) {
  const tab = await suite.open(host, options);
  await tab.visit(`/openapi/#${anchor}`);
  await tab.page.locator('.ssg-api-plain .token').first().waitFor({ state: 'attached' });
  const before = tab.requests.length;
  await tab.page.locator(`#${anchor} + * .ssg-api-try`).click();
  const dialog = tab.page.getByRole('dialog');
  await dialog.waitFor();
  const send = () => dialog.getByRole('button', { name: 'Send' }).click();
  const waitFor = (text) => dialog.getByRole('status').filter({ hasText: text }).waitFor();
  return { ...tab, dialog, send, waitFor, fetched: tab.requests.slice(before) };
}

test('a reader fills in a request, sees the sample change, sends it and reads the answer', async () => {
  const { page, dialog, send, waitFor, fetched, errors } = await openConsole('send');
  expect(fetched).toEqual([expect.stringMatching(/\.js$/)]);
  expect(policy).toContain(`connect-src 'self' ${origin}`);
  await dialog.getByLabel('Server').selectOption(`${origin}/test`);
  await dialog.getByLabel('token').fill('hunter2');
  await dialog.getByLabel('id required').fill('a/b');
  await dialog.getByLabel('tags').fill('["x", "y"]');
  await dialog.getByLabel('speed').selectOption('fast');
  await dialog.getByLabel('session').fill('s');
  await dialog.getByLabel('application/json').fill('{"kg": 2}');
  expect(await dialog.getByRole('tabpanel').textContent()).toMatch(
    /test\/parcels\/a%2Fb\?tags=x,y&speed=fast.*Bearer hunter2.*"kg": 2/s,
  );
  expect(received).toEqual([]);

  await send();
  await waitFor(/201 Created \d+ ms A browser cannot send Cookie/);
  await dialog.getByText('request-id: r7').waitFor();
  await dialog.getByText('"id": 9007199254740993, "note": "<b>a, b</b>"').waitFor();
  expect(received).toMatchObject([
    {
      method: 'POST',
      url: '/test/parcels/a%2Fb?tags=x,y&speed=fast',
      headers: { authorization: 'Bearer hunter2' },
      body: Buffer.from('{"kg": 2}'),
    },
  ]);
  expect(errors).toEqual([]);
  expect(await axeViolations(page)).toEqual([]);

  await page.keyboard.press('Escape');
  await page.locator('dialog.ssg-api-console').waitFor({ state: 'detached' });
  const kept = await page.evaluate(() =>
    JSON.stringify([
      location.href,
      history.state,
      localStorage,
      sessionStorage,
      document.cookie,
      document.body.innerHTML,
    ]),
  );
  expect(kept).not.toContain('hunter2');
  await page.locator('#send + * .ssg-api-try').click();
  expect(await dialog.getByLabel('token').inputValue()).toBe('hunter2');
});

test('a file and a login can be sent, from a phone', async () => {
  const { dialog, send, waitFor } = await openConsole('scan', { viewport: { width: 320, height: 700 } });
  await dialog.getByLabel('User name').fill('zoë');
  await dialog.getByLabel('Password').fill('pw');
  await dialog
    .getByLabel('scan', { exact: true })
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('bytes') });
  await send();
  await waitFor('201');
  const [{ headers, body }] = received;
  const form = await new Response(body, { headers }).formData();
  expect([form.get('meta'), form.get('scan').name, await form.get('scan').text()]).toEqual([
    '{"a":1}',
    'a.png',
    'bytes',
  ]);
  expect(headers.authorization).toBe(`Basic ${Buffer.from('zoë:pw').toString('base64')}`);
  expect(await dialog.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
});

test('a refusal by CORS is told from a server that does not answer', async () => {
  const { dialog, send, waitFor } = await openConsole('closed');
  await send();
  await waitFor(`does not let pages of ${host.origin} read its answer (CORS)`);
  await dialog.getByLabel('Server').selectOption(`${origin}/down`);
  await send();
  await waitFor('could not be reached');
});

test('a redirect is not followed', async () => {
  const { send, waitFor } = await openConsole('moved');
  await send();
  await waitFor('redirect');
  expect(received.map(({ url }) => url)).toEqual(['/live/moved']);
});

test('a stream is shown as it comes, and can be stopped', async () => {
  const { dialog, send, waitFor } = await openConsole('endless');
  await send();
  await dialog.getByText('data: first').waitFor();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await waitFor('was stopped');
});
