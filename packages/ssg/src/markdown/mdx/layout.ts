/** An MDX file's default export is its layout. Our own module has another, so the layout gets a name. */
import type { ExportNamedDeclaration, ExportSpecifier, Expression, Identifier, Program } from 'estree';
import { LAYOUT } from '../tree.ts';

type Statement = Program['body'][number];

const id: Identifier = { type: 'Identifier', name: LAYOUT };

const isDefault = ({ exported }: ExportSpecifier): boolean =>
  exported.type === 'Identifier' && exported.name === 'default';

function isDefaultExport(statement: Statement): boolean {
  if (statement.type === 'ExportNamedDeclaration') return statement.specifiers.some(isDefault);
  return statement.type === 'ExportDefaultDeclaration';
}

const declare = (init: Expression): Statement => ({
  type: 'VariableDeclaration',
  kind: 'const',
  declarations: [{ type: 'VariableDeclarator', id, init }],
});

/** Gives what takes the place of a default export, and nothing for any other statement. */
export function nameLayout(statement: Statement): Statement[] | undefined {
  if (!isDefaultExport(statement)) return undefined;
  if (statement.type === 'ExportDefaultDeclaration') {
    const { declaration } = statement;
    return [declare({ ...declaration, type: declaration.type.replace('Declaration', 'Expression') } as Expression)];
  }
  const { source, specifiers } = statement as ExportNamedDeclaration;
  const { local } = specifiers.find(isDefault) as ExportSpecifier;
  const others = {
    ...(statement as ExportNamedDeclaration),
    specifiers: specifiers.filter((specifier) => !isDefault(specifier)),
  };
  if (!source) return [others, declare(local)];
  return [
    others,
    {
      type: 'ImportDeclaration',
      source,
      attributes: [],
      specifiers: [{ type: 'ImportSpecifier', imported: local, local: id }],
    },
  ];
}
