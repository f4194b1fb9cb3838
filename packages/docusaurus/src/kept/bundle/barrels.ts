/**
 * esbuild puts a file into the chunks of every entry that can reach it. Through a package's index, a doc that takes one
 * icon or locale reaches all that any other page takes. So an import of names gets an index of those names alone, as
 * under webpack, where the package says that its files have no side effects. The other files are then not even read.
 */
import { dirname } from 'node:path';
import { type ExportNamedDeclaration, type Identifier, type Literal, type Node, type Program, parse } from 'acorn';
import type { OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import memoize from 'lodash-es/memoize.js';
import type { Bundling } from '../../../../ssg/src/bundle/esbuild.ts';
import { digest } from '../../../../ssg/src/hash.ts';
import { SCRIPT_FILE } from '../../../../ssg/src/input/file-kinds.ts';
import { readText } from '../../../../ssg/src/input/text.ts';
import { identifyImport, OTHER_PACKAGE } from './filter.ts';

interface Barrel {
  file: string;
  /** For each name that it hands on from another module, a statement that does only that. */
  statements: Map<string, string>;
  mayHaveOtherwise(name: string): boolean;
  /** Its text, if that is nothing but `export *`. */
  stars?: string;
}

const NAMESPACE = 'barrel';

const readName = (node: Identifier | Literal): string => String('name' in node ? node.name : node.value);

/** A module's name where it is imported, with the list of names before it, if that is all that is taken. */
const IMPORT =
  /(?:\b(?:import|export)\s*(type\s*)?\{([\w$\s,]*)\}\s*from|\bfrom|\b(import)|\*\/)\s*['"]([^'"\s{*]+)(?=['"])/g;

/** By module, the names that `code` takes from it. `*` stands for an import of any other kind. */
function listTaken(code = ''): Map<string, string[]> {
  const taken = new Map<string, string[]>();
  for (const [, isType, list, isBare, specifier = ''] of code.matchAll(IMPORT)) {
    const names = list?.split(',').flatMap((item) => /^\s*([\w$]+)(?:\s+as\s+\S+)?\s*$/.exec(item)?.[1] ?? []);
    if (!isType) taken.set(specifier, [...(taken.get(specifier) ?? []), ...(names ?? (isBare ? [] : ['*']))]);
  }
  return taken;
}

function parseStatements(code: string): Program['body'] {
  try {
    return parse(code, { ecmaVersion: 'latest', sourceType: 'module' }).body;
  } catch {
    // It is TypeScript or JSX, or has a mistake that esbuild will name.
    return [];
  }
}

const handsOn = (node: Program['body'][number]): node is ExportNamedDeclaration & { source: Literal } =>
  node.type === 'ExportNamedDeclaration' && Boolean(node.source) && node.attributes.length === 0;

function readBarrel(file: string): Barrel | undefined {
  const code = readText(file);
  const body = /\bexport\s*(\*|\{[^}]*\})\s*from\b/.test(code) ? parseStatements(code) : [];
  if (body.length === 0) return undefined;
  const print = ({ start, end }: Node): string => code.slice(start, end);
  const statements = body
    .filter(handsOn)
    .flatMap(({ specifiers, source }) =>
      specifiers.map((one) => [readName(one.exported), `export { ${print(one)} } from ${print(source)};`] as const),
    );
  const stars = body.filter((node) => node.type === 'ExportAllDeclaration' && !node.exported);
  const otherWords = new Set(body.flatMap((node) => (handsOn(node) ? [] : (print(node).match(/[\w$]+/g) ?? []))));
  return {
    file,
    statements: new Map(statements),
    mayHaveOtherwise: (name) => stars.length > 0 || otherWords.has(name),
    stars: stars.length === body.length ? code : undefined,
  };
}

/** Gives nothing if the whole barrel is needed. A name that it lacks is a type, or a mistake that esbuild will name. */
function printPart({ statements, mayHaveOtherwise, stars }: Barrel, names: string[]): string | undefined {
  // esbuild passes over a module of only `export *`, until any page takes all of it. A copy stays clear of that page.
  if (stars && names.length > 0) return stars;
  if (names.some((name) => !statements.has(name) && mayHaveOtherwise(name))) return undefined;
  const picked = [...statements].flatMap(([name, statement]) => (names.includes(name) ? statement : []));
  return ['export {};', ...picked].join('\n');
}

/** `readImporter` gives the code that esbuild has got for an importer, where that is known. */
export function barrels(readImporter: (args: OnResolveArgs) => string | undefined): (bundling: Bundling) => Plugin {
  const read = memoize(readBarrel);
  const parts = new Map<string, { contents: string; resolveDir: string }>();
  const readTaken = memoize(
    (args: OnResolveArgs) =>
      listTaken(args.namespace === NAMESPACE ? parts.get(args.importer)?.contents : readImporter(args)),
    ({ importer }) => importer,
  );
  function setup(build: PluginBuild, { inputs }: Bundling): void {
    const find = memoize(async ({ path, kind, resolveDir, pluginData }: OnResolveArgs) => {
      const found = await build.resolve(path, { kind, resolveDir, pluginData });
      const isPure = found.namespace === 'file' && !found.sideEffects && SCRIPT_FILE.test(found.path);
      return isPure ? read(found.path) : undefined;
    }, identifyImport);
    async function narrow(args: OnResolveArgs): Promise<OnResolveResult | undefined> {
      if (args.kind !== 'import-statement' || !args.importer) return undefined;
      const names = readTaken(args).get(args.path) ?? ['*'];
      const barrel = !names.includes('*') && (await find(args));
      const contents = barrel && printPart(barrel, names);
      if (!contents) return undefined;
      // The file's ending comes last, since esbuild goes by it.
      const path = `${digest(contents, 8)}!${barrel.file}`;
      inputs.add(barrel.file);
      parts.set(path, { contents, resolveDir: dirname(barrel.file) });
      return { path, namespace: NAMESPACE, sideEffects: false };
    }
    build.onResolve({ filter: OTHER_PACKAGE }, narrow);
    build.onResolve({ filter: /^\./, namespace: NAMESPACE }, narrow);
    build.onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => parts.get(path));
  }
  return (bundling) => ({ name: 'barrels', setup: (build) => setup(build, bundling) });
}
