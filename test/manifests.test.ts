import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const root = fileURLToPath(new URL('..', import.meta.url));
const names = readdirSync(join(root, 'packages'));
const readManifest = (...dir) => JSON.parse(readFileSync(join(root, ...dir, 'package.json'), 'utf8'));
const listNeeds = ({ dependencies, peerDependencies }) => ({ ...dependencies, ...peerDependencies });

const IMPORT = /^(?:import|export) (?!type )[^;'`]*?from '([^']+)';|\bimport\('([^']+)'\)/gm;
/** Our own files, Node's, and the names that the bundler answers to. */
const NO_PACKAGE = /^(\.|node:|@(theme|docusaurus|docs-space)\/)/;
/** Sites may import these without installing them. */
const PROVIDED = { ssg: ['clsx'] };

function listImports(name) {
  const src = join(root, 'packages', name, 'src');
  return readdirSync(src, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(join(src, file), 'utf8').matchAll(IMPORT)])
    .map(([, eager, lazy]) => eager ?? lazy)
    .filter((path) => !NO_PACKAGE.test(path))
    .map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
}

test.each(names)('the manifest of %s names exactly what its code imports', (name) => {
  const manifest = readManifest('packages', name);
  expect(manifest).toMatchObject({ private: true, type: 'module' });
  expect(new Set(Object.keys(listNeeds(manifest)))).toEqual(new Set([...listImports(name), ...(PROVIDED[name] ?? [])]));
});

test('the manifest that ships is the union of the others, with the same ranges', () => {
  const shipped = listNeeds(readManifest());
  const needs = names.map((name) => listNeeds(readManifest('packages', name)));
  for (const need of needs) expect(shipped).toMatchObject(need);
  expect(Object.assign({}, ...needs)).toEqual(shipped);
});
