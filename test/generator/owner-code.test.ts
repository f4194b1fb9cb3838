import { expect, test } from 'vitest';
import { PATIENT, startServer } from '../support/server.ts';
import { build, buildByCommand, makeSite, ssg, start, writeFiles } from '../support/site.ts';

const PAGE = { 'docs/a.mdx': "import C from '../src/C';\n\n<C />" };
const inComponent = (code) => ({ ...PAGE, 'src/C.jsx': `\n${code}\nexport default () => 'Shown';` });
const inConfig = (code) => ({ 'docs/a.md': 'Shown', 'ssg.config.mjs': `\n${code}\nexport default {};` });
const LOOP = "\nexport default () => { console.log('looping'); for (;;); };";
const PLACES = { 'src/C.jsx': inComponent, 'ssg.config.mjs': inConfig };
const FAULTS = [
  "fetch('/data.json').then((response) => response.json());",
  "setTimeout(() => { throw new Error('late'); }, 300);",
  'process.exit(0);',
];

test.for(Object.keys(PLACES).flatMap((file) => FAULTS.map((code) => [code, file])))(
  '%s in %s is an error at its line, and nothing is swapped in',
  async ([code, file]) => {
    const site = await buildByCommand(makeSite(PLACES[file](code), null));
    expect(site.output).toContain(`${file}:2`);
    expect(site.output).not.toMatch(/^\s+at /m);
    expect([site.code, site.has('docs')]).toEqual([1, false]);
  },
);

test('a late error is not forgotten by the cache', async () => {
  const dir = makeSite(inComponent(FAULTS[1]));
  expect([(await buildByCommand(dir)).code, (await ssg(['check', dir])).code]).toEqual([1, 1]);
});

test('a timer that never ends is named, and holds nothing up', async () => {
  const code = 'setInterval(() => {}, 1000);';
  const dir = makeSite({ ...inConfig(code), ...inComponent(code), 'docs/a.md': '---\nid: b\n---' }, null);
  for (const command of ['check', 'build']) {
    const { code, output } = await ssg([command], { cwd: dir });
    for (const file of Object.keys(PLACES)) expect(output).toContain(`warning ${file}:2: A timer was left running`);
    expect(code).toBe(0);
  }
});

test('no ES module is loaded with require, in which Node aborts the process when a thread is stopped', async () => {
  const dir = makeSite({ 'docs/a.md': 'Go :rocket:\n\n```rust\nlet a = 1;\n```' });
  const site = await buildByCommand(dir, { env: { NODE_OPTIONS: '--trace-require-module=all' } });
  expect(site.text('/docs/a/', 'article')).toContain('Go 🚀');
  expect(site.output).not.toContain('require()');
});

test('a config that never settles is an error', async () => {
  const { code, output } = await buildByCommand(makeSite(inConfig('await new Promise(() => {});'), null));
  expect(output).toMatch(/error ssg.config.mjs: .*never settles/);
  expect(code).toBe(1);
});

test('a loop in a replaced part is stopped, without waiting for every page', async () => {
  const docs = Array.from({ length: 40 }, (_, index) => [`docs/${index}.md`, 'Text']);
  const { output } = await build(
    { ...Object.fromEntries(docs), 'Footer.jsx': 'export default () => { for (;;); };' },
    { components: { Footer: 'Footer.jsx' }, limits: { pageSeconds: 1 } },
  );
  expect(output).toContain('It was still running Footer.jsx:1.');
  expect(output.match(/limit of 1 s/g).length).toBeLessThan(12);
  expect(output.match(/the remaining ones were not built/g)).toHaveLength(1);
});

test('a loop after a slow config ends at the limit, with a line of progress before', async () => {
  // The config waits until the thread that was started beside it has gone idle.
  const config = `export default async () => {
    for (let before = -1, now = 0; now - before > 20_000; ) {
      await new Promise((resolve) => setTimeout(resolve, 200));
      [before, now] = [now, process.cpuUsage().user];
    }
    return { limits: { pageSeconds: 2 } };
  };`;
  const dir = makeSite({ ...PAGE, 'src/C.jsx': LOOP, 'ssg.config.mjs': config }, null);
  const { done, output } = start(['check'], { cwd: dir });
  const { code } = await done;
  expect(output()).toMatch(
    /Still working on docs\/a.mdx after 1 s.*docs\/a.mdx:1: .*limit of 2 s.*running src\/C.jsx:2/s,
  );
  expect(code).toBe(1);
});

test('a Markdown plugin that loops or never settles on the main thread ends at the limit too', async () => {
  const config = `const stick = () => (_tree, { stem }) => {
      while (stem === 'loop');
      if (stem === 'wait') return new Promise(() => {});
    };
    export default { limits: { pageSeconds: 2 }, markdown: { remarkPlugins: [stick] }, plugins: [{ name: 'p', postBuild() {} }] };`;
  const pages = { 'docs/loop.md': 'Text', 'docs/wait.md': 'Text', 'docs/z.md': '[x](/gone)' };
  const { output } = await build({ ...pages, 'ssg.config.mjs': config }, null);
  for (const name of ['loop', 'wait']) expect(output).toContain(`${name}.md:1: The page took longer than the limit`);
  expect(output).toContain('z.md:1: Broken link');
});

test("time in which the process is suspended is not a page's own", async () => {
  // The shell stops this process for longer than the limit, while the page waits for it.
  const config = `import { execSync } from 'node:child_process';
    const suspend = () => void execSync(\`kill -STOP \${process.pid}; sleep 2.5; kill -CONT \${process.pid}\`);
    export default { limits: { pageSeconds: 2 }, markdown: { remarkPlugins: [() => suspend] } };`;
  const { output } = await ssg(['check'], { cwd: makeSite({ 'docs/a.md': 'Text', 'ssg.config.mjs': config }, null) });
  expect(output).toContain('no problems');
});

test('dev shows other pages while one loops, and names the component at the limit', async () => {
  const files = { ...PAGE, 'src/C.jsx': LOOP, 'docs/b.md': 'Other page' };
  const dir = makeSite(files, { limits: { pageSeconds: 1000 } });
  const server = await startServer('dev', dir);
  await server.ask('/404.html');
  server.ask('/docs/a/').catch(() => {});
  await expect.poll(server.output, PATIENT).toContain('looping');
  expect((await server.ask('/docs/b/')).body).toContain('Other page');

  writeFiles(dir, { 'ssg.config.json': { limits: { pageSeconds: 2 }, title: 'Impatient' } });
  await expect.poll(async () => (await server.ask('/docs/b/')).body, PATIENT).toContain('Impatient');
  expect((await server.ask('/docs/a/')).body).toContain('still running src/C.jsx:2');
});

test('dev reports all of these, and goes on', async () => {
  const dir = makeSite(inComponent(FAULTS[0]), null);
  const server = await startServer('dev', dir);
  const ask = async () => (await server.ask('/docs/a/')).body + server.output();
  await expect.poll(ask, PATIENT).toContain('src/C.jsx:2: A promise');
  writeFiles(dir, {
    'ssg.config.mjs': inConfig("setInterval(() => { throw new Error('again'); }, 50);")['ssg.config.mjs'],
  });
  await expect.poll(ask, PATIENT).toContain('ssg.config.mjs:2: ');
  writeFiles(dir, inComponent(FAULTS[2]));
  await expect.poll(ask, PATIENT).toContain('process.exit(0) was called');
  writeFiles(dir, inComponent(''));
  await expect.poll(async () => (await server.ask('/docs/a/')).body, PATIENT).toContain('Shown');
});
