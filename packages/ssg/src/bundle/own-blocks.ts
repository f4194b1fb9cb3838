/**
 * Which names of blocks a site has for components of its own. Pages are compiled before any code is bundled, so this
 * reads the source of `MDXComponents`. In doubt a name is the owner's, which leaves a page as it would be without blocks.
 */
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Config } from '../config/types.ts';
import { isFile, isFolder } from '../input/paths.ts';
import { readText } from '../input/text.ts';
import { type OwnBlocks, REPLACEABLE_NAMES } from '../markdown/blocks/names.ts';
import { findInLayer, listComponents, type ThemeLayer } from './theme-stack.ts';

/** These components stand around an article, and so can give it components through an `MDXProvider`. */
const WRAPPERS = ['Root', 'Layout', 'MDXContent', 'MDXPage', 'DocItem', 'DocItem/Layout', 'DocItem/Content'];
const COMMENT = /^\s*\/\/.*|^\s*\/\*[\s\S]*?\*\//gm;
/** Groups: what is imported or passed on, and where from. */
const IMPORT = /\b(?:(?:import|export)\s([^'";=()]*?)\sfrom|require\s*\()\s*['"]([^'"]+)['"]/g;
/** Imports that give no table of the owner's. The layers below are read anyway. */
const NO_TABLE =
  /^(react|@mdx-js\/react|@docusaurus\/.*|@docs-space\/.*|@theme(-\w+)?\/MDXComponents)$|\.(s?css|svg|png)$/;

/** A component that is only an entry of the table adds no further names. One that is spread or passed on may. */
function mayGiveNames(statement: string, clause: string | undefined, source: string): boolean {
  if (clause?.startsWith('type ')) return false;
  if (clause === undefined || clause.includes('*') || statement.startsWith('export')) return true;
  const isMerged = (name: string): boolean =>
    new RegExp(String.raw`(\.\.\.|\bdefault\s+|=\{?|\w\((?:[^()]*,)?)\s*${name}\b`).test(source);
  return (clause.match(/\w+/g) ?? []).some(isMerged);
}

function findScript(specifier: string, importer: string, layers: ThemeLayer[], siteDir: string): string | undefined {
  const themed = /^@theme(?:-\w+)?\/(.*)/.exec(specifier)?.[1];
  if (themed) return layers.map((layer) => findInLayer(layer, themed)).findLast(Boolean) ?? importer;
  if (/^(\.|@site\/)/.test(specifier)) {
    const path = specifier.startsWith('.') ? resolve(dirname(importer), specifier) : join(siteDir, specifier.slice(5));
    return findInLayer({ folder: dirname(path) }, path.slice(dirname(path).length + 1));
  }
  try {
    return createRequire(importer).resolve(specifier);
  } catch {
    return undefined;
  }
}

function listProvided(layers: ThemeLayer[], siteDir: string): string[] {
  const find = (name: string): string[] => layers.flatMap((layer) => findInLayer(layer, name) ?? []).filter(isFile);
  const providers = WRAPPERS.flatMap(find).filter((file) => readText(file).includes('MDXProvider'));
  const files = new Set([...find('MDXComponents'), ...providers]);
  const words = new Set<string>();
  for (const file of files) {
    const source = isFile(file) ? readText(file).replace(COMMENT, '') : '';
    if (source.includes('require.context')) return REPLACEABLE_NAMES;
    const imports = [...source.matchAll(IMPORT)].filter(([, , specifier = '']) => !NO_TABLE.test(specifier));
    for (const word of source.replace(/\bfrom\s*['"].*?['"]|<\/?\w+/g, '').match(/\w+/g) ?? []) words.add(word);
    for (const [statement, clause, specifier = ''] of imports) {
      if (!mayGiveNames(statement, clause, source)) continue;
      const imported = findScript(specifier, file, layers, siteDir);
      if (!imported) return REPLACEABLE_NAMES;
      files.add(imported);
    }
  }
  return REPLACEABLE_NAMES.filter((name) => words.has(name));
}

function readsNotation(layer: ThemeLayer): boolean {
  const folder = layer.folder && join(layer.folder, 'CodeBlock');
  const inner = folder && isFolder(folder) ? listComponents(folder).map((name) => `CodeBlock/${name}`) : [];
  const files = ['CodeBlock', ...inner].flatMap((name) => findInLayer(layer, name) ?? []);
  return files.some((file) => /!code\b|transformerNotation/.test(readText(file)));
}

export async function findOwnBlocks(config: Config): Promise<OwnBlocks> {
  const { keptTheme, added, themeDirectory = [], siteDir } = config;
  const folders = keptTheme ? await keptTheme.listThemeFolders() : [added.themeDirectories, themeDirectory].flat();
  const lastWins = keptTheme !== undefined;
  const layers: ThemeLayer[] = [{ modules: config.components }, ...folders.map((folder) => ({ folder, lastWins }))];
  const own: OwnBlocks = {};
  for (const name of REPLACEABLE_NAMES) if (layers.some((layer) => findInLayer(layer, name))) own[name] = 'theme';
  for (const name of listProvided(layers, siteDir)) own[name] = 'provided';
  if (keptTheme && readsNotation(layers.at(-1) as ThemeLayer)) own.CodeBlock = 'theme';
  return own;
}
