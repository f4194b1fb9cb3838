import { relative } from 'node:path';
import type { ElementContent } from 'hast';
import { collect, fail } from '../../diagnostic.ts';
import { BLOCK_NAMES } from '../blocks/names.ts';
import { overLimit } from '../limits.ts';
import { isNamed, type JsxElement, jsx, startLine } from '../tree.ts';
import { type Compiled, placeIn, type Unit } from '../unit.ts';
import type { Bindings } from './bindings.ts';
import type { Props } from './evaluate.ts';
import { Children, splitAttributes } from './jsx.ts';

type CompileUnit = (unit: Unit, props: Props | undefined) => Promise<Compiled>;

/** An object that is written out tells its names. Any other value may have them all. */
function listGivenBlocks({ attributes }: JsxElement): string[] {
  const given = attributes.find((item) => isNamed(item, 'components'))?.value;
  const code = typeof given === 'object' ? given?.value : undefined;
  if (code === undefined) return [];
  const isWrittenOut = code.trim().startsWith('{') && !code.includes('...');
  return BLOCK_NAMES.filter((name) => !isWrittenOut || code.match(/\w+/g)?.includes(name));
}

/** Puts a partial's content in place of its tag. One that holds code stays a component. */
export async function includePartial(
  node: JsxElement,
  file: string,
  bindings: Bindings,
  parent: Unit,
  compileUnit: CompileUnit,
): Promise<{ node: ElementContent; isCode: boolean }> {
  const { page } = parent;
  const chain = [...parent.chain, file];
  const place = placeIn(parent, startLine(node));
  if (parent.chain.includes(file)) {
    const names = chain.map((path) => relative(page.settings.siteDir, path));
    fail(place, `Partials include each other in a cycle: ${names.join(' → ')}.`, 'Remove one of these imports.');
  }
  if (parent.chain.length > page.settings.limits.nesting) overLimit(place, 'nesting', page.settings.limits);

  // Reading front matter takes a YAML parser and a validator, which a thread needs for nothing else.
  const { readSource } = await import('../source/source.ts');
  const source = collect(page.diagnostics, readSource(file, page.settings));
  const { providedBlocks } = parent;
  const givenBlocks = page.form === 'html' ? [] : listGivenBlocks(node);
  const unit: Unit = { page, chain, source, givenBlocks, providedBlocks };
  const { props, code } = splitAttributes(node, bindings, parent);
  // Elements are replaced as the partial renders, by a tag's name as well as by a component.
  const mayGetComponents = 'components' in props || (page.form === 'mdx' && providedBlocks);
  if (code.length === 0 && !mayGetComponents && !page.partialsWithCode.has(file)) {
    const known = { links: page.links.length, diagnostics: page.diagnostics.length };
    if (node.children.length > 0) props.children = new Children(node.children);
    const inlined = await compileUnit(unit, props);
    if (!inlined.hasCode) {
      if (inlined.needsBundler) page.importOnly.push(inlined.scope);
      return { node: jsx(null, {}, inlined.nodes, node), isCode: false };
    }
    page.partialsWithCode.add(file);
    // The second compilation finds these again.
    page.links.length = known.links;
    page.diagnostics.length = known.diagnostics;
  }

  const { nodes, scope } = await compileUnit(unit, undefined);
  const component = jsx('Partial', {}, [jsx(null, {}, nodes), ...node.children], node);
  return { node: Object.assign(component, { attributes: node.attributes, data: { scope } }), isCode: true };
}
