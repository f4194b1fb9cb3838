#!/usr/bin/env node
// Makes every kind of slip at every place in the words of a built site's index, whose baseUrl is `/`:
//   node test/search/slips.mjs <build-folder> [docs-version] [how-many-words]
// A slip counts as forgiven if the page that is first for the right word is among its first three.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const [built, version = 'current', wordCount = '200'] = process.argv.slice(2);
const work = mkdtempSync(join(tmpdir(), 'ssg-slips-'));
const contents = ['reader', 'search'].map((name) => `export * from '../../packages/theme/src/search/${name}.ts';`);
const stdin = { contents: contents.join(''), resolveDir: dirname(fileURLToPath(import.meta.url)) };
buildSync({ stdin, bundle: true, format: 'esm', platform: 'node', outfile: join(work, 'search.mjs') });
const { openScopes, search } = await import(pathToFileURL(join(work, 'search.mjs')));
rmSync(work, { recursive: true });

const files = new Map();
const fetched = new Set();
async function load(path) {
  if (!files.has(path)) {
    const bytes = readFileSync(join(built, path));
    files.set(path, { value: JSON.parse(bytes), size: gzipSync(bytes).length });
  }
  fetched.add(path);
  return files.get(path).value;
}

const catalog = (await load('ssg-search/scopes.json')).filter(
  ([name]) => name === 'site' || name.endsWith(`/${version}`),
);
const scopes = await openScopes(
  load,
  catalog.map(([name]) => name),
);
const terms = new Set();
for (const [, folder] of catalog) {
  const { shardStarts } = await load(`${folder}manifest.json`);
  for (const index of shardStarts.keys())
    for (const [term] of await load(`${folder}terms-${index}.json`)) terms.add(term);
}
const words = [...terms].filter((term) => /^[a-z]{5,}$/.test(term)).sort();
const step = Math.max(1, Math.floor(words.length / Number(wordCount)));

function listSlips(word) {
  const slips = [...word].flatMap((letter, index) => {
    const [before, after] = [word.slice(0, index), word.slice(index + 1)];
    const wrong = String.fromCharCode(97 + ((letter.charCodeAt(0) + index * 7) % 26));
    return [after, wrong + after, wrong + letter + after, after.slice(0, 1) + letter + after.slice(1)].map(
      (rest) => before + rest,
    );
  });
  return [...new Set(slips)].filter((slip) => slip !== word);
}

const sizes = [];
async function ask(query) {
  fetched.clear();
  const { shown } = await search(scopes, query, 6);
  sizes.push([...fetched].reduce((total, path) => total + files.get(path).size, 0));
  return shown.slice(0, 3).map(({ href, heading }) => (heading ? href.replace(/#.*/, '') : href));
}

const counts = { words: 0, slips: 0, forgiven: 0, areWordsOfTheIndex: 0 };
for (const word of words.filter((_, index) => index % step === 0)) {
  const [page] = await ask(word);
  counts.words++;
  for (const slip of listSlips(word)) {
    counts.slips++;
    if ((await ask(slip)).includes(page)) counts.forgiven++;
    else {
      if (terms.has(slip)) counts.areWordsOfTheIndex++;
      console.error(`${slip} misses ${word}`);
    }
  }
}
sizes.sort((a, b) => a - b);
console.log(JSON.stringify({ ...counts, medianBytes: sizes[sizes.length >> 1], mostBytes: sizes.at(-1) }));
