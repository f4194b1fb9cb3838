import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { escapeHtml, unescapeHtml } from '../../packages/shared/src/html.ts';
import { collect } from '../../packages/ssg/src/diagnostic.ts';
import { parseYaml } from '../../packages/ssg/src/input/data.ts';
import { decodeFile, findPlace } from '../../packages/ssg/src/input/text.ts';

const dir = mkdtempSync(join(tmpdir(), 'ssg-input-'));
afterAll(() => rmSync(dir, { recursive: true }));

function write(name, contents) {
  writeFileSync(join(dir, name), contents);
  return join(dir, name);
}

const TEXT = '# Title\n“Café” costs 3 €\n';

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16LE', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(text, 'utf16le').swap16()],
])('%s is read with or without a byte order mark', (name, encode) => {
  const diagnostics = [];
  expect(collect(diagnostics, decodeFile(write(name, encode(TEXT))))).toBe(TEXT);
  expect(collect(diagnostics, decodeFile(write(name, encode(`\uFEFF${TEXT}`))))).toBe(TEXT);
  expect(diagnostics).toEqual([]);
});

test('Windows-1252 is read, with a warning at the first line that is not UTF-8', () => {
  const diagnostics = [];
  const file = write('1252', Buffer.from('# Title\n\x93Caf\xe9\x94 costs 3 \x80\n', 'latin1'));
  expect(collect(diagnostics, decodeFile(file))).toBe(TEXT);
  expect(diagnostics).toMatchObject([{ severity: 'warning', file, line: 2 }]);
});

test('a place reads its file when the line is first asked for, and only then', () => {
  const place = findPlace(join(dir, 'late'), 'b');
  write('late', 'a\nb\n');
  expect(place.line).toBe(2);
  write('late', 'b\n');
  expect({ ...place }).toEqual({ file: join(dir, 'late'), line: 2 });
});

test('plain front matter means what it does to the YAML parser', () => {
  const key = fc.constantFrom('title', 'id', 'a-b', 'slug', 'x_1', 'null', 'true', 'constructor');
  const piece = fc.constantFrom(..."a|é|日|Word|/| |-|,|.|'|?|!|(|0|7|1e3|:| #|true|Null|no|NaN".split('|'));
  const value = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(''));
  const entries = fc.array(fc.tuple(key, value), { minLength: 1, maxLength: 2 });
  const outcome = (text) => {
    try {
      return parseYaml(text, 'page.md');
    } catch {
      return 'refused';
    }
  };
  const property = fc.property(entries, (pairs) => {
    const text = pairs.map((pair) => `${pair.join(': ')}\n`).join('');
    // A comment changes no meaning, but only the parser takes it.
    expect(outcome(text)).toEqual(outcome(`${text}# comment\n`));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('escaping touches four characters, and can be undone', () => {
  const text = `<a href="?a&amp;b">it's\u00a0é</a>`;
  expect(escapeHtml(text)).toBe("&lt;a href=&quot;?a&amp;amp;b&quot;&gt;it's\u00a0é&lt;/a&gt;");
  expect(unescapeHtml(`${escapeHtml(text)}&#x27;`)).toBe(`${text}'`);
});
