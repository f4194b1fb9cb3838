// The benchmark. docs/performance.md explains its options and holds its current figures.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { copyCorpus } from '../support/corpus.mjs';
import { measure, median } from './measure.mjs';

const program = new Command('npm run bench --')
  .argument('[pages]', 'how many pages to generate', Number, 1000)
  .option('--runs <n>', 'runs of each build; the median is shown', Number, 3)
  .option('--peer <folder>', 'also time the Docusaurus that is installed in this folder')
  .option(
    '--corpus <folder>',
    'build a copy of this Docusaurus content, with its site.json, instead of generated pages',
  )
  .option('--openapi <file>', 'also time the build with this API description')
  .option('--locales <n>', 'also time the build in this many locales, up to 10', Number)
  .option('--translated <share>', 'the share of pages that each further locale translates', Number, 0)
  .option('--dev [saves]', 'also time ssg dev', Number)
  .parse();
const [pages] = program.processedArgs;
const options = program.opts();
const bin = fileURLToPath(new URL('../../bin/ssg', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'ssg-bench-'));
const SITE = { title: 'Bench', url: 'https://docs.example.com' };

/** Gives the site's config. */
function writeContent(dir) {
  if (options.corpus) return copyCorpus(resolve(options.corpus), dir).config;
  execFileSync(process.execPath, [
    fileURLToPath(new URL('make-pages.mjs', import.meta.url)),
    join(dir, 'docs'),
    String(pages),
  ]);
  writeFileSync(join(dir, 'ssg.config.json'), JSON.stringify(SITE));
  return { blog: false };
}

/** The peer gets its own `node_modules` of links, so that its cache stays in the scratch folder. */
function writePeerSite(dir) {
  const { docs, blog, markdown } = writeContent(dir);
  const installed = resolve(options.peer, 'node_modules');
  mkdirSync(join(dir, 'node_modules'));
  for (const name of readdirSync(installed))
    if (!name.startsWith('.')) symlinkSync(join(installed, name), join(dir, 'node_modules', name));
  const future = options.corpus
    ? { experimental_faster: true, v4: { removeLegacyPostBuildHeadAttribute: true } }
    : { v4: true, faster: true };
  const config = {
    ...SITE,
    baseUrl: '/',
    trailingSlash: true,
    onBrokenLinks: 'warn',
    markdown,
    future,
    presets: [['classic', { docs, blog }]],
  };
  writeFileSync(join(dir, 'docusaurus.config.js'), `module.exports = ${JSON.stringify(config)};`);
  writeFileSync(join(dir, 'package.json'), '{}');
  return [join(installed, '@docusaurus/core/bin/docusaurus.mjs'), 'build'];
}

/** A translation is its original with one more line, which makes it a source of its own. */
function writeLocales(dir) {
  const locales = ['en', 'de', 'ja', 'ar', 'fr', 'es', 'ru', 'ko', 'it', 'nl'].slice(0, options.locales);
  const config = JSON.parse(readFileSync(join(dir, 'ssg.config.json'), 'utf8'));
  writeFileSync(join(dir, 'ssg.config.json'), JSON.stringify({ ...config, i18n: { locales } }));
  const docs = readdirSync(join(dir, 'docs'), { recursive: true }).filter((file) => /\.mdx?$/.test(file));
  for (const locale of locales.slice(1)) {
    for (const file of docs.sort().slice(0, docs.length * options.translated)) {
      const copy = join(dir, 'i18n', locale, 'docusaurus-plugin-content-docs/current', file);
      cpSync(join(dir, 'docs', file), copy);
      appendFileSync(copy, `\nIn ${locale}.\n`);
    }
  }
}

function show(label, results) {
  const { seconds, cpuSeconds, megabytes, output } = median(results, (result) => result.seconds);
  const stages = /by stage: (.*)/.exec(output)?.[1];
  console.log(
    `${label}: ${seconds.toFixed(2)} s, CPU ${cpuSeconds.toFixed(2)} s, peak ${megabytes.toFixed(0)} MB${stages ? ` (ms: ${stages})` : ''}`,
  );
  return { seconds, cpuSeconds, megabytes };
}

async function bench(name, dir, args) {
  const docs = join(dir, 'docs');
  const edited = readdirSync(docs, { recursive: true })
    .sort()
    .find((file) => /\.mdx?$/.test(file) && !basename(file).startsWith('_'));
  const cold = [];
  const warm = [];
  for (let run = 0; run < options.runs; run++) {
    for (const folder of ['build', '.docusaurus', 'node_modules/.cache'])
      rmSync(join(dir, folder), { recursive: true, force: true });
    cold.push(await measure(args, dir));
    appendFileSync(join(docs, edited), `\nEdit ${run}.\n`);
    warm.push(await measure(args, dir));
  }
  return { cold: show(`${name}, cold`, cold), warm: show(`${name}, after one edit`, warm) };
}

try {
  const dir = join(scratch, 'ssg');
  writeContent(dir);
  await measure([bin, '--version'], dir);
  console.log(options.corpus ? basename(options.corpus) : `${pages} generated pages`);
  const ours = await bench('ssg', dir, [bin, 'build']);

  if (options.peer) {
    const peerDir = join(scratch, 'peer');
    const peer = await bench('Docusaurus', peerDir, writePeerSite(peerDir));
    const times = (kind, unit) => (peer[kind][unit] / ours[kind][unit]).toFixed(1);
    console.log(
      `ssg is ${times('cold', 'seconds')} times as fast cold and ${times('warm', 'seconds')} times after one edit, in 1/${times('cold', 'megabytes')} of the memory`,
    );
  }
  if (options.locales) {
    const localesDir = join(scratch, 'locales');
    writeContent(localesDir);
    writeLocales(localesDir);
    const { cold } = await bench(`ssg in ${options.locales} locales`, localesDir, [bin, 'build']);
    const times = (unit) => (cold[unit] / ours.cold[unit]).toFixed(2);
    console.log(
      `Cold, that is ${times('seconds')} times the time, ${times('cpuSeconds')} times the CPU and ${times('megabytes')} times the memory`,
    );
  }
  if (options.dev) {
    rmSync(join(dir, 'node_modules'), { recursive: true });
    await (await import('./dev.mjs')).benchDev(bin, dir, options.dev === true ? 50 : options.dev);
  }
  if (options.openapi) {
    const path = basename(options.openapi);
    cpSync(options.openapi, join(dir, path));
    writeFileSync(join(dir, 'ssg.config.json'), JSON.stringify({ ...SITE, openapi: { path } }));
    const { cold } = await bench(`ssg with ${path}`, dir, [bin, 'build']);
    console.log(`${path} adds ${(cold.seconds - ours.cold.seconds).toFixed(2)} s`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
