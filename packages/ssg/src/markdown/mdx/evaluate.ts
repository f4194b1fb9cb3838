/** Works out the MDX expressions that need no running code, so that their pages need no script. */
import type { Node } from 'estree';

/** Values by name. A name that is not here is code. */
export type Values = Map<string, unknown>;

export type Props = Record<string, unknown>;

/** The result for an expression that has to run. */
export const CODE = Symbol('code');

function giveUp(): never {
  throw CODE;
}

function member(object: unknown, key: unknown, optional: boolean): unknown {
  if (object === undefined || object === null) return optional ? undefined : giveUp();
  const boxed = Object(object);
  return Object.hasOwn(boxed, String(key)) || !(String(key) in boxed) ? boxed[String(key)] : giveUp();
}

function evaluate(node: Node, values: Values): unknown {
  const of = (child: Node | null): unknown => (child ? evaluate(child, values) : giveUp());
  const evaluateKey = (key: Node, computed: boolean): unknown =>
    !computed && key.type === 'Identifier' ? key.name : of(key);
  switch (node.type) {
    case 'Literal':
      return 'regex' in node || 'bigint' in node ? giveUp() : node.value;
    case 'Identifier':
      return values.has(node.name) || node.name === 'undefined' ? values.get(node.name) : giveUp();
    case 'TemplateLiteral':
      return node.quasis
        .map(({ value }, index) => `${index ? of(node.expressions[index - 1] ?? null) : ''}${value.cooked}`)
        .join('');
    case 'ArrayExpression':
      return node.elements.map(of);
    case 'ObjectExpression':
      return Object.fromEntries(
        node.properties.map((item) =>
          item.type === 'Property' ? [evaluateKey(item.key, item.computed), of(item.value)] : giveUp(),
        ),
      );
    case 'ExpressionStatement':
    case 'ChainExpression':
      return of(node.expression);
    case 'MemberExpression':
      return member(of(node.object), evaluateKey(node.property, node.computed), node.optional);
    case 'ConditionalExpression':
      return of(of(node.test) ? node.consequent : node.alternate);
    case 'LogicalExpression':
      if (node.operator === '??') return of(node.left) ?? of(node.right);
      return node.operator === '&&' ? of(node.left) && of(node.right) : of(node.left) || of(node.right);
    case 'UnaryExpression':
      if (node.operator === '!') return !of(node.argument);
      return node.operator === '-' ? -Number(of(node.argument)) : giveUp();
    case 'BinaryExpression':
      if (node.operator === '+') return (of(node.left) as string) + (of(node.right) as string);
      if (node.operator === '===') return of(node.left) === of(node.right);
      return node.operator === '!==' ? of(node.left) !== of(node.right) : giveUp();
    case 'CallExpression': {
      // The only functions among the values are ours, such as `require`.
      const callee = of(node.callee);
      const result: unknown = typeof callee === 'function' ? callee(...node.arguments.map(of)) : CODE;
      return result === CODE ? giveUp() : result;
    }
    default:
      return giveUp();
  }
}

/** The value of an expression, or `CODE`. A comment alone has the value `undefined`. */
export function evaluateConstant(node: Node | null | undefined, values: Values): unknown {
  if (node?.type === 'Program') return node.body[0] && evaluateConstant(node.body[0], values);
  try {
    return node ? evaluate(node, values) : CODE;
  } catch (thrown) {
    if (thrown === CODE) return CODE;
    throw thrown;
  }
}

/** Whether a value survives as JSON. */
export function isData(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'function' && typeof value !== 'symbol';
  return (
    (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype) && Object.values(value).every(isData)
  );
}
