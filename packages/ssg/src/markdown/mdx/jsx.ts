/** Lowers JSX and expressions to what can be rendered at build time. What is left over is code. */
import type { ElementContent, Nodes } from 'hast';
import type { MdxFlowExpressionHast, MdxTextExpressionHast } from 'mdast-util-mdx-expression';
import { find, hastToReact, html } from 'property-information';
import { didYouMean, error } from '../../diagnostic.ts';
import { codeBlockProps } from '../code.ts';
import { noteUrls, styleObject } from '../elements.ts';
import { isJsx, type JsxElement, jsx, knownAttribute, lineOf, THEME_PREFIX, textOf } from '../tree.ts';
import { linkPlaceholder, placeIn, type Unit } from '../unit.ts';
import { type Bindings, withRequire } from './bindings.ts';
import { constantOf, isData } from './evaluate.ts';

type Props = Record<string, unknown>;

/** The value of `props.children` in a partial: nodes that the including file has already lowered. */
export class Children {
  readonly nodes: ElementContent[];

  constructor(nodes: ElementContent[]) {
    this.nodes = nodes;
  }
}

const isTag = (name: string): boolean => /^[a-z][^.]*$/.test(name);

/** Whether this node itself, whatever its children, needs JavaScript. */
export function isCode(node: Nodes, staticComponents: Set<string>): boolean {
  if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression') return true;
  if (!isJsx(node)) return false;
  const name = node.name ?? 'fragment';
  if (name.startsWith(THEME_PREFIX) ? !staticComponents.has(name.slice(THEME_PREFIX.length)) : !isTag(name))
    return true;
  // Known values were rewritten without their source text.
  return node.attributes.some(
    (item) => item.type !== 'mdxJsxAttribute' || (typeof item.value === 'object' && item.value?.value !== ''),
  );
}

export function lowerExpression(
  node: MdxFlowExpressionHast | MdxTextExpressionHast,
  bindings: Bindings,
  unit: Unit,
): ElementContent[] | undefined {
  const value = constantOf(node.data?.estree, withRequire(bindings.values, unit, lineOf(node)));
  if (value instanceof Children) return structuredClone(value.nodes);
  if (value === undefined || value === null || typeof value === 'boolean') return [];
  return typeof value === 'string' || typeof value === 'number' ? [{ type: 'text', value: String(value) }] : undefined;
}

/** Splits attributes into those with a known value and those that are code. */
export function splitAttributes(
  node: JsxElement,
  bindings: Bindings,
  unit: Unit,
): { props: Props; code: JsxElement['attributes'] } {
  // A spread overrides what stands before it, so the order has to stay.
  if (node.attributes.some((item) => item.type !== 'mdxJsxAttribute')) return { props: {}, code: node.attributes };
  const props: Props = {};
  const code: JsxElement['attributes'] = [];
  for (const item of node.attributes) {
    if (item.type !== 'mdxJsxAttribute') continue;
    const expression = typeof item.value === 'object' ? item.value : undefined;
    const isKnown = expression?.value === '' && expression.data?.estree?.body[0]?.type === 'ExpressionStatement';
    const value = expression
      ? constantOf(expression.data?.estree, withRequire(bindings.values, unit, lineOf(node)))
      : (item.value ?? true);
    if (isData(value)) props[item.name] = value;
    else code.push(isKnown && expression ? { ...item, value: { ...expression, value: 'code' } } : item);
  }
  return { props, code };
}

/** Authors write HTML where MDX wants React's spelling: `class`, `colspan`, `style="…"`. */
function htmlProps(tagName: string, props: Props, unit: Unit, line: number | undefined): Props {
  const result: Props = {};
  for (const [name, value] of Object.entries(props)) {
    const { property, space } = find(html, name);
    const reactName = space === 'html' && !name.includes('-') ? (hastToReact[property] ?? property) : name;
    // `require(…)` without `.default`.
    const isModule = typeof value === 'object' && value !== null && 'default' in value;
    result[reactName] = isModule ? value.default : value;
  }
  if (typeof result.style === 'string') result.style = styleObject(result.style, unit, line);
  noteUrls(tagName, result, unit, line);
  return result;
}

/** Theme components whose props need work at build time. Each gives the tag or component to use. */
const ADAPTERS: Record<string, (node: JsxElement, props: Props, unit: Unit) => JsxElement> = {
  Link: (node, { to, href, isNavLink, autoAddBaseUrl, ...rest }, unit) =>
    jsx('a', htmlProps('a', { ...rest, href: to ?? href }, unit, lineOf(node)), node.children, node),
  CodeBlock(node, { language, className, metastring, children, ...rest }, unit) {
    if (node.children.some((child) => child.type !== 'text'))
      return jsx(node.name, { language, ...rest }, node.children, node);
    const code = String(children ?? textOf(node)).replace(/^\n|\n$/g, '');
    const label = language ?? /language-(\S+)/.exec(String(className))?.[1];
    const props = codeBlockProps(code, label?.toString(), String(metastring ?? ''), unit.page.settings.magicComments);
    return jsx(node.name, { ...props, ...rest }, [], node);
  },
  ThemedImage(node, { sources, ...rest }, unit) {
    const urls = Object.entries(sources ?? {}).map(([mode, url]) => [
      mode,
      linkPlaceholder(unit, String(url?.default ?? url), 'file', lineOf(node)),
    ]);
    return jsx(node.name, { ...rest, sources: Object.fromEntries(urls) }, [], node);
  },
};

/** The theme component that a name stands for. Those that need no import in Docusaurus need none here; nor do the others. */
function themeNameOf(name: string, { components, scope }: Bindings, { page }: Unit): string | undefined {
  if (name.startsWith(THEME_PREFIX)) return undefined;
  if (name === 'head') return 'Head';
  return components.get(name) ?? (page.staticComponents.has(name) && !scope.declared.has(name) ? name : undefined);
}

export function lowerJsx(node: JsxElement, bindings: Bindings, unit: Unit): ElementContent[] | undefined {
  const { name } = node;
  if (!name || name.startsWith(THEME_PREFIX)) return undefined;
  const themeName = themeNameOf(name, bindings, unit);
  const [root = ''] = name.split('.');
  if (!themeName && !isTag(name) && root !== 'props' && !bindings.scope.declared.has(root)) {
    const hint = didYouMean(root, [...bindings.scope.declared, ...unit.page.staticComponents]);
    unit.page.diagnostics.push(
      error(
        placeIn(unit, lineOf(node)),
        `The component <${name}> is not defined.`,
        hint ?? 'Import it, or put it in backticks if it is meant as text.',
      ),
    );
    return [];
  }

  // The page's own table of contents is only complete later, and is filled in then.
  if (themeName === 'TOCInline')
    node.attributes = node.attributes.filter(
      (item) => typeof item.value !== 'object' || item.value?.value.trim() !== 'toc',
    );
  const { props, code } = splitAttributes(node, bindings, unit);
  if (themeName === 'Heading' && props.as === 'h1')
    return [jsx('h1', { id: props.id, className: props.className }, node.children, node)];
  if (themeName) node.name = THEME_PREFIX + themeName;
  const adapter = themeName && code.length === 0 ? ADAPTERS[themeName] : undefined;
  if (adapter) return [adapter(node, props, unit)];

  const finalProps = isTag(name) && !themeName ? htmlProps(name, props, unit, lineOf(node)) : props;
  const known = Object.entries(finalProps).flatMap(([key, value]) =>
    value === undefined ? [] : knownAttribute(key, value),
  );
  node.attributes = [...known, ...code];
  return undefined;
}
