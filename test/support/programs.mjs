import { chromiumPath } from '../../bin/programs.mjs';

export function findChromium() {
  const path = chromiumPath();
  if (!path) throw new Error('This needs Chromium. Install it (apt-get install chromium), or set CHROMIUM_PATH.');
  return path;
}
