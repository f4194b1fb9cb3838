// Finds the programs that the tests drive, both for installing them and for starting them.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(names, extraFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...extraFolders];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** The first is Chromium without its windows and menus, which opens a page in half the processor time. */
const CHROMIUMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export const chromiumPath = () => process.env.CHROMIUM_PATH || findProgram(CHROMIUMS);

export const installedNginx = () => findProgram(['nginx'], ['/usr/sbin']);

export const firefoxPath = () => process.env.FIREFOX_PATH || findProgram(['firefox-esr', 'firefox']);

export const webkitDriverPath = () => findProgram(['WebKitWebDriver']);
