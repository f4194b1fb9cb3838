import { parseDocument, visit } from 'yaml';
import { type Diagnostic, error, fail, lineAt, messageOf, SiteError } from '../diagnostic.ts';
import { parseJson } from './json.ts';
import { importDefault } from './module.ts';
import { readText } from './text.ts';

/** A value that would not survive as typed, such as `1.10` or `007`, stays text. */
export function parseYaml(text: string, file: string, firstLine = 1): unknown {
  const document = parseDocument(text, { prettyErrors: false, merge: true, logLevel: 'silent' });
  const [problem] = document.errors;
  if (problem) {
    throw new SiteError([
      error(
        { file, line: firstLine - 1 + lineAt(text, problem.pos[0]) },
        `The YAML cannot be read: ${problem.message}.`,
        text.includes('\u00a0')
          ? 'It holds a no-break space; type an ordinary one.'
          : 'Indent with spaces, and put quotes around a value that holds ": " or starts with a symbol.',
      ),
    ]);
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
    const reason = messageOf(thrown).split('\n')[0];
    fail(
      { file, line: firstLine },
      `The YAML aliases cannot be expanded: ${reason}.`,
      'Write the values out, or quote a value that starts with "*".',
    );
  }
}

export function readData(file: string, diagnostics?: Diagnostic[]): unknown {
  return (/\.ya?ml$/i.test(file) ? parseYaml : parseJson)(readText(file, diagnostics), file);
}

/** Reads JSON or YAML, or runs JavaScript or TypeScript. `files` collects every file that was read. */
export async function loadData(file: string, files: string[], diagnostics?: Diagnostic[]): Promise<unknown> {
  files.push(file);
  return /\.(json|ya?ml)$/i.test(file) ? readData(file, diagnostics) : importDefault(file, files);
}
