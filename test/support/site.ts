import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseHTML } from 'linkedom';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const bin = join(root, 'bin/ssg');

export const scratch = () => mkdtempSync(join(process.env.SSG_TEST_SCRATCH, 'site-'));

/** A path in the folder of public test files beside the checkout, or undefined (with a notice) when absent. */
export function sharedPath(name) {
  const path = join(root, '../shared', name);
  if (existsSync(path)) return path;
  console.warn(`Skipping the tests that need ../shared/${name}: it is not there.`);
}

/** Writes `{path: text | bytes | JSON value}` into a folder. */
export function writeFiles(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(dir, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return dir;
}

/** A new site folder. Pass `null` as the config to have none. */
export function makeSite(files, config = {}) {
  const configFile = config && { 'ssg.config.json': { title: 'Case', url: 'https://docs.example.com', ...config } };
  return writeFiles(scratch(), { ...configFile, ...files });
}

/** Starts the command. `done` gives `{code, stdout, output}`; `output()` is what it has printed so far. */
export function start(args, { cwd = root, env = {} } = {}) {
  const child = spawn(process.execPath, [bin, ...args], {
    cwd,
    env: { ...process.env, NO_COLOR: '1', GITHUB_ACTIONS: '', NODE_ENV: '', ...env },
  });
  let output = '';
  let stdout = '';
  child.stdout.on('data', (chunk) => {
    output += chunk;
    stdout += chunk;
  });
  child.stderr.on('data', (chunk) => {
    output += chunk;
  });
  const done = new Promise((resolve) => child.on('close', (code) => resolve({ code, stdout, output })));
  return { child, done, output: () => output };
}

export const ssg = (args, options) => start(args, options).done;

export function listFiles(dir) {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
    .sort();
}

/** Ways to look at a finished build. Routes are given without `baseUrl`. */
export function inspect(out) {
  const read = (file) => readFileSync(join(out, file), 'utf8');
  const page = (route) => parseHTML(read(`${route}index.html`)).document;
  const text = (route, selector = 'body') => {
    const element = page(route).querySelector(selector);
    for (const script of element.querySelectorAll('script')) script.remove();
    return element.textContent.replace(/\s+/g, ' ').trim();
  };
  const routes = () =>
    listFiles(out)
      .filter((file) => /(^|\/)index\.html$/.test(file) && !read(file).includes('http-equiv="refresh"'))
      .map((file) => `/${file.slice(0, -'index.html'.length)}`)
      .sort();
  const bytes = () => Object.fromEntries(listFiles(out).map((file) => [file, readFileSync(join(out, file), 'latin1')]));
  return { out, read, page, text, routes, bytes, has: (file) => existsSync(join(out, file)) };
}

/** Runs `ssg build` in a site folder. */
export async function buildIn(dir, { args = [], env } = {}) {
  return { dir, ...(await ssg(['build', ...args], { cwd: dir, env })), ...inspect(join(dir, 'build')) };
}

export const build = (files, config, options) => buildIn(makeSite(files, config), options);

/** Builds a site folder of this repository, such as `site`, into a scratch folder. */
export async function buildOwn(dir, args = []) {
  const out = join(scratch(), 'out');
  return { ...(await ssg(['build', dir, '--out-dir', out, ...args])), ...inspect(out) };
}
