// How long a click on a link takes, for an API reference and for a doc. docs/performance.md has the figures.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Command } from 'commander';
import { lookup } from 'mrmime';
import { chromium } from 'playwright-core';
import { findChromium } from '../support/programs.mjs';
import { median } from './measure.mjs';

const program = new Command('node test/bench/reader.mjs')
  .argument('<folder>', 'a built site, whose base URL is /')
  .argument('<start>', 'the page to start from')
  .argument('<pages...>', 'the pages to go to; the others are compared with the first')
  .option('--runs <n>', 'clicks for each page; the median is shown', Number, 7)
  .option('--slowdown <n>', 'slow the processor this many times', Number, 1)
  .parse();
const [folder, start, paths] = program.processedArgs;
const { runs, slowdown } = program.opts();

const server = createServer(async (request, response) => {
  const file = join(folder, new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html'));
  const content = await readFile(file).catch(() => undefined);
  response.writeHead(content ? 200 : 404, { 'content-type': lookup(file) ?? 'text/plain' }).end(content);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });

/** Runs in the page: from the click until the frame after the one that shows the new article, with its script running. */
async function click(href) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const before = document.getElementById('ssg-content');
  const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }));
  const started = performance.now();
  link.click();
  while (document.getElementById('ssg-content') === before || document.querySelector('.ssg-notice')) await nextFrame();
  await nextFrame();
  await nextFrame();
  return performance.now() - started;
}

async function measureClick(path) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`http://127.0.0.1:${server.address().port}${start}`);
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const readCpu = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  const before = await readCpu();
  const wall = await page.evaluate(click, path);
  const cpu = (await readCpu()) - before;
  await page.waitForFunction(() => !document.querySelector('article noscript'));
  const whole = (await readCpu()) - before;
  const elements = await page.evaluate(() => document.querySelectorAll('*').length);
  await page.close();
  return { wall, cpu, whole, elements };
}

try {
  const results = paths.map(() => []);
  // In turns, so that a busy moment of the machine falls on all pages alike.
  for (let run = 0; run < runs; run++)
    for (const [index, path] of paths.entries()) results[index].push(await measureClick(path));
  for (const [index, path] of paths.entries()) {
    const [wall, cpu, whole] = ['wall', 'cpu', 'whole'].map((key) => {
      const [own, first] = [results[index], results[0]].map((all) => median(all.map((result) => result[key])));
      return `${own.toFixed(0)} ms (${(own / first).toFixed(1)} times)`;
    });
    console.log(
      `${path}: ${wall}, main thread ${cpu}, until all is unpacked ${whole}, ${results[index][0].elements} elements`,
    );
  }
} finally {
  await browser.close();
  server.close();
}
