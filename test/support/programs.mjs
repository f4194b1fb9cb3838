import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(names, extraFolders = []) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...extraFolders];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export function findChromium() {
  const path =
    process.env.CHROMIUM_PATH || findProgram(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']);
  if (!path) throw new Error('This needs Chromium. Install it (apt-get install chromium), or set CHROMIUM_PATH.');
  return path;
}
