/** CSS modules with the class names that Docusaurus gives them, since sites aim their own rules at those. */
import { relative } from 'node:path';
import once from 'lodash-es/once.js';
import createHashes from 'xxhash-wasm';
import { slashed } from '../../../../ssg/src/input/paths.ts';
import type { Installation } from '../installation.ts';

export interface CssModule {
  css: string;
  names: Record<string, string>;
  /** The modules that it takes names from. */
  imports: string[];
}

type Root = { toString(): string };
type Table = Record<string, string>;

interface Icss {
  extractICSS(root: Root): { icssImports: Record<string, Table>; icssExports: Table };
  replaceSymbols(root: Root, replacements: Table): void;
  replaceValueSymbols(value: string, replacements: Table): string;
}

const loadHashes = once(createHashes);

const CSS_ESCAPE = /\\(?:([\da-f]{1,6})\s?|(.))/gi;

/** css-loader's `[local]_[contenthash:base64:4]`, which hashes a counter, the file's path and the name. `local` is as CSS spells it. */
function nameClass(hash: (bytes: Uint8Array) => bigint, path: string, local: string): string {
  const unescaped = local.replace(CSS_ESCAPE, (_, hex, sign) => sign ?? String.fromCodePoint(Number.parseInt(hex, 16)));
  let suffix = '';
  for (let round = 0; suffix.length < 4; round++) {
    const [counter, digest] = [Buffer.alloc(4), Buffer.alloc(8)];
    counter.writeUInt32LE(round);
    digest.writeBigUInt64BE(hash(Buffer.concat([counter, Buffer.from(`${path}\0${unescaped}`)])));
    suffix = (suffix + digest.toString('base64'))
      .replace(/^\d+/, '')
      .replaceAll('/', '_')
      .replace(/\W/g, '')
      .slice(0, 4);
  }
  return `${local}_${suffix}`;
}

/** `load` gives another module, by the path that this one has for it. The rules are those of the site's own PostCSS plugins. */
export async function compileCssModule(
  css: string,
  file: string,
  { installation, siteDir }: { installation: Installation; siteDir: string },
  load: (path: string) => Promise<CssModule & { file: string }>,
): Promise<CssModule> {
  const take = <Exports>(name: string): Exports => installation.require('@docusaurus/bundler', 'css-loader', name);
  const use = (name: string, options?: object): unknown =>
    take<(options?: object) => unknown>(`postcss-modules-${name}`)(options);
  const { h64Raw } = await loadHashes();
  const path = slashed(relative(siteDir, file));
  const plugins = [
    use('values'),
    use('local-by-default', { mode: 'local' }),
    use('extract-imports'),
    use('scope', { generateScopedName: (local: string) => nameClass(h64Raw, path, local) }),
  ];
  type Postcss = (plugins: unknown[]) => { process(css: string, options: object): PromiseLike<{ root: Root }> };
  const { root } = await take<Postcss>('postcss')(plugins).process(css, { from: file, map: false });

  const { extractICSS, replaceSymbols, replaceValueSymbols } = take<Icss>('icss-utils');
  const { icssImports, icssExports } = extractICSS(root);
  const taken: Table = {};
  const imports: string[] = [];
  for (const [from, symbols] of Object.entries(icssImports)) {
    const other = await load(from);
    imports.push(other.file);
    for (const [symbol, name] of Object.entries(symbols)) taken[symbol] = other.names[name] ?? '';
  }
  if (imports.length > 0) replaceSymbols(root, taken);
  const names = Object.entries(icssExports).map(([name, value]) => [name, replaceValueSymbols(value, taken)]);
  return { css: root.toString(), names: Object.fromEntries(names), imports };
}
