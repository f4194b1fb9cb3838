#!/usr/bin/env node
// Compares our search with Pagefind on the pages of a built site whose baseUrl is `/`:
//   node test/search/compare.mjs <pagefind-binary> <build-folder> <questions.json> [docs-version]
// Both get the same articles and run their own browser code, with `fetch` reading from disk.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const [pagefind, built, questionsFile, version = 'current'] = process.argv.slice(2);
if (!questionsFile) {
  console.error('usage: node compare.mjs <pagefind-binary> <build-folder> <questions.json> [docs-version]');
  process.exit(2);
}

const SHOWN = 6;
const work = mkdtempSync(join(tmpdir(), 'ssg-compare-'));
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(0)} kB`;

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

async function importOurs() {
  const modules = [
    'ssg/src/files/search/entry.ts',
    'ssg/src/files/search/group.ts',
    'ssg/src/files/search/scope.ts',
    'ssg/src/render/read-markup.ts',
    'theme/src/search/loader.ts',
    'theme/src/search/reader.ts',
    'theme/src/search/search.ts',
  ];
  const contents = modules.map((name) => `export * from '../../packages/${name}';`).join('');
  const outfile = join(work, 'ours.mjs');
  const resolveDir = dirname(fileURLToPath(import.meta.url));
  buildSync({ stdin: { contents, resolveDir }, bundle: true, format: 'esm', platform: 'node', outfile });
  return import(pathToFileURL(outfile));
}

/** The pages that a reader of `version` searches, as the built index lists them. */
function readPages() {
  const pages = new Map();
  for (const [scope, folder] of readJson(join(built, 'ssg-search/scopes.json'))) {
    if (scope !== 'site' && !scope.endsWith(`/${version}`)) continue;
    const { fragmentSizes } = readJson(join(built, folder, 'manifest.json'));
    const sections = fragmentSizes.flatMap((_, index) => readJson(join(built, folder, `text-${index}.json`)));
    for (const [href, context, title] of sections.filter(([href]) => !href.includes('#'))) {
      const document = readFileSync(join(built, decodeURIComponent(href), 'index.html'), 'utf8');
      pages.set(href, { scope, href, context, title, html: /<article[^>]*>(.*)<\/article>/s.exec(document)[1] });
    }
  }
  return [...pages.values()];
}

/** Bytes as they would travel: Pagefind's files are compressed already, and a host gzips ours. */
let fetched = 0;
globalThis.fetch = async (url) => {
  const bytes = readFileSync(String(url).replace(/\?.*/, ''));
  fetched += Math.min(bytes.length, gzipSync(bytes).length);
  return new Response(bytes);
};

async function prepareOurs(pages) {
  const ours = await importOurs();
  const before = process.cpuUsage();
  const catalog = [...new Set(pages.map((page) => page.scope))].map((scope) => {
    const entries = pages
      .filter((page) => page.scope === scope)
      .map((page) => ours.indexPage({ ...page, outline: ours.readMarkup(page.html).outline }));
    const { group, fragments } = ours.indexGroup(entries);
    const files = [...ours.indexScope([group]), ...fragments.map((text, index) => [`text-${index}.json`, text])];
    const folder = `${scope}/`;
    for (const [name, content] of files) write(join(work, 'ours', folder, name), content);
    return [scope, folder];
  });
  write(join(work, 'ours/ssg-search/scopes.json'), JSON.stringify(catalog));
  const { user, system } = process.cpuUsage(before);
  const names = pages.map((page) => page.scope);
  async function open() {
    const load = ours.createLoader(join(work, 'ours/'));
    const scopes = await ours.openScopes(load, names);
    return async (query) => (await ours.search(scopes, query, SHOWN)).shown.map((result) => result.href);
  }
  return { seconds: (user + system) / 1e6, open };
}

async function preparePagefind(pages) {
  const site = join(work, 'theirs');
  for (const { href, html } of pages) {
    const document = `<!doctype html><html lang="en"><body><article data-pagefind-body>${html}</article></body></html>`;
    write(join(site, decodeURIComponent(href), 'index.html'), document);
  }
  // Node cannot tell a child's CPU time. The last line of the shell's `times` does.
  const command = '"$0" --site "$1" --exclude-selectors "[data-no-search], button" --silent; times';
  const times = execFileSync('sh', ['-c', command, pagefind, site], { encoding: 'utf8' }).trim().split('\n').at(-1);
  const seconds = [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce((total, [, m, s]) => total + m * 60 + Number(s), 0);
  const basePath = join(site, 'pagefind/');
  write(join(basePath, 'package.json'), '{"type": "module"}');
  let copies = 0;
  async function open() {
    const library = await import(`${pathToFileURL(join(basePath, 'pagefind.js'))}?${copies++}`);
    await library.options({ basePath, baseUrl: '/' });
    await library.init();
    await library.search('');
    return async (query) => {
      const { results } = await library.search(query);
      return Promise.all(results.slice(0, SHOWN).map(async (result) => (await result.data()).url));
    };
  }
  return { seconds, open };
}

/** Every question starts from an empty cache. */
async function measure(name, { seconds, open }, questions) {
  const runs = [];
  for (const { query, route, routes = [route] } of questions) {
    fetched = 0;
    const ask = await open();
    const opening = fetched;
    const hrefs = await ask(query);
    const place = hrefs.findIndex((href) => routes.includes(href.replace(/#.*/, ''))) + 1;
    runs.push({ opening, bytes: fetched - opening, isFirst: place === 1, isInThree: place >= 1 && place <= 3 });
    if (route !== null && !runs.at(-1).isInThree)
      console.log(`${name} misses "${query}": ${hrefs.slice(0, 3).join(' ')}`);
  }
  return {
    'index CPU': `${seconds.toFixed(2)} s`,
    'on opening': kilobytes(runs[0].opening),
    'median query': kilobytes(median(runs.map((run) => run.bytes))),
    first: runs.filter((run) => run.isFirst).length,
    'in three': runs.filter((run) => run.isInThree).length,
  };
}

try {
  const pages = readPages();
  const questions = readJson(questionsFile);
  const ssg = await measure('ssg', await prepareOurs(pages), questions);
  const Pagefind = await measure('Pagefind', await preparePagefind(pages), questions);
  console.log(`${pages.length} pages, ${questions.length} questions`);
  console.table({ ssg, Pagefind });
} finally {
  rmSync(work, { recursive: true });
}
