/** Descriptions bend the rules, so every value is read through these and a wrong type counts as absent. */

export type Json = Record<string, unknown>;

/** A value to be written out exactly as typed: `1.10`, a 64-bit integer, a `$ref` that is not to be followed. */
export class Verbatim {
  readonly json: string;

  constructor(json: string) {
    this.json = json;
  }

  toString(): string {
    return this.json;
  }
}

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Verbatim);

export const isContainer = (value: unknown): value is Json | unknown[] => isObject(value) || Array.isArray(value);

export const asObject = (value: unknown): Json => (isObject(value) ? value : {});

/** A lone value where a list belongs is taken as a list of one. */
export function asList(value: unknown): unknown[] {
  if (value === undefined || value === null) return [];
  return Array.isArray(value) ? value : [value];
}

export function asText(value: unknown): string | undefined {
  if (value === undefined || value === null || isObject(value) || Array.isArray(value)) return undefined;
  return String(value).trim() || undefined;
}

/** The object or list that a text holds as JSON, if it does. */
export function parseContainer(text: string): Json | unknown[] | undefined {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** `true`, also in quotes, and as YAML 1.1 spells it. */
export const isTrue = (value: unknown): boolean =>
  value === true || (typeof value === 'string' && /^(true|yes)$/i.test(value));

export const asTexts = (value: unknown): string[] => asList(value).flatMap((item) => asText(item) ?? []);

export const listEntries = (value: unknown): [string, unknown][] => Object.entries(asObject(value));

/** The entries of a map that may also hold extensions. */
export const listMembers = (value: unknown): [string, unknown][] =>
  listEntries(value).filter(([key]) => !key.startsWith('x-'));

export const pointerTo = (parent: string, key: string): string =>
  `${parent}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;

export const splitPointer = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** Indented JSON. */
export function stringify(value: unknown, indent = ''): string {
  const inner = `${indent}  `;
  const block = (open: string, lines: string[], close: string): string =>
    lines.length > 0 ? `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}` : open + close;
  const nested = (item: unknown): string => stringify(item, inner);

  if (value instanceof Verbatim) return value.json;
  if (Array.isArray(value)) return block('[', value.map(nested), ']');
  if (isObject(value)) {
    const members = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${nested(item)}`);
    return block('{', members, '}');
  }
  return JSON.stringify(value) ?? 'null';
}

/** JSON on one line, without spaces. */
export const compact = (value: unknown): string => stringify(value).replace(/\n *(?:("(?:[^"\\]|\\.)*":) )?/g, '$1');

/** A value on one line, for people to read. */
export const inline = (value: unknown): string =>
  typeof value === 'string' ? value : stringify(value).replace(/,\n */g, ', ').replace(/\n */g, '');
