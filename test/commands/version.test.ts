import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lock } from '../../packages/ssg/src/output/lock.ts';
import { buildIn, listFiles, makeSite, scratch, ssg, writeFiles } from '../support/site.ts';

const docs = { 'docs/intro.md': '# Intro\n\nOld text.', 'docs/guide/setup.md': '# Setup' };
const freeze = (dir: string, ...args: string[]) => ssg(['version', ...args], { cwd: dir });
const read = (dir: string, file: string) => readFileSync(join(dir, file), 'utf8');
const json = (dir: string, file: string) => JSON.parse(read(dir, file));

test("stores docs and sidebars in Docusaurus's format, and later edits leave them alone", async () => {
  const dir = makeSite({ ...docs, 'sidebars.ts': "export default { main: ['intro', 'guide/setup'] as string[] };" });
  expect((await freeze(dir, '1.0')).code).toBe(0);
  expect((await freeze(dir, '1.10')).code).toBe(0);
  expect(json(dir, 'versions.json')).toEqual(['1.10', '1.0']);
  expect(json(dir, 'versioned_sidebars/version-1.0-sidebars.json')).toEqual({ main: ['intro', 'guide/setup'] });
  expect(listFiles(join(dir, 'versioned_docs/version-1.0'))).toEqual(['guide/setup.md', 'intro.md']);

  const site = await buildIn(writeFiles(dir, { 'docs/intro.md': '# Intro\n\nNew text.' }));
  expect(site.text('/docs/intro/')).toContain('Old text.');
  expect(site.text('/docs/1.0/intro/')).toContain('Old text.');
  expect(site.text('/docs/next/intro/')).toContain('New text.');
});

test('follows the configured locations', async () => {
  const places = { versionsPath: '../old/list.json', versionedDocsPath: '../old/d', versionedSidebarsPath: '../old/s' };
  const dir = writeFiles(scratch(), {
    'site/ssg.config.json': { docs: { path: '../content', sidebarPath: 'nav.json', ...places } },
    'site/nav.json': { main: ['a'] },
    'content/a.md': '# A',
  });
  expect((await ssg(['version', 'v1', dir])).code).toBe(0);
  expect(listFiles(join(dir, 'old'))).toEqual(['d/version-v1/a.md', 'list.json', 's/version-v1-sidebars.json']);
});

test.each([
  ['no sidebars file', {}, true],
  ['sidebarPath: false', { sidebarPath: false }, false],
])('freezes with %s', async (_name, options, isInSidebar) => {
  const dir = makeSite(docs, { docs: options });
  await freeze(dir, '1');
  const site = await buildIn(dir);
  expect(site.code, site.output).toBe(0);
  expect(site.page('/docs/intro/').querySelector('a[rel=prev], a[rel=next]') !== null).toBe(isInSidebar);
});

test('takes the default docs space unless told another', async () => {
  const spaces = [{ id: 'sdk', path: 'sdk', routeBasePath: 'sdk' }, {}];
  const dir = makeSite({ ...docs, 'sdk/a.md': '# A' }, { docs: spaces });
  await freeze(dir, '1');
  await freeze(dir, '2', '--docs', 'sdk');
  expect(json(dir, 'versions.json')).toEqual(['1']);
  expect(json(dir, 'sdk_versions.json')).toEqual(['2']);
  expect(listFiles(join(dir, 'sdk_versioned_docs'))).toEqual(['version-2/a.md']);
  expect((await freeze(dir, '3', '--docs', 'sdl')).output).toContain('Did you mean "sdk"?');
});

test('copies what symlinks lead to, and a loop once', async () => {
  const dir = makeSite({ ...docs, 'common/faq.md': '# FAQ' });
  symlinkSync('../common', join(dir, 'docs/linked'));
  symlinkSync('..', join(dir, 'docs/guide/loop'));
  symlinkSync('gone.md', join(dir, 'docs/dangling.md'));
  expect((await freeze(dir, '1')).output).toContain('dangling.md');
  expect(listFiles(join(dir, 'versioned_docs/version-1'))).toEqual(['guide/setup.md', 'intro.md', 'linked/faq.md']);
});

test('does not freeze versions into versions when the docs are the site folder', async () => {
  const dir = makeSite({ 'a.md': '# A' }, { docs: { path: '.' } });
  await freeze(dir, '1');
  await freeze(dir, '2');
  expect(listFiles(join(dir, 'versioned_docs/version-2')).filter((file) => file.endsWith('.md'))).toEqual(['a.md']);
});

test('repoints paths that leave the docs, and leaves code samples and URLs as typed', async () => {
  const page = (up: string, sibling: string) =>
    [
      `import Note from '${up}src/Note';`,
      `\`\`\`mdx-code-block\nimport Part from '${up}src/_part.mdx';\n\`\`\``,
      '<Note /> <Part />',
      `![Logo](${up}my%20art/logo.svg "Logo") [Intro](${sibling}intro.md) [Route](../intro/) \`'../src/Note'\``,
      "```js\nimport Note from '../src/Note';\n```",
    ].join('\n\n');
  const dir = makeSite({
    ...docs,
    'docs/page.mdx': page('../', '../docs/'),
    'src/Note.jsx': 'export default () => <b>A note</b>;',
    'src/_part.mdx': 'A part',
    'my art/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  });
  const { output } = await freeze(dir, '1');
  expect(read(dir, 'versioned_docs/version-1/page.mdx')).toBe(page('../../', './'));
  expect(output).toContain('"../src/Note" lies outside the docs');
  const site = await buildIn(dir);
  expect(site.code, site.output).toBe(0);
  expect(site.text('/docs/page/')).toContain('A note');
});

describe('refuses, and changes nothing', () => {
  test.each<[string, string, object]>([
    ['../up', 'cannot hold', {}],
    [' ', 'be empty', {}],
    ['..', 'a dot', {}],
    ['x'.repeat(33), '32 characters', {}],
    ['current', 'not frozen', {}],
    ['V1', 'already exists', { 'versions.json': ['v1'] }],
    ['2', 'already exists', { 'versioned_docs/version-2/mine.md': 'mine' }],
    ['3', 'already exists', { 'versioned_sidebars/version-3-sidebars.json': {} }],
    ['4', 'versions.json', { 'versions.json': '["1",' }],
    ['5', 'sidebars.js', { 'sidebars.js': 'throw new Error("no")' }],
    ['6', 'was not made', { versioned_sidebars: 'a file in place of the folder' }],
  ])('%j: %s', async (name, message, files) => {
    const dir = makeSite({ ...docs, ...files });
    const before = listFiles(dir);
    const { code, output } = await freeze(dir, name);
    expect(output).toContain(message);
    expect(code).toBe(1);
    expect(listFiles(dir)).toEqual(before);
  });
});

test('refuses while another run is at work, and leaves no lock behind', async () => {
  const dir = makeSite(docs);
  const lockDir = join(dir, '.versions.json.ssg-lock');
  const unlock = await lock(lockDir, () => {});
  const refused = await freeze(dir, '1');
  unlock();
  expect(refused.output).toContain('Another "ssg version"');
  expect(refused.code).toBe(1);
  expect((await freeze(dir, '1')).code).toBe(0);
  expect(existsSync(lockDir)).toBe(false);
});

/** Makes the command kill itself in place of its nth write. */
const KILLER = `
  const fs = require('node:fs');
  let left = Number(process.env.KILL_AT);
  for (const name of ['copyFileSync', 'writeFileSync', 'renameSync']) {
    const real = fs[name];
    fs[name] = (...args) => {
      if (String(args[0]).startsWith(process.cwd()) && left-- === 0) process.kill(process.pid, 'SIGKILL');
      return real(...args);
    };
  }
  require('node:module').syncBuiltinESMExports();`;

test('a kill at any write lists no half version, and the next try works', async () => {
  const killer = join(writeFiles(scratch(), { 'kill.cjs': KILLER }), 'kill.cjs');
  const whole = makeSite(docs);
  await freeze(whole, '1');

  let kills = 0;
  for (; ; kills++) {
    const dir = makeSite(docs);
    const env = { NODE_OPTIONS: `--require ${killer}`, KILL_AT: String(kills) };
    if ((await ssg(['version', '1'], { cwd: dir, env })).code !== null) break;
    expect(listFiles(dir)).not.toContain('versions.json');
    expect((await freeze(dir, '1')).code).toBe(0);
    expect(listFiles(dir)).toEqual(listFiles(whole));
  }
  expect(kills).toBeGreaterThanOrEqual(8);
});
