/** Turns the blocks that still hold code into modules for the bundler. */
import type { Program } from 'estree';
import { jsx as jsxHandlers, toJs } from 'estree-util-to-js';
import type { ElementContent, Nodes } from 'hast';
import { toEstree } from 'hast-util-to-estree';
import type { TocEntry } from '../../../../theme/src/types.ts';
import { type CodeModule, PARTIAL_PREFIX } from '../article.ts';
import { isJsx, jsx, THEME_PREFIX, walk } from '../tree.ts';
import type { ModuleScope } from '../unit.ts';
import { scopeOfPartial } from './partial.ts';

const print = (body: Program['body']): string =>
  toJs({ type: 'Program', sourceType: 'module', body }, { handlers: jsxHandlers }).value;

/** Imports that lowering has already served, and that the remaining code does not use, are left out. */
function printStatements({ statements }: ModuleScope, otherCode: string): string {
  const users = print(statements.filter(({ type }) => type !== 'ImportDeclaration')) + otherCode;
  const words = new Set(users.match(/[\p{ID_Continue}$]+/gu));
  const isServed = (statement: Program['body'][number]): boolean =>
    statement.type === 'ImportDeclaration' &&
    /\.(mdx?|markdown)$|^@docusaurus\/plugin-content-docs/i.test(String(statement.source.value)) &&
    !statement.specifiers.some(({ local }) => words.has(local.name));
  return print(statements.filter((statement) => !isServed(statement)));
}

/**
 * Appends the module of one file to `modules`, followed by those of its partials. Each of `blocks`
 * becomes a component; `exported` makes the default export from their sources.
 */
export function addModule(
  modules: CodeModule[],
  scope: ModuleScope,
  blocks: ElementContent[][],
  exported: (components: string[]) => string,
  page: { toc: TocEntry[]; importOnly: ModuleScope[] },
): number {
  const index = modules.length;
  const module: CodeModule = { code: '', file: index > 0 ? scope.source.file : undefined };
  modules.push(module);
  const imports = new Set<string>();
  const addPartial = (partial: ModuleScope, nodes: ElementContent[]): number =>
    addModule(modules, partial, [nodes], ([component]) => `${component}`, { ...page, importOnly: [] });

  const components = blocks.map((nodes) => {
    const fragment = jsx(null, {}, nodes);
    walk<Nodes>(fragment, (node) => {
      if (!isJsx(node)) return;
      const partial = scopeOfPartial(node);
      const [content] = partial ? node.children.splice(0, 1) : [];
      if (partial && content) {
        const partialIndex = addPartial(partial, [content]);
        node.name = `_partial$${partialIndex}`;
        imports.add(`import ${node.name} from '${PARTIAL_PREFIX}${partialIndex}';`);
      } else if (node.name?.startsWith(THEME_PREFIX)) {
        imports.add(`import ${node.name} from '@theme/${node.name.slice(THEME_PREFIX.length)}';`);
      }
    });
    return `(props) => ${print(toEstree(fragment).body).trim().replace(/;$/, '')}`;
  });
  for (const partial of page.importOnly) imports.add(`import '${PARTIAL_PREFIX}${addPartial(partial, [])}';`);

  const given = Object.entries({ frontMatter: scope.source.frontMatter, toc: page.toc })
    .filter(([name]) => !scope.declared.has(name))
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`);
  const main = `export default ${exported(components)};`;
  module.code = [...imports, ...given, printStatements(scope, main), main].join('\n');
  return index;
}
