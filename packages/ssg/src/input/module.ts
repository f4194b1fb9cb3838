import { createRequire, isBuiltin } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildFailure, Message, Plugin } from 'esbuild';
import { type Diagnostic, error, fail, SiteError, summarizeError } from '../diagnostic.ts';
import { digest } from '../hash.ts';
import { mergedExports } from './merged-exports.ts';
import { locateInModules, registerModule } from './source-map.ts';
import { withDeadline } from './strays.ts';
import { readText } from './text.ts';

/** esbuild is loaded on first use: a JSON config needs no compiler. */
export const loadEsbuild = (): typeof import('esbuild') => createRequire(import.meta.url)('esbuild');

export const isBuildFailure = (thrown: unknown): thrown is BuildFailure =>
  thrown instanceof Error && 'errors' in thrown;

export function fromEsbuild({ text, location, detail }: Message, workingDir: string): Diagnostic {
  const place = location ? { file: resolve(workingDir, location.file), line: location.line } : {};
  const usualHint = text.startsWith('Could not resolve')
    ? 'Check the path, or install the package in the site.'
    : undefined;
  return error(place, `${text}.`, typeof detail === 'string' ? detail : usualHint);
}

/** The result runs from a data URL, where a package name means nothing: point each at its file. */
const packagesByUrl: Plugin = {
  name: 'packages-by-url',
  setup(build) {
    build.onResolve({ filter: /^@docs-space\/ssg$/ }, () => ({ path: 'ssg', namespace: 'ssg' }));
    build.onLoad({ filter: /./, namespace: 'ssg' }, () => ({
      contents:
        'export const defineConfig = (config) => config, fromDocusaurus = (path) => ({ fromDocusaurus: path });',
    }));
    build.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData || kind === 'entry-point') return undefined;
      if (isBuiltin(path) || kind.startsWith('require')) return { path, external: true };
      const found = await build.resolve(path, { kind, resolveDir, pluginData: true });
      if (found.errors.length > 0) return { errors: [{ text: `Could not resolve "${path}"` }] };
      return /\.(json|tsx?)$/.test(found.path) ? found : { path: pathToFileURL(found.path).href, external: true };
    });
  },
};

/** The files are bundled into one, so each declares its own location under this name. */
const HERE = '__ssgHere';
const LOCATIONS = {
  __dirname: `${HERE}.dirname`,
  __filename: `${HERE}.filename`,
  'import.meta.dirname': `${HERE}.dirname`,
  'import.meta.filename': `${HERE}.filename`,
  'import.meta.url': `${HERE}.url`,
};

/** Reads the owner's files like any other text. */
const ownerFiles = (files: string[]): Plugin => ({
  name: 'owner-files',
  setup(build) {
    build.onLoad({ filter: /\.([cm]?[jt]s|[jt]sx|json)$/ }, ({ path }) => {
      files.push(path);
      const text = readText(path);
      if (path.endsWith('.json')) return { contents: text, loader: 'json' };
      const here = { dirname: dirname(path), filename: path, url: pathToFileURL(path).href };
      // On the first line, so that line numbers stay the file's.
      const contents = `const ${HERE} = ${JSON.stringify(here)};${text.replace(/^#!.*/, '')}`;
      return { contents, loader: 'default' };
    });
  },
});

/** Node runs a module once for each URL, and a file's result may change though its text has not. */
let runs = 0;

async function runModule(url: string): Promise<unknown> {
  const exported: unknown = (await import(url)).default;
  return typeof exported === 'function' ? exported() : exported;
}

/**
 * Runs one of the owner's JavaScript or TypeScript files, ESM or CommonJS, without writing anything,
 * and gives its default export. A function there is called. `files` collects every file that was read.
 */
export async function importDefault(file: string, files: string[]): Promise<unknown> {
  const absWorkingDir = dirname(file);
  const { outputFiles } = await loadEsbuild()
    .build({
      entryPoints: [file],
      absWorkingDir,
      bundle: true,
      write: false,
      platform: 'node',
      format: 'esm',
      outfile: `${file}.js`,
      sourcemap: 'external',
      sourcesContent: false,
      logLevel: 'silent',
      tsconfigRaw: {},
      define: LOCATIONS,
      banner: {
        js: `const require = process.getBuiltinModule('module').createRequire(${JSON.stringify(file)});`,
      },
      plugins: [mergedExports, packagesByUrl, ownerFiles(files)],
    })
    .catch((thrown: unknown) => {
      if (!isBuildFailure(thrown)) throw thrown;
      throw new SiteError(
        thrown.errors.map((message) => ({
          ...fromEsbuild(message, absWorkingDir),
          ...(!message.location && { file }),
        })),
      );
    });

  const readOutput = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const script = `ssg-module-${digest(file)}.js`;
  registerModule(script, file, readOutput('.map'));
  const code = `${readOutput('.js')}\n// Run ${runs++}\n//# sourceURL=${script}`;
  const url = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  try {
    return await withDeadline(runModule(url));
  } catch (thrown) {
    const reason = summarizeError(thrown).replace(/data:text\S+/g, 'the file');
    fail(locateInModules(thrown) ?? { file }, `Running the file failed: ${reason}`);
  }
}
