import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseAst } from 'vitest/node';
import { listFiles } from './site.ts';

const IMPORTING = /^(Import(Declaration|Expression)|Export(Named|All)Declaration|TSImportType)$/;

function* walk(node) {
  if (typeof node?.type === 'string') yield node;
  for (const child of Object.values(node)) if (child && typeof child === 'object') yield* walk(child);
}

/** Every import of every source file. `file`, and the `target` of a relative import, start at `packages`. */
export function findImports(packages) {
  return listFiles(packages)
    .filter((file) => /^[^/]+\/src\/.*\.tsx?$/.test(file))
    .flatMap((file) => {
      const tree = parseAst(readFileSync(join(packages, file), 'utf8'), { lang: file.endsWith('x') ? 'tsx' : 'ts' });
      return [...walk(tree)]
        .filter(({ type, source }) => IMPORTING.test(type) && typeof source?.value === 'string')
        .map(({ type, source: { value }, importKind, exportKind }) => ({
          file,
          target: value.startsWith('.') ? join(dirname(file), value) : value,
          isRelative: value.startsWith('.'),
          isType: type === 'TSImportType' || (importKind ?? exportKind) === 'type',
        }));
    });
}

/** The files that can be reached from themselves. */
export function findFilesOnCircles(imports) {
  const targets = new Map(imports.map(({ file }) => [file, []]));
  for (const { file, target } of imports) targets.get(file).push(target);
  return [...targets.keys()].filter((start) => {
    const reached = new Set(targets.get(start));
    for (const file of reached) for (const target of targets.get(file) ?? []) reached.add(target);
    return reached.has(start);
  });
}
