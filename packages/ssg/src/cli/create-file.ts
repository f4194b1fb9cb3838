import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { errorMessage, fail } from '../diagnostic.ts';

/** Never overwrites. */
export function createFile(file: string, content: string | Buffer): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content, { flag: 'wx' });
  } catch (thrown) {
    fail({ file }, `The file cannot be written: ${errorMessage(thrown)}.`, 'Check the permissions and the free space.');
  }
}
