import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { listFiles, root } from '../support/site.ts';

/** A folder or file may import only from the rows below its own. */
const LAYERS = [
  ['cli', 'index.ts'],
  ['server', 'migrate', 'freeze', 'build.ts'],
  ['render', 'output'],
  ['model', 'bundle', 'search'],
  ['openapi'],
  ['markdown'],
  ['config', 'cache.ts'],
  ['diagnostic.ts', 'generator.ts', 'hash.ts', 'html.ts', 'script.ts'],
];

const packages = join(root, 'packages');
const imports = listFiles(packages)
  .filter((file) => /^\w+\/src\/.*\.tsx?$/.test(file))
  .flatMap((file) => {
    const statements = readFileSync(join(packages, file), 'utf8').matchAll(
      /^(?:import|export) (type )?[^;'`]*?from '([^']+)';|\bawait import\('([^']+)'\)/gm,
    );
    return [...statements].map(([, isType, name, lazyName = name]) => ({
      file,
      isType: Boolean(isType),
      target: lazyName.startsWith('.') ? relative(packages, join(packages, dirname(file), lazyName)) : lazyName,
    }));
  });
const within = (from, to) => imports.filter(({ file, target }) => file.startsWith(from) && target.startsWith(to));

test('imports in the generator run one way', () => {
  const partOf = (path) => path.split('/')[2];
  const rowOf = (path) => LAYERS.findIndex((row) => row.includes(partOf(path)));
  const inner = within('ssg/', 'ssg/');
  expect(inner.length).toBeGreaterThan(100);
  expect(
    inner.filter(
      ({ file, target }) => rowOf(file) < 0 || (partOf(file) !== partOf(target) && rowOf(target) <= rowOf(file)),
    ),
  ).toEqual([]);
});

test("the generator takes only types from the theme, but for the search index's format", () => {
  expect(
    within('ssg/', 'theme/').filter(({ isType, target }) => !isType && !target.startsWith('theme/src/search/')),
  ).toEqual([]);
});

test('the manifest lists exactly the packages that the code uses', () => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const named = imports.filter(
    ({ target, isType }) => !isType && !/^(ssg\/|theme\/|\.|node:|@theme\/|@docs-space\/)/.test(target),
  );
  const used = new Set(named.map(({ target }) => /^(@[^/]+\/)?[^/]+/.exec(target)[0]));
  // These are loaded by name at run time, or provided to sites.
  for (const name of ['esbuild', 'gemoji', 'clsx', 'mermaid']) used.add(name);
  expect([...used].sort()).toEqual(Object.keys({ ...dependencies, ...peerDependencies }).sort());
});

test('the theme imports neither the generator nor Node, and neither imports the site', () => {
  expect([
    ...within('theme/', 'ssg/'),
    ...within('theme/', 'node:'),
    ...within('', '../site'),
    ...within('', '../content'),
  ]).toEqual([]);
});
