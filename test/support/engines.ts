/** Firefox and WebKit as Debian ships them, in a window narrow enough for the drawer. Each closes when the test ends. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { firefox } from 'playwright-core';
import { onTestFinished, vi } from 'vitest';
import { findProgram, firefoxPath, webkitDriverPath } from '../../bin/programs.mjs';
import { scratch } from './site.ts';

interface Engine {
  visit(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  type(selector: string, text: string): Promise<unknown>;
}

const viewport = { width: 900, height: 700 };
const patiently = { timeout: 60_000, interval: 100 };

/** Playwright's usual Firefox is a patched one. This channel drives the stock browser, by WebDriver BiDi. */
async function launchFirefox(): Promise<Engine> {
  const executablePath = firefoxPath();
  if (!executablePath) throw new Error('This needs Firefox. Install it (apt-get install firefox-esr).');
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  onTestFinished(() => browser.close());
  // The extended-support release cannot yet be told what media features to report.
  const unset = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };
  const page = await browser.newPage({ viewport, ...unset });
  return {
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.locator(selector).pressSequentially(text),
  };
}

async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK speaks only classic WebDriver, and has no headless mode. */
async function launchWebKit(): Promise<Engine> {
  const [driverPath, display] = [webkitDriverPath(), findProgram(['xvfb-run'])];
  if (!driverPath || !display) throw new Error('This needs WebKit: apt-get install webkit2gtk-driver xvfb xauth.');
  const port = await findFreePort();
  const env = { ...process.env, HOME: scratch(), WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
  const args = ['--auto-servernum', driverPath, `--port=${port}`];
  const driver = spawn(display, args, { env, detached: true, stdio: 'ignore' });
  // The whole group: the display, the driver and the browser.
  onTestFinished(() => void process.kill(-(driver.pid as number)));

  let base = `http://127.0.0.1:${port}/session`;
  async function send(path: string, body: object) {
    const response = await fetch(base + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), patiently);
  base += `/${(await send('', { capabilities: {} })).sessionId}`;
  await send('/window/rect', viewport);

  const act = (selector: string, action: string, body: object) =>
    vi.waitFor(async () => {
      const [id] = Object.values(await send('/element', { using: 'css selector', value: selector }));
      await send(`/element/${id}/${action}`, body);
    }, patiently);
  return {
    visit: (url) => send('/url', { url }),
    evaluate: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    click: (selector) => act(selector, 'click', {}),
    type: (selector, text) => act(selector, 'value', { text }),
  };
}

export const engines = { Firefox: launchFirefox, WebKit: launchWebKit };
