/** Turns what a page holds of code into modules for the bundler. */
import type { Expression, Program } from 'estree';
import { jsx as jsxHandlers, toJs } from 'estree-util-to-js';
import type { ElementContent, Nodes } from 'hast';
import type { ArticleNode } from '../../../../shared/src/article.ts';
import type { TocEntry } from '../../../../shared/src/page.ts';
import { type CodeModule, LOCALE_IN_CODE, PARTIAL_PREFIX } from '../article.ts';
import { listGivenValues } from '../source/title.ts';
import { isJsx, readNotes, THEME_PREFIX, walk } from '../tree.ts';
import type { ModuleScope, PageState } from '../unit.ts';
import { selectFrontMatter, withoutExport } from './published-names.ts';
import { toData } from './to-data.ts';

const print = (body: Program['body']): string =>
  toJs({ type: 'Program', sourceType: 'module', body }, { handlers: jsxHandlers }).value;

/** Names that the remaining code does not use are not imported. As with webpack, they then need not exist. */
function printStatements(statements: Program['body'], otherCode: string): string {
  const users = print(statements.filter(({ type }) => type !== 'ImportDeclaration')) + otherCode;
  const words = new Set(users.match(/[\p{ID_Continue}$]+/gu));
  const withoutUnused = (statement: Program['body'][number]): Program['body'] => {
    if (statement.type !== 'ImportDeclaration') return [statement];
    const specifiers = statement.specifiers.filter(({ local }) => words.has(local.name));
    // Any other module may bring a stylesheet.
    const isServed = /\.(mdx?|markdown)$|^@(docusaurus|theme)\//i.test(String(statement.source.value));
    return specifiers.length === 0 && isServed ? [] : [{ ...statement, specifiers }];
  };
  return print(statements.flatMap(withoutUnused));
}

/** The components that JSX inside code names. */
function listJsxNames(node: unknown): string[] {
  if (typeof node !== 'object' || node === null || 'raw' in node) return [];
  const { type, name } = node as { type?: string; name?: { name?: unknown } };
  const own =
    type === 'JSXOpeningElement' && typeof name?.name === 'string' && /^[A-Z]/.test(name.name) ? [name.name] : [];
  return [...own, ...Object.values(node).flatMap(listJsxNames)];
}

/** Declares the components that code uses without an import: the theme's, and those that `MDXComponents` provides. */
function printComponents(code: string, jsxNames: string[], { declared }: ModuleScope, page: PageState): string[] {
  const themed = Array.from(
    code.matchAll(/_theme\$(\w+)/g),
    ([, name]) => `import ${THEME_PREFIX}${name} from '@theme/${name}';`,
  );
  const provided = jsxNames.flatMap((name) => {
    if (declared.has(name)) return [];
    if (page.form !== 'html') return `const ${name} = /* @__PURE__ */ _article$.lookUp('${name}');`;
    return page.staticComponents.has(name) ? `import ${name} from '@theme/${name}';` : [];
  });
  const hasTools = `${code}${provided}`.includes('_article$');
  return [...(hasTools ? ["import * as _article$ from 'ssg:article';"] : []), ...new Set([...themed, ...provided])];
}

/** Declares the names that MDX has without importing them. The bundler drops those that nothing imports or reads. */
function printGivenValues(
  { source, declared }: ModuleScope,
  toc: TocEntry[],
  code: string,
  isEntry: boolean,
): string[] {
  const values = { ...listGivenValues(source), toc, frontMatter: selectFrontMatter(source.frontMatter, code) };
  const names = Object.entries(values).filter(([name]) => !declared.has(name));
  const declare = ([name, value]: [string, unknown]): string => `const ${name} = ${JSON.stringify(value)};`;
  // A page's module holds only what its code names, so that it does not change with the prose.
  if (isEntry) {
    const used = names.filter(([name]) => new RegExp(`\\b${name}\\b`).test(code));
    return [...used.map(declare), ...(declared.has('toc') ? ['export { toc };'] : [])];
  }
  const exported = names.map(([name]) => (name === 'frontMatter' ? '_frontMatter$ as frontMatter' : name));
  return [...names.map(declare), declare(['_frontMatter$', source.frontMatter]), `export { ${exported} };`];
}

/** What a module's default export is: one component, a component for each island, or the holes of a page's trees. */
export type ModuleKind = 'component' | 'islands' | 'holes';

/** The modules of one page, as they are collected. */
interface Output {
  modules: CodeModule[];
  toc: TocEntry[];
  page: PageState;
  /** Whether locales share the modules although their links differ. */
  isPerLocale: boolean;
}

/** Appends the module of one file, followed by those of its partials. Gives each of `contents` as data. */
function addModule(
  output: Output,
  scope: ModuleScope,
  kind: ModuleKind,
  contents: ElementContent[][],
  importOnly: ModuleScope[] = [],
): { trees: ArticleNode[]; hasHoles: boolean } {
  const module: CodeModule = { code: '', file: output.modules.length > 0 ? scope.source.file : undefined };
  output.modules.push(module);

  const imports: string[] = [];
  function importPartial(partial: ModuleScope, nodes: ElementContent[]): string {
    const index = output.modules.length;
    addModule(output, partial, 'component', [nodes]);
    imports.push(`import _partial$${index} from '${PARTIAL_PREFIX}${index}';`);
    return `_partial$${index}`;
  }
  walk<Nodes>({ type: 'root', children: contents.flat() }, (node) => {
    const { scope: partial } = readNotes(node);
    if (partial && isJsx(node)) node.name = importPartial(partial as ModuleScope, node.children.splice(0, 1));
  });
  for (const partial of importOnly) importPartial(partial, []);

  const holes = new Map<string, number>();
  const jsxNames = listJsxNames(scope.statements);
  function addHole(expression: Expression): number {
    const code = print([{ type: 'ExpressionStatement', expression }]).replace(/;\s*$/, '');
    jsxNames.push(...listJsxNames(expression));
    if (!holes.has(code)) holes.set(code, holes.size);
    return holes.get(code) as number;
  }
  const trees = contents.map((nodes) => toData(nodes, output.page.form, addHole));
  const given = output.page.form === 'mdx' ? ['metadata', 'assets'].filter((name) => !scope.declared.has(name)) : [];
  const printHole = (code: string): string => {
    const used = given.filter((name) => code.includes(name));
    return `(props, _components$${used.length > 0 ? `, { ${used} } = {}` : ''}) => (${code})`;
  };
  const holeList = `const _holes$ = [${[...holes.keys()].map(printHole)}];`;
  const components = trees.map((tree) => `_article$.toComponent(${JSON.stringify(tree)}, _holes$)`);
  const exported = { component: components[0], islands: `[${components}]`, holes: '_holes$' }[kind];

  const isEntry = kind !== 'component';
  const statements = isEntry ? scope.statements.flatMap(withoutExport) : scope.statements;
  const written = printStatements(statements, isEntry ? `${holeList} toc` : holeList);
  const code = `${written}\n${holeList}`;
  const main = output.isPerLocale
    ? `export default _article$.perLocale((${LOCALE_IN_CODE}) => { ${holeList} return ${exported}; });`
    : `${holeList}\nexport default ${exported};`;
  module.code = [
    ...imports,
    // A link in an exported `toc` knows of no page.
    ...(output.isPerLocale ? [`let ${LOCALE_IN_CODE};`] : []),
    ...printComponents(code + (kind === 'holes' ? '' : '_article$'), jsxNames, scope, output.page),
    ...printGivenValues(scope, output.toc, code, isEntry),
    written,
    main,
  ].join('\n');
  return { trees, hasHoles: holes.size > 0 };
}

/** Gives the module of a file and then those of its partials, and each of `contents` as data. */
export function generateModules(
  scope: ModuleScope,
  kind: ModuleKind,
  contents: ElementContent[][],
  toc: TocEntry[],
  page: PageState,
): { modules: CodeModule[]; trees: ArticleNode[]; hasHoles: boolean } {
  const output: Output = { modules: [], toc, page, isPerLocale: kind === 'component' && page.form !== 'mdx' };
  return { ...addModule(output, scope, kind, contents, page.importOnly), modules: output.modules };
}
