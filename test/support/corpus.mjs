import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
const EMPTY_SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';

/** Copies a public site to where it can be built, with stand-ins for the images that were left out of it. */
export function copyCorpus(from, to) {
  cpSync(from, to, { recursive: true });
  execFileSync('chmod', ['-R', 'u+w', to]);
  const read = (name) => JSON.parse(readFileSync(join(to, name), 'utf8'));
  const [config, expected] = [read('site.json'), read('expected.json')];
  for (const file of Object.values(expected.missingAssets).flat()) {
    mkdirSync(dirname(join(to, file)), { recursive: true });
    writeFileSync(join(to, file), file.endsWith('.svg') ? EMPTY_SVG : PIXEL);
  }
  writeFileSync(join(to, 'ssg.config.json'), JSON.stringify({ ...config, onBrokenLinks: 'warn' }));
  return { config, expected };
}
