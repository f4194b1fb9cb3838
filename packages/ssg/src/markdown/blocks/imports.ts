/** Imports that the compiler adds to a file, as if its author had written them. */
import type { Expression, Identifier, ImportDeclaration, Program } from 'estree';
import type { TreeNode } from '../tree.ts';
import { PROVIDER_PACKAGE } from './names.ts';

/** Before the name of a component that is imported for a kept theme, whose `MDXComponents` does not have it. */
export const KEPT_PREFIX = '_kept$';

/** The blocks' rules. A kept theme has one stylesheet, which gets them if any page imports this. */
export const KEPT_STYLES = 'ssg:added/blocks/styles.tsx';

const identify = (name: string): Identifier => ({ type: 'Identifier', name });

/** An import statement. `imported` is the name of the export. Without a `local` name, the module is only run. */
export const createImport = (source: string, local?: string, imported = 'default'): ImportDeclaration => ({
  type: 'ImportDeclaration',
  source: { type: 'Literal', value: source },
  specifiers: local ? [{ type: 'ImportSpecifier', local: identify(local), imported: identify(imported) }] : [],
  attributes: [],
});

function addStatement(root: TreeNode, statement: Program['body'][number]): void {
  const estree = { type: 'Program', sourceType: 'module', body: [statement] };
  root.children?.push({ type: 'mdxjsEsm', value: '', data: { estree } } as TreeNode);
}

export const addImport = (root: TreeNode, source: string, local?: string, imported?: string): void =>
  addStatement(root, createImport(source, local, imported));

/** Declares `name` as what the nearest `MDXProvider` gives, or else as that export of `source`. */
export function addProvided(root: TreeNode, name: string, source: string, imported?: string): void {
  const [prefer, useTable, usual] = [`_prefer$${name}`, `_use$${name}`, `_usual$${name}`];
  addImport(root, 'ssg:blocks', prefer, 'preferProvided');
  addImport(root, PROVIDER_PACKAGE, useTable, 'useMDXComponents');
  addImport(root, source, usual, imported);
  const values: Expression[] = [identify(useTable), { type: 'Literal', value: name }, identify(usual)];
  const init: Expression = { type: 'CallExpression', callee: identify(prefer), arguments: values, optional: false };
  addStatement(root, {
    type: 'ExportNamedDeclaration',
    declaration: {
      type: 'VariableDeclaration',
      kind: 'const',
      declarations: [{ type: 'VariableDeclarator', id: identify(name), init }],
    },
    specifiers: [],
    attributes: [],
  });
}
