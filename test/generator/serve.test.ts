import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startServer } from '../support/server.ts';
import { buildIn, makeSite, ssg, writeFiles } from '../support/site.ts';

const FILES = { 'docs/a b.md': '# Page', 'static/f.csv': 'a,b', 'secret.txt': 'classified' };

test.for(['serve', 'dev'])('ssg %s behaves as a static host does', async (command) => {
  const dir = makeSite(FILES, { baseUrl: '/base/' });
  await buildIn(dir);
  writeFiles(dir, { 'build/.git/config': 'classified' });
  symlinkSync('../secret.txt', join(dir, 'build/link.txt'));
  const { ask, origin, child, done } = await startServer(command, dir);
  expect(origin).toContain('//127.0.0.1:');

  const page = await ask('/base/docs/a%20b/');
  expect(page).toMatchObject({ status: 200, headers: { 'content-type': 'text/html; charset=utf-8' } });
  expect(await ask('/base/docs/a%20b/', { method: 'HEAD' })).toMatchObject({
    body: '',
    headers: { 'content-length': page.headers['content-length'] },
  });
  expect(await ask('/base/docs/a%20b?q=1')).toMatchObject({
    status: 301,
    headers: { location: '/base/docs/a%20b/?q=1' },
  });
  expect(await ask('/')).toMatchObject({ status: 302, headers: { location: '/base/' } });
  expect(await ask('/base/nope/')).toMatchObject({ status: 404, body: expect.stringContaining('Page Not Found') });
  expect(await ask('/base/f.csv')).toMatchObject({
    body: 'a,b',
    headers: { 'content-type': 'text/csv; charset=utf-8' },
  });
  expect((await ask(/src="(\/base\/assets[^"]+)"/.exec(page.body)[1])).headers['content-type']).toContain(
    'text/javascript',
  );
  for (const path of ['/base/sitemap.xml', '/base/docs/a%20b.md', '/base/docs/'])
    expect((await ask(path)).status, path).toBe(200);
  expect((await ask('/base/', { method: 'POST' })).status).toBe(405);

  for (const path of [
    '/base/../secret.txt',
    '/base/%2e%2e/secret.txt',
    '/base/..%2fsecret.txt',
    '/base/secret.txt',
    '/base/link.txt',
    '/base/.git/config',
    '/base/%00',
    '/base/%',
    '/docs/a%20b/',
  ]) {
    expect(await ask(path), path).toMatchObject({ status: 404, body: expect.not.stringContaining('classified') });
  }
  child.kill('SIGINT');
  expect((await done).code).toBe(0);
});

test('ssg serve asks for a build first', async () => {
  expect(await ssg(['serve'], { cwd: makeSite(FILES) })).toMatchObject({
    code: 1,
    output: expect.stringContaining('Run "ssg build" first'),
  });
});

test('a busy port is a clear error when it was asked for, and is passed over otherwise', async () => {
  const cwd = makeSite(FILES);
  const first = await startServer('dev', cwd, []);
  expect(await ssg(['dev', '--port', first.port], { cwd })).toMatchObject({
    code: 1,
    output: expect.stringContaining(`Port ${first.port} is in use`),
  });
  expect(Number((await startServer('dev', cwd, [])).port)).toBeGreaterThan(Number(first.port));
});

test('ssg dev refuses a foreign Host or Origin', async () => {
  const { ask, origin, port } = await startServer('dev', makeSite(FILES));
  const statusWith = async (headers) => (await ask('/docs/a%20b/', { headers })).status;
  expect(await statusWith({ host: `other.example.com:${port}` })).toBe(403);
  expect(await statusWith({ origin: 'https://other.example.com' })).toBe(403);
  expect(await statusWith({ origin })).toBe(200);
  expect(await statusWith({ host: `localhost:${port}` })).toBe(200);
});
