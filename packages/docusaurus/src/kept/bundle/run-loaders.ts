/** Runs webpack's loaders that make one file a module, such as those for YAML and for ideal-image. They need no webpack. */
import { readFile } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { OnLoadResult } from 'esbuild';
import type { Bundling } from '../../../../ssg/src/bundle/esbuild.ts';
import { asRecord, type Unchecked } from '../../config/conversion.ts';
import { findModule } from '../../config/resolve.ts';
import type { Installation } from '../installation.ts';
import type { Context } from '../types.ts';

export interface LoaderSite {
  installation: Installation;
  context: Context;
}

export interface Loaded {
  file: string;
  code: string;
  emitted: Map<string, Uint8Array | string>;
  inputs: string[];
}

type RunLoaders = (options: Unchecked) => Promise<{ result: unknown[]; fileDependencies: string[] }>;

/** Each of `uses` is a loader's name, or has `loader` and `options`. The last one runs first. */
export async function runLoaders(
  { installation, context }: LoaderSite,
  uses: unknown[],
  file: string,
): Promise<Loaded> {
  // The newest webpack no longer installs this package, so it is ssg's own.
  const runner = createRequire(import.meta.url)('loader-runner');
  const loaders = uses.map((use) => {
    const { loader = use, options = {} } = asRecord(use);
    const found = findModule(String(loader), String(context.siteConfigPath)) ?? installation.resolve(String(loader));
    return { loader: found, options };
  });
  const emitted: Loaded['emitted'] = new Map();
  const { result, fileDependencies } = await (promisify(runner.runLoaders) as RunLoaders)({
    resource: file,
    loaders,
    readResource: readFile,
    context: {
      rootContext: context.siteDir,
      mode: process.env.NODE_ENV,
      emitFile: (name: string, content: Uint8Array | string) => emitted.set(`/${name}`, content),
      emitWarning: (warning: unknown) => console.warn(`${file}: ${String(warning)}`),
      getOptions(this: { query: unknown }) {
        return this.query;
      },
    },
  });
  const code = String(result[0]).replaceAll('__webpack_public_path__', JSON.stringify(context.baseUrl));
  return { file, code, emitted, inputs: fileDependencies };
}

/** Notes the files that the loaders read and wrote, and gives their code to esbuild. */
export function addLoaded(loaded: Loaded, { files, inputs }: Bundling): OnLoadResult {
  for (const [name, content] of loaded.emitted) files.set(name, content);
  for (const input of loaded.inputs) inputs.add(input);
  return { contents: loaded.code, loader: 'js', resolveDir: dirname(loaded.file) };
}
