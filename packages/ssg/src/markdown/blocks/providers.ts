/** An `MDXProvider` in a page, or in a component around some of it, may give blocks of its own. Only rendering tells. */
import type { Root } from 'mdast';
import { digestFile } from '../../hash.ts';
import { listImported } from '../../input/layers.ts';
import { isFile } from '../../input/paths.ts';
import { readText } from '../../input/text.ts';
import { collectStatements } from '../mdx/declared.ts';
import type { Unit } from '../unit.ts';
import { BLOCK_NAMES, PROVIDER_PACKAGE } from './names.ts';

const IMPORTS_PROVIDER = /^import\b[^;'"]*\bMDXProvider\b[^;'"]*['"]@mdx-js\/react['"]/m;
const SUFFIXES = ['', ...['.tsx', '.jsx', '.ts', '.js'].flatMap((ending) => [ending, `/index${ending}`])];

/** Tables that are written out tell their names. Any other may have them all. */
function listNames(source: string): string[] {
  const isWrittenOut = !/\.\.\.[\w({]|\bcomponents=\{\s*[^\s{]/.test(source);
  return BLOCK_NAMES.filter((name) => !isWrittenOut || new RegExp(`(?<!</?)\\b${name}\\b`).test(source));
}

/** The source of one of the site's scripts, on which the page then depends, as on those tried before it. It is empty for a package. */
function readScript(specifier: string, { page, source }: Unit): string {
  if (!/^(\.|@site\/)/.test(specifier)) return '';
  const stems = listImported(page.layers, specifier, source.file, page.settings.siteDir);
  for (const file of stems.flatMap((stem) => SUFFIXES.map((suffix) => stem + suffix))) {
    page.dependencies[file] = digestFile(file);
    if (isFile(file)) return readText(file);
  }
  return '';
}

/** The names of blocks that a provider may give to this file. Undefined where it stands in no provider. */
export function listProvidedBlocks(root: Root, text: string, unit: Unit): string[] | undefined {
  const isAround = (name: string): boolean => text.includes(`</${name}>`) || text.includes(`export default ${name}`);
  const providers = collectStatements(root).flatMap((statement) => {
    if (statement.type !== 'ImportDeclaration') return [];
    const specifier = String(statement.source.value);
    if (specifier === PROVIDER_PACKAGE) return text.includes('MDXProvider') ? text : [];
    const script = statement.specifiers.some(({ local }) => isAround(local.name)) ? readScript(specifier, unit) : '';
    return IMPORTS_PROVIDER.test(script) ? script : [];
  });
  return providers.length > 0 ? [...(unit.providedBlocks ?? []), ...providers.flatMap(listNames)] : unit.providedBlocks;
}
