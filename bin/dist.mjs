// Bundles the generator and the theme into dist/. One bundle starts several times faster than hundreds of modules.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const stamp = join(dist, 'build-id');
const HOUR = 3_600_000;

function writeWhole(file, contents) {
  writeFileSync(`${file}.${process.pid}`, contents);
  renameSync(`${file}.${process.pid}`, file);
}

/**
 * esbuild makes a chunk for each set of entries that share code, and Node takes milliseconds to load each.
 * When all that is loaded on demand also imports `core`, there is one such set.
 */
function keepTogether(core) {
  const namespace = 'with-core';
  const setup = (build) => {
    build.onResolve({ filter: /./ }, async ({ path, kind, resolveDir }) => {
      if (kind !== 'dynamic-import' || isBuiltin(path)) return undefined;
      const found = await build.resolve(path, { kind: 'import-statement', resolveDir });
      return found.external || found.errors.length > 0 ? found : { path: relative(root, found.path), namespace };
    });
    build.onLoad({ filter: /./, namespace }, ({ path }) => {
      const name = JSON.stringify(`./${path}`);
      const contents = `import './${core}'; import * as all from ${name}; export * from ${name}; export default all.default;`;
      return { contents, resolveDir: root };
    });
  };
  return { name: namespace, setup };
}

/** To import one of Node's modules loads all that its lazy properties lead to, which takes 30 ms in each thread. */
const lazyBuiltins = {
  name: 'lazy-builtins',
  setup(build) {
    build.onResolve({ filter: /^[a-z]/ }, ({ path, kind }) =>
      kind === 'import-statement' && isBuiltin(path) ? { path, namespace: 'builtin' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => {
      const names = Object.keys(process.getBuiltinModule(path)).filter((name) => /^[a-z]\w*$/i.test(name));
      const exports = names.map(
        (name) => `const $${name} = /* @__PURE__ */ get('${name}'); export { $${name} as ${name} };`,
      );
      const contents = `const all = process.getBuiltinModule('${path}'); const get = (name) => all[name];`;
      return { contents: `${contents} export default all; ${exports.join('')}` };
    });
  },
};

/** `core` is the module that nearly every run needs. */
async function bundleGenerator(entryPoints, core) {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints,
    plugins: [keepTogether(core), lazyBuiltins],
    logOverride: { 'import-is-undefined': 'silent' },
    outdir: dist,
    chunkNames: 'chunk-[hash]',
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    lineLimit: 200,
    write: false,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: ['esbuild', 'harfbuzzjs', 'satteri', 'woff2-encoder', '@modelcontextprotocol/server'],
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  });
  return outputFiles;
}

/**
 * Grammars and emoji are needed without waiting, so they are made CommonJS. Not every installer lets `require` load
 * an ES module, and Node aborts the process when a thread is stopped in such a call.
 */
async function bundleRequired(entries) {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    ...entries,
    outExtension: { '.js': '.cjs' },
    bundle: true,
    minify: true,
    write: false,
    format: 'cjs',
  });
  return outputFiles;
}

/** For any host. Its packages stay imports, so that the host's bundler picks the build of each that suits it. */
async function bundleMcp() {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: { mcp: join(root, 'packages/mcp/src/index.ts') },
    outdir: dist,
    bundle: true,
    write: false,
    platform: 'neutral',
    packages: 'external',
  });
  return outputFiles;
}

/**
 * oxc finds about 2% more to save after esbuild, and no site's build has to wait for it. It weighs 8 MB, so it is a
 * development package, and an install that has to build its own bundle goes without.
 */
async function loadMinifier() {
  if (!existsSync(join(root, 'node_modules/oxc-minify'))) return undefined;
  const { minifySync } = await import('oxc-minify');
  return (script, target) => minifySync('runtime.js', script, { module: true, compress: { target } }).code;
}

export async function buildDist() {
  const source = (path) => `packages/ssg/src/${path}.ts`;
  const forMainThread = { cli: source('cli/main'), index: source('index'), theme: source('bundle/theme') };
  const grammars = dirname(createRequire(import.meta.url).resolve('refractor/clike'));
  const emoji = { contents: "export { nameToEmoji } from 'gemoji';", resolveDir: root };
  const bundles = await Promise.all([
    bundleRequired({ entryPoints: [join(grammars, '*.js')], outdir: join(dist, 'grammars') }),
    bundleRequired({ stdin: emoji, outfile: join(dist, 'emoji.cjs') }),
    bundleMcp(),
    bundleGenerator(forMainThread, source('cli/build')),
    bundleGenerator({ worker: source('jobs/worker/start') }, source('jobs/worker/main')),
    bundleGenerator({ 'diff-worker': source('diff/read/worker') }, source('diff/read/page')),
  ]);
  const files = bundles.flat();
  // Chunks go first and old ones linger a while, so that a command that is running keeps working.
  mkdirSync(join(dist, 'grammars'), { recursive: true });
  const isChunk = (file) => basename(file).startsWith('chunk-');
  const id = createHash('sha256');
  for (const { path, contents } of files.sort((a, b) => isChunk(b.path) - isChunk(a.path))) {
    writeWhole(path, contents);
    id.update(contents);
  }
  for (const name of readdirSync(dist).filter(isChunk)) {
    const stats = statSync(join(dist, name), { throwIfNoEntry: false });
    if (stats && stats.mtimeMs < Date.now() - HOUR) rmSync(join(dist, name), { force: true });
  }

  const { buildStockTheme } = await import(pathToFileURL(join(dist, 'theme.js')).href);
  const { server, browser } = await buildStockTheme(await loadMinifier());
  for (const [name, built] of browser) writeWhole(join(dist, name), JSON.stringify(built));
  writeWhole(join(dist, 'theme.cjs'), server);
  writeWhole(stamp, id.update(server).digest('hex'));
}
