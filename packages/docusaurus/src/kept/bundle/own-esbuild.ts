/** esbuild's process keeps the memory that a bundle has taken, which for a whole theme can be more than ssg's own. */
import { createRequire } from 'node:module';

type Esbuild = typeof import('esbuild');

/** Gives `work` an esbuild whose process ends afterwards. The usual one cannot be stopped, as a plugin may be using it. */
export async function withOwnEsbuild<Result>(work: (esbuild: Esbuild) => Promise<Result>): Promise<Result> {
  const require = createRequire(import.meta.url);
  const file = require.resolve('esbuild');
  require(file);
  const usual = require.cache[file];
  delete require.cache[file];
  const own: Esbuild = require(file);
  require.cache[file] = usual;
  try {
    return await work(own);
  } finally {
    await own.stop();
  }
}
