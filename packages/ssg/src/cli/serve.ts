import { join, resolve } from 'node:path';
import { type Address, answer, listen } from '../server/http.ts';
import { builtFiles } from '../server/static.ts';
import { say, shortPath } from './reporter.ts';
import { exitOnSignal } from './signals.ts';

export async function runServe({
  dir = '.',
  outDir = join(dir, 'build'),
  ...address
}: Address & { dir?: string; outDir?: string }): Promise<void> {
  const files = builtFiles(resolve(outDir));
  const origin = await listen(address, (request, response) => answer(request, response, files));
  exitOnSignal();
  say(`Serving ${shortPath(resolve(outDir))} at ${origin}${files.baseUrl}`);
}
