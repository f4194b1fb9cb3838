import { relative } from 'node:path';
import type { ElementContent } from 'hast';
import { fail } from '../../diagnostic.ts';
import { overLimit } from '../limits.ts';
import { type JsxElement, jsx, lineOf } from '../tree.ts';
import { type Compiled, type ModuleScope, placeIn, type Unit } from '../unit.ts';
import type { Bindings } from './bindings.ts';
import { Children, splitAttributes } from './jsx.ts';

type CompileUnit = (unit: Unit, props: Record<string, unknown> | undefined) => Promise<Compiled>;

/** Set on a partial that needs code: its first child is the partial's content, the others are its `children`. */
export const scopeOfPartial = (node: JsxElement): ModuleScope | undefined =>
  (node.data as { scope?: ModuleScope } | undefined)?.scope;

/** Puts a partial's content in place of its tag. One that holds code stays a component. */
export async function includePartial(
  node: JsxElement,
  file: string,
  bindings: Bindings,
  parent: Unit,
  compileUnit: CompileUnit,
): Promise<{ node: ElementContent; markdown: string; isCode: boolean }> {
  const { page } = parent;
  const chain = [...parent.chain, file];
  const place = placeIn(parent, lineOf(node));
  if (parent.chain.includes(file)) {
    const names = chain.map((path) => relative(page.settings.siteDir, path));
    fail(place, `Partials include each other in a cycle: ${names.join(' → ')}.`, 'Remove one of these imports.');
  }
  if (parent.chain.length > page.settings.limits.nesting) overLimit(place, 'nesting', page.settings.limits);

  // Reading front matter takes a YAML parser and a validator, which a thread needs for nothing else.
  const { readSource } = await import('../source.ts');
  const unit: Unit = { page, chain, source: readSource(file, page.settings, page.diagnostics) };
  const { props, code } = splitAttributes(node, bindings, parent);
  const children = node.children.length > 0 ? { children: new Children(node.children) } : {};
  const inlined = code.length === 0 ? await compileUnit(unit, { ...props, ...children }) : undefined;
  if (inlined && !inlined.hasCode) {
    if (inlined.needsBundler) page.importOnly.push(inlined.scope);
    return { node: jsx(null, {}, inlined.nodes, node), markdown: inlined.markdown, isCode: false };
  }

  const { nodes, scope, markdown } = await compileUnit(unit, undefined);
  const component = jsx('Partial', props, [jsx(null, {}, nodes), ...node.children], node);
  component.attributes.push(...code);
  return { node: Object.assign(component, { data: { scope } }), markdown, isCode: true };
}
