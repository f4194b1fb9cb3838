// Finds the programs that the tests drive, both for installing them and for starting them.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(names, extraFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...extraFolders];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export const chromiumPath = () =>
  process.env.CHROMIUM_PATH || findProgram(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']);

export const installedNginx = () => findProgram(['nginx'], ['/usr/sbin']);

export const firefoxPath = () => process.env.FIREFOX_PATH || findProgram(['firefox-esr', 'firefox']);

export const webkitDriverPath = () => findProgram(['WebKitWebDriver']);
