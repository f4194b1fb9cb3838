import { readFileSync } from 'node:fs';
import { type Diagnostic, errorMessage, fail, lineAt, type Place, warning } from '../diagnostic.ts';

// Node's own decoder reads this label as Latin-1, which lacks the quotes, dashes and euro sign.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function utf16Of(bytes: Buffer): string | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}

function decode(bytes: Buffer, file: string, diagnostics: Diagnostic[]): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  const text = bytes.toString('utf8');
  const damaged = text.indexOf('\uFFFD');
  if (damaged < 0 || Buffer.from(text).equals(bytes)) return text;
  diagnostics.push(
    warning(
      { file, line: lineAt(text, damaged) },
      'The file is not UTF-8; it was read as Windows-1252.',
      'Save it as UTF-8.',
    ),
  );
  return bytes.toString('latin1').replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}

/** The one place where authors' files become text: any usual encoding in, no byte order mark and `\n` out. */
export function readText(file: string, diagnostics: Diagnostic[] = []): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (thrown) {
    fail(
      { file },
      `The file cannot be read: ${errorMessage(thrown).replace(/, \w+ '.*/, '')}.`,
      'Check its path and permissions.',
    );
  }
  return decode(bytes, file, diagnostics)
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n');
}

/**
 * Finds a value in a file that was run or parsed and so lost its positions. Each needle is looked
 * for after the one before it, as a whole word where possible.
 */
export function findPlace(file: string | undefined, ...needles: string[]): Place {
  if (!file) return {};
  try {
    const text = readText(file);
    let offset = 0;
    for (const needle of needles) {
      const escaped = needle.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      const whole = text.slice(offset).search(new RegExp(`(?<![\\w/-])${escaped}(?![\\w/-])`));
      offset = whole >= 0 ? offset + whole : Math.max(offset, text.indexOf(needle, offset));
    }
    return { file, line: lineAt(text, offset) };
  } catch {
    return { file };
  }
}
