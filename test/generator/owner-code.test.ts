import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { PATIENT, startServer } from '../support/server.ts';
import { build, buildByCommand, makeSite, ssg, start, writeFiles } from '../support/site.ts';

const PAGE = { 'docs/a.mdx': "import C from '../src/C';\n\n<C />" };
const inComponent = (code) => ({ ...PAGE, 'src/C.jsx': `\n${code}\nexport default () => 'Shown';` });
const inConfig = (code) => ({ 'docs/a.md': 'Shown', 'ssg.config.mjs': `\n${code}\nexport default {};` });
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
  expect(output.match(/limit of 1 s/g).length).toBeLessThan(12);
  expect(output.match(/the remaining ones were not built/g)).toHaveLength(1);
});

test('time in which the machine does not let a page run is not its own', async () => {
  const config = `import { writeSync } from 'node:fs';
    const work = () => {
      writeSync(1, 'working');
      const used = () => process.cpuUsage().user + process.cpuUsage().system;
      for (const start = used(); used() - start < 800_000; );
    };
    export default { limits: { pageSeconds: 2 }, markdown: { remarkPlugins: [() => work] } };`;
  const { child, done } = start(['check'], { cwd: makeSite({ 'docs/a.md': 'Text', 'ssg.config.mjs': config }, null) });
  await once(child.stdout, 'data');
  await sleep(250);
  child.kill('SIGSTOP');
  await sleep(2500);
  child.kill('SIGCONT');
  expect((await done).output).toContain('no problems');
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
