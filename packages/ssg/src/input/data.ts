import { type Document, parseDocument, visit } from 'yaml';
import { type Found, fail, lineAt, summarizeError } from '../diagnostic.ts';
import { parseJson } from './json.ts';
import { importDefault } from './module.ts';
import { decodeFile } from './text.ts';

const YAML_OPTIONS = { prettyErrors: false, merge: true, logLevel: 'silent' } as const;
const QUOTED = String.raw`"(?:[^"\\]|\\[\s\S])*"|'(?:[^']|'')*'`;
const BRACKETED = String.raw`[[{](?:[^[\]{}]|[[{][^[\]{}]*[\]}])*[\]}]`;
/** Groups: the key or the dash, and the value. A comment may follow. */
const ENCLOSED_VALUE = new RegExp(String.raw`^( *[^\s:#][^:\n]*:\s+| *- +)(${QUOTED}|${BRACKETED}) *(?:#.*)?$`, 'gm');
const LIST_BEFORE_KEY = /^( *)([\w-]+: +\[[^[\]\n]*\]) +(?=[\w-]+: +\[)/gm;

/**
 * Docusaurus's YAML parser lets a value in quotes or brackets run on in unindented lines, takes a tab before a list
 * item, and takes two lists on one line. Published pages have all three, so text that fails is tried again, mended.
 */
function parseLeniently(text: string): Document.Parsed {
  const asTyped = parseDocument(text, YAML_OPTIONS);
  if (asTyped.errors.length === 0) return asTyped;
  const indented = text
    .replace(/^\t+(?=- )/gm, (tabs) => '  '.repeat(tabs.length))
    .replace(LIST_BEFORE_KEY, '$1$2\n$1')
    .replace(
      ENCLOSED_VALUE,
      (_, key: string, value: string) => key + value.replaceAll('\n', `\n${' '.repeat(key.length)}`),
    );
  const mended = parseDocument(indented, YAML_OPTIONS);
  return mended.errors.length === 0 ? mended : asTyped;
}

const PLAIN_ENTRY = /^([a-z][\w-]{0,99}): +(?:(0|[1-9]\d{0,8})|([\p{L}/][\p{L}\p{N} _.,/()'?!-]*(?<! )))$/u;
const KEYWORD = /^(true|false|null)$/i;

/**
 * Most front matter is lines of `key: words` or `key: 3`, and on those the parser would take
 * a third of the time that reading a site does. Gives nothing for any other text.
 */
function parsePlainEntries(text: string): Record<string, string | number> | undefined {
  const entries: Record<string, string | number> = {};
  for (const line of text.replace(/\n$/, '').split('\n')) {
    const [, key, digits, words = ''] = PLAIN_ENTRY.exec(line) ?? [];
    if (!key || key in entries || KEYWORD.test(key) || KEYWORD.test(words)) return undefined;
    entries[key] = digits ? Number(digits) : words;
  }
  return entries;
}

/** A value that would not survive as typed, such as `1.10` or `007`, stays text. */
export function parseYaml(text: string, file: string, firstLine = 1): unknown {
  const plain = parsePlainEntries(text);
  if (plain) return plain;
  const document = parseLeniently(text);
  const [problem] = document.errors;
  if (problem) {
    fail(
      { file, line: firstLine - 1 + lineAt(text, problem.pos[0]) },
      `The YAML cannot be read: ${problem.message}.`,
      text.includes('\u00a0')
        ? 'It holds a no-break space; type an ordinary one.'
        : 'Indent with spaces, and put quotes around a value that holds ": " or starts with a symbol.',
    );
  }
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source;
    },
  });
  try {
    const value: unknown = document.toJS({ maxAliasCount: 100 });
    // An alias inside its own anchor makes a cycle, which no later step could walk.
    if (text.includes('&')) JSON.stringify(value);
    return value;
  } catch (thrown) {
    const reason = summarizeError(thrown);
    fail(
      { file, line: firstLine },
      `The YAML aliases cannot be expanded: ${reason}.`,
      'Write the values out, or quote a value that starts with "*".',
    );
  }
}

export function readData(file: string): Found<unknown> {
  const { value, diagnostics } = decodeFile(file);
  return { value: (/\.ya?ml$/i.test(file) ? parseYaml : parseJson)(value, file), diagnostics };
}

/** Reads JSON or YAML, or runs JavaScript or TypeScript. `files` is every file that was read. */
export async function loadData(file: string): Promise<Found<unknown> & { files: string[] }> {
  if (/\.(json|ya?ml)$/i.test(file)) return { ...readData(file), files: [file] };
  const files = [file];
  return { value: await importDefault(file, files), diagnostics: [], files };
}
