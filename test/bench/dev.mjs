import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { findChromium } from '../support/programs.mjs';
import { median, memoryOf } from './measure.mjs';

const PAGE = 'docs/area-0/topic-0/page-0';

/** Times the start of `ssg dev`, then saves a page again and again while a browser shows it. */
export async function benchDev(bin, dir, saves) {
  const started = performance.now();
  const server = spawn(process.execPath, [bin, 'dev', '--port', '0'], {
    cwd: dir,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let browser;
  try {
    const [line] = await once(server.stdout, 'data');
    const url = `${/http:\S+/.exec(line)[0]}${PAGE}/`;
    await (await fetch(url)).text();
    console.log(`dev, start to first page: ${((performance.now() - started) / 1000).toFixed(2)} s`);

    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-background-networking'],
    });
    const page = await browser.newPage();
    await page.goto(url);
    await sleep(2000);
    const file = join(dir, `${PAGE}.md`);
    const text = readFileSync(file, 'utf8');
    const times = [];
    const memory = [];
    for (let save = 1; save <= saves; save++) {
      const mark = `Save number ${save}.`;
      await page.evaluate((wanted) => {
        globalThis.shownAt = new Promise((resolve) => {
          const observer = new MutationObserver(() => {
            if (!document.querySelector('article').textContent.includes(wanted)) return;
            observer.disconnect();
            resolve(Date.now());
          });
          observer.observe(document.body, { childList: true, subtree: true });
        });
      }, mark);
      const savedAt = Date.now();
      writeFileSync(file, `${text}\n${mark}\n`);
      times.push((await page.evaluate(() => globalThis.shownAt)) - savedAt);
      if (save % Math.ceil(saves / 5) === 0) memory.push(Math.round(memoryOf(server.pid) / 2 ** 20));
      await sleep(100);
    }
    const slow = times.toSorted((a, b) => a - b)[Math.floor(times.length * 0.95)];
    console.log(
      `dev, save to updated page: median ${median(times)} ms, 95th percentile ${slow} ms, over ${saves} saves`,
    );
    console.log(`dev, memory after each fifth of the saves: ${memory.join(', ')} MB`);
  } finally {
    await browser?.close();
    server.kill();
  }
}
