/** What an MDX file's imports and exports mean, as far as that can be known without running them. */

import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Declaration, ImportDeclaration, Node, Program } from 'estree';
import { isExternal } from '../../../../shared/src/urls.ts';
import { fail } from '../../diagnostic.ts';
import { digestFile } from '../../hash.ts';
import { ASSET_FILE, MARKDOWN_FILE } from '../../input/file-kinds.ts';
import { parseJson } from '../../input/json.ts';
import { listImported } from '../../input/layers.ts';
import { suggestImport } from '../../input/nearest.ts';
import { readText } from '../../input/text.ts';
import { hasMark } from '../slots.ts';
import { listGivenValues } from '../source/title.ts';
import { LAYOUT } from '../tree.ts';
import { linkPlaceholder, type ModuleScope, markBase, placeIn, type Unit } from '../unit.ts';
import { namesIn } from './declared.ts';
import { CODE, evaluateConstant, type Props, type Values } from './evaluate.ts';
import { nameLayout } from './layout.ts';

export interface Bindings {
  scope: ModuleScope;
  values: Values;
  /** Local names of theme components. */
  components: Map<string, string>;
  /** Local names of Markdown files. */
  partials: Map<string, string>;
  needsBundler: boolean;
}

const RAW = /^!*raw-loader(?:\?[^!]*)?!(.+)$|^(.+)\?raw$/;
const FILE_LOADER = /^!*(?:file|url)-loader(?:\?[^!]*)?!/;

/** Finds a file of the site and notes that the page depends on it. Packages are left to the bundler. */
function dependOn(specifier: string, unit: Unit, line: number | undefined): string | undefined {
  const { siteDir } = unit.page.settings;
  if (!/^(\.|\/|@site\/)/.test(specifier)) return undefined;
  const { layers, dependencies } = unit.page;
  const candidates = listImported(layers, specifier, unit.source.file, siteDir);
  // Those that are passed over count too, since they may come into being.
  const file = candidates.find((candidate) => {
    dependencies[candidate] = digestFile(candidate);
    return existsSync(candidate);
  });
  if (!file)
    fail(
      placeIn(unit, line),
      `Cannot find the imported file "${specifier}".`,
      suggestImport(specifier, dirname(unit.source.file), siteDir),
    );
  return file;
}

/** The exports of a module that is only data. */
function dataModule(specifier: string, unit: Unit, line: number | undefined): Record<string, unknown> | undefined {
  const { baseUrl } = unit.page.settings;
  const raw = RAW.exec(specifier);
  if (raw || specifier.endsWith('.json')) {
    const file = dependOn(raw?.[1] ?? raw?.[2] ?? specifier, unit, line);
    if (!file) return undefined;
    if (raw) return { default: readText(file) };
    const data = parseJson(readText(file), file);
    return { ...(data as object), default: data };
  }
  const isAsset = ASSET_FILE.test(specifier) || /\.svg$/i.test(specifier) || FILE_LOADER.test(specifier);
  const path = specifier.replace(FILE_LOADER, '');
  // Any other loader is left to the bundler.
  if (isAsset && /^(!|\.|\/|@site\/|\w+-loader)/.test(specifier) && !/^!|-loader(\?[^!]*)?!/.test(path)) {
    return { default: linkPlaceholder(unit, path, 'file', line) };
  }
  if (specifier === '@docusaurus/useBaseUrl') {
    const withBase = (url: string): string =>
      !url || isExternal(url) || url.startsWith('#') || hasMark(url)
        ? url
        : markBase(unit) + (`${url}/`.startsWith(baseUrl) ? url.slice(baseUrl.length) : url.replace(/^\//, ''));
    return {
      default: (url: unknown, options?: unknown) => (typeof url === 'string' && !options ? withBase(url) : CODE),
    };
  }
  return undefined;
}

function bindImport({ source, specifiers, loc }: ImportDeclaration, bindings: Bindings, unit: Unit): void {
  const specifier = String(source.value);
  const line = loc?.start.line;
  const themeName = /^@(?:theme|theme-original|docusaurus)\/(\w+)$/.exec(specifier)?.[1] ?? '';
  // Where the site may have replaced a component, its original is another one.
  const isOriginal = unit.page.form !== 'html' && specifier.startsWith('@theme-original/');
  const component = unit.page.staticComponents.has(themeName) && !isOriginal ? themeName : undefined;
  const partial = MARKDOWN_FILE.test(specifier) && !RAW.test(specifier) ? dependOn(specifier, unit, line) : undefined;
  const exported: Record<string, unknown> = {
    // A partial's headings are found without being asked for.
    ...(partial && unit.page.form !== 'mdx' && { toc: [] }),
    ...dataModule(specifier, unit, line),
  };

  for (const item of specifiers) {
    const imported =
      item.type === 'ImportSpecifier' && item.imported.type === 'Identifier' ? item.imported.name : undefined;
    const name = item.type === 'ImportDefaultSpecifier' ? 'default' : (imported ?? '*');
    bindings.scope.declared.add(item.local.name);
    if (Object.hasOwn(exported, name)) bindings.values.set(item.local.name, exported[name]);
    else if (name === 'default' && component) bindings.components.set(item.local.name, component);
    else if (name === 'default' && partial) bindings.partials.set(item.local.name, partial);
    else if (!/^(react$|@docusaurus\/|@theme\/)/.test(specifier)) bindings.needsBundler = true;
  }
  if (specifiers.length === 0) bindings.needsBundler = true;
}

function bindExport(declaration: Declaration, bindings: Bindings, unit: Unit): void {
  const { scope, values } = bindings;
  for (const item of declaration.type === 'VariableDeclaration' ? declaration.declarations : [declaration]) {
    const isPlainVariable = 'init' in item && item.id.type === 'Identifier';
    const value = isPlainVariable ? constantAt(item.init, bindings, unit, item.loc?.start.line) : CODE;
    for (const name of namesIn(item.id)) {
      scope.declared.add(name);
      if (value === CODE) values.delete(name);
      else values.set(name, value);
    }
  }
}

/** `props` is left out for a file whose props are only known when it runs. */
export function bind(statements: Program['body'], unit: Unit, props: Props | undefined): Bindings {
  const values: Values = new Map(Object.entries(listGivenValues(unit.source)));
  if (props) values.set('props', props);
  const scope: ModuleScope = { source: unit.source, statements: [], declared: new Set() };
  const bindings: Bindings = { scope, values, components: new Map(), partials: new Map(), needsBundler: false };

  for (const statement of statements) {
    const layout = nameLayout(statement);
    if (layout) {
      scope.statements.push(...layout);
      scope.declared.add(LAYOUT);
      continue;
    }
    scope.statements.push(statement);
    if (statement.type === 'ImportDeclaration') bindImport(statement, bindings, unit);
    if (statement.type === 'ExportNamedDeclaration' && statement.declaration) {
      bindExport(statement.declaration, bindings, unit);
    }
  }
  return bindings;
}

/** The value of an expression on that line of the file, or `CODE`. */
export function constantAt(node: Node | null | undefined, { values }: Bindings, unit: Unit, line?: number): unknown {
  values.set('require', (specifier: unknown) => dataModule(String(specifier), unit, line) ?? CODE);
  return evaluateConstant(node, values);
}
