import * as jsYaml from 'js-yaml';
import { type Diagnostic, fail, lineAt, messageOf, warning } from '../diagnostic.ts';
import { Verbatim } from './json.ts';

const { CORE_SCHEMA, EVENT_ID, NOT_RESOLVED } = jsYaml;

/** Keeps what a JavaScript number would lose: the zeros of `1.10` and `01234`, and the end of a long integer. */
function keepingDigits(tag: jsYaml.ScalarTagDefinition<number>): jsYaml.ScalarTagDefinition {
  return jsYaml.defineScalarTag<unknown>(tag.tagName, {
    ...tag,
    resolve(source, ...rest) {
      if (/^0\d/.test(source)) return NOT_RESOLVED;
      const value = tag.resolve(source, ...rest);
      const isLossy = typeof value === 'number' && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(source) && String(value) !== source;
      return isLossy ? new Verbatim(source) : value;
    },
  });
}

const schema = CORE_SCHEMA.withTags(
  jsYaml.mergeTag,
  keepingDigits(jsYaml.intCoreTag),
  keepingDigits(jsYaml.floatCoreTag),
);

const LONG_INTEGER = /[:,[]\s*-?\d{16,}\s*[,\]}]/;
/** The forgiving parser is several times slower and heavier, so it is not given more than this. */
const FORGIVING_LENGTH = 1_000_000;

/** Editors allow comments in JSON, and YAML would take them for part of the next key. */
function withoutComments(text: string, file: string): string {
  if (!/\.json$/i.test(file)) return text;
  const blank = (match: string): string => (match.startsWith('"') ? match : match.replace(/[^\n]/g, ' '));
  return text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"|(?<!\S)\/\/.*|(?<!\S)\/\*[\s\S]*?(?:\*\/|$)/g, blank);
}

/** Accepts what most tools do though YAML does not: repeated keys, and brackets that are indented too little. */
async function parseForgivingly(text: string, file: string, diagnostics: Diagnostic[]): Promise<unknown> {
  const { parseDocument } = (await import('yaml')).default;
  const document = parseDocument(text, { merge: true, prettyErrors: false, logLevel: 'silent' });
  for (const { code, pos } of document.errors) {
    if (code !== 'DUPLICATE_KEY') throw new Error(code);
    diagnostics.push(warning({ file, line: lineAt(text, pos[0]) }, 'This key is repeated; its last value is used.'));
  }
  return document.toJS();
}

/** Text that was pasted from a chat or a web page fails for reasons that are hard to see. */
function hintFor(text: string, { column }: { column: number }): string {
  if (/^\s*```/.test(text)) return 'Remove the ``` lines around it.';
  const noBreak = text.search(/(?:^ *|:)\u00a0/m);
  if (noBreak >= 0) return `Line ${lineAt(text, noBreak)} has a no-break space where a plain one belongs.`;
  return `Look at column ${column + 1}, and for an unclosed quote or bracket before it.`;
}

/** Reads JSON or YAML, whatever the file's extension, with the fastest parser that accepts it. */
export async function parse(typed: string, file: string, diagnostics: Diagnostic[]): Promise<unknown> {
  try {
    if (!LONG_INTEGER.test(typed)) return JSON.parse(typed);
  } catch {
    // It is YAML, or JSON with a fault, which the YAML parser will place.
  }
  const text = withoutComments(typed, file);
  try {
    return jsYaml.loadAll(text, { schema }).find((document) => document !== null);
  } catch (thrown) {
    try {
      if (text.length < FORGIVING_LENGTH) return await parseForgivingly(text, file, diagnostics);
    } catch {
      // The first parser's message is the one to show.
    }
    const { reason = messageOf(thrown), mark } = thrown as Partial<jsYaml.YAMLException>;
    const hint = mark && hintFor(text, mark);
    fail({ file, line: mark && mark.line + 1 }, `The API description is not valid YAML or JSON: ${reason}.`, hint);
  }
}

export const pointerTo = (parent: string, key: string): string =>
  `${parent}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;

export const keysOf = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** The offset of every value by its JSON pointer. Parsing drops positions, so a message pays for this. */
export function offsetsOf(text: string): Map<string, number> {
  const offsets = new Map<string, number>();
  const open: { pointer: string; isMap: boolean; count: number; key: string }[] = [];
  let events: jsYaml.Event[];
  try {
    events = jsYaml.parseEvents(text, {});
  } catch {
    return offsets;
  }
  for (const event of events) {
    if (event.type === EVENT_ID.POP) open.pop();
    if (event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) continue;
    const parent = open.at(-1);
    let pointer = '';
    if (parent) {
      if (!parent.isMap) parent.key = String(parent.count);
      else if (parent.count % 2 === 0 && event.type === EVENT_ID.SCALAR)
        parent.key = jsYaml.getScalarValue(text, event);
      parent.count += 1;
      pointer = pointerTo(parent.pointer, parent.key);
    }
    if (event.type === EVENT_ID.ALIAS) continue;
    if (!offsets.has(pointer)) offsets.set(pointer, event.type === EVENT_ID.SCALAR ? event.valueStart : event.start);
    if (event.type !== EVENT_ID.SCALAR)
      open.push({ pointer, isMap: event.type === EVENT_ID.MAPPING, count: 0, key: '' });
  }
  return offsets;
}
