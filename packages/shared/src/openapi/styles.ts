/** A parameter's value in its `style`, as the specification's table of style examples has it. */
import type { Pair, Parameter, Value } from './call.ts';

type Encode = (text: string) => string;

const DELIMITERS = new Map([
  ['spaceDelimited', ' '],
  ['pipeDelimited', '|'],
  ['tabDelimited', '\t'],
]);
/** The reserved characters that `allowReserved` lets through: not those that would end the value or change it. */
const HARMLESS_IN_QUERY = /(%[\da-f]{2}|[:/?@$,;=])/i;
const HARMLESS_IN_PATH = /(%[\da-f]{2}|[:@$&+,;=])/i;

/** `encodeURIComponent` throws on half a surrogate pair. */
export const encode: Encode = (text) => encodeURIComponent(text.toWellFormed());
export const keep: Encode = (text) => text;

function chooseEncoder({ location, style, allowReserved }: Parameter): Encode {
  if (location === 'header' || style === 'cookie') return keep;
  if (!allowReserved) return encode;
  const harmless = location === 'path' ? HARMLESS_IN_PATH : HARMLESS_IN_QUERY;
  return (text) =>
    text
      .split(harmless)
      .map((piece, index) => (index % 2 ? piece : encode(piece)))
      .join('');
}

export const findDelimiter = (style: string): string => DELIMITERS.get(style) ?? ',';

const isMap = (value: Value): value is Record<string, Value> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const toText = (value: Value): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));
const listItems = (value: Value): string[] =>
  (isMap(value) ? Object.entries(value).flat() : [value].flat()).map(toText);

function joinItems({ value, style }: Parameter, encodeText: Encode): string {
  const delimiter = findDelimiter(style);
  return listItems(value)
    .map(encodeText)
    .join(delimiter === ',' ? delimiter : encodeText(delimiter));
}

function listDeepPairs(name: string, value: Value): Pair[] {
  if (!isMap(value)) return listItems(value).map((item) => [name, item]);
  return Object.entries(value).flatMap(([key, item]) => listDeepPairs(`${name}[${key}]`, item));
}

/** The encoded names and values in a query, a cookie or a form. */
export function listPairs(parameter: Parameter, encodeText = chooseEncoder(parameter)): Pair[] {
  const { name, value, style, explode } = parameter;
  const encodePair = ([key, item]: [string, Value]): Pair => [encodeText(key), encodeText(toText(item))];
  if (style === 'deepObject') return listDeepPairs(name, value).map(encodePair);
  if (!explode) return [[encodeText(name), joinItems(parameter, encodeText)]];
  return isMap(value)
    ? Object.entries(value).map(encodePair)
    : listItems(value).map((item) => encodePair([name, item]));
}

/** The pieces, such as `a=1`, that a parameter adds to a query, a cookie or a form. */
export const writePairs = (parameter: Parameter): string[] =>
  parameter.style === 'verbatim' ? [toText(parameter.value)] : listPairs(parameter).map((pair) => pair.join('='));

/** A value in a path or a header. */
export function writeValue(parameter: Parameter): string {
  const { value, style, explode } = parameter;
  if (style === 'verbatim') return toText(value);
  const pairs = listPairs(parameter);
  if (style === 'matrix') return pairs.map(([key, item]) => (item ? `;${key}=${item}` : `;${key}`)).join('');
  const items = pairs.map((pair) => (explode && isMap(value) ? pair.join('=') : pair[1]));
  return style === 'label' ? `.${items.join('.')}` : items.join(',');
}
