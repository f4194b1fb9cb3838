// Lets each npm script work alone on a fresh clone.
//   setup.mjs           installs the packages when they are missing or outdated
//   setup.mjs test      also installs the programs that the tests drive, and the packages of their Docusaurus sites
//   setup.mjs prepare   builds what the published package holds
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildDist } from './dist.mjs';
import { chromiumPath, findProgram, firefoxPath, installedNginx, webkitDriverPath } from './programs.mjs';
import { buildTypes, tsc } from './types.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Output goes to stderr, because the stdout of `npm pack --json` is read by programs. */
function run(command, ...args) {
  const shell = command === 'npm' && process.platform === 'win32';
  return spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], shell }).status === 0;
}

const readJson = (file) => (existsSync(join(root, file)) ? JSON.parse(readFileSync(join(root, file), 'utf8')) : {});

function packagesAreCurrent(folder = '.') {
  const locked = Object.entries(readJson(join(folder, 'package-lock.json')).packages ?? {});
  return locked.every(([path, { version, optional }]) => {
    const installed = readJson(join(folder, path, 'package.json')).version;
    return !path || installed === version || (optional && !installed);
  });
}

function installPackages(folder = '.') {
  // The npm command that runs this script passes its own flags down, and these would leave packages out.
  const overrides = ['--include=dev', '--no-global', '--no-dry-run', `--prefix=${folder}`];
  if (!run('npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund', ...overrides)) process.exit(1);
}

function aptInstall(packages) {
  const sudo = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  const apt = (...args) => run(...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args);
  if (!findProgram(['apt-get'])) return false;
  // One stale source fails the update, while the others can still serve the install.
  apt('update');
  return apt('install', '--yes', '--no-install-recommends', ...packages);
}

function installPrograms() {
  const missing = [];
  if (!chromiumPath()) missing.push('chromium-headless-shell');
  if (!installedNginx()) missing.push('nginx');
  if (!firefoxPath()) missing.push('firefox-esr');
  if (!webkitDriverPath()) missing.push('webkit2gtk-driver');
  // WebKit needs a display.
  if (!findProgram(['xvfb-run']) || !findProgram(['xauth'])) missing.push('xvfb', 'xauth');
  if (missing.length === 0) return;

  console.error(`Installing ${missing.join(', ')} for the tests.`);
  if (aptInstall(missing)) return;
  console.error(`Some tests need ${missing.join(', ')}, which could not be installed from here.`);
  console.error(`Run "sudo apt-get install ${missing.join(' ')}", or the same with your package manager.`);
  if (!chromiumPath()) console.error('CHROMIUM_PATH can name a Chrome or Chromium that you already have.');
  if (missing.includes('firefox-esr')) console.error('FIREFOX_PATH can name a Firefox that you already have.');
}

async function prepare() {
  // npm also runs this at the end of an install, which must not start another.
  if (!existsSync(join(root, 'node_modules/esbuild'))) installPackages();
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  await buildDist();

  // An install without the development packages has no compiler, and no use for declarations.
  if (existsSync(tsc)) await buildTypes(join(root, 'dist'));
}

const task = process.argv[2];
if (task === 'prepare') await prepare();
else if (!packagesAreCurrent()) installPackages();
if (task === 'test') {
  installPrograms();
  // They lie apart, so that ssg itself cannot come to depend on one.
  const folders = readdirSync(join(root, 'test/installs')).map((name) => join('test/installs', name));
  for (const folder of folders) if (!packagesAreCurrent(folder)) installPackages(folder);
}
