/** Webpack's loaders that make one file a module, such as those for YAML and for ideal-image. They need no webpack. */
import { readFile } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { Plugin } from 'esbuild';
import memoize from 'lodash-es/memoize.js';
import type { Bundling } from '../../../../ssg/src/bundle/esbuild.ts';
import { type Diagnostic, summarizeError } from '../../../../ssg/src/diagnostic.ts';
import { asList, asRecord, type Unchecked } from '../../config/conversion.ts';
import { findModule } from '../../config/resolve.ts';
import type { Installation } from '../installation.ts';
import type { Context } from '../types.ts';
import { toFilter } from './filter.ts';

export interface LoaderRule {
  rule: Unchecked & { test: RegExp };
  /** Gives the report's line for a loader that has failed. */
  describeFailure(file: string, reason: string): Diagnostic;
}

interface Given {
  installation: Installation;
  context: Context;
  bundler: { loaderRules: LoaderRule[] };
}

interface Loaded {
  code: string;
  emitted: Map<string, Uint8Array | string>;
  inputs: string[];
}

type RunLoaders = (options: Unchecked) => Promise<{ result: unknown[]; fileDependencies: string[] }>;

/** ssg compiles these itself, and a loader of them would count on the rest of webpack's rules. */
const COMPILED = ['js', 'jsx', 'ts', 'tsx', 'md', 'mdx', 'css', 'scss', 'less', 'svg', 'json'];

export function isRunnable(rule: Unchecked): rule is LoaderRule['rule'] {
  const { test, use, loader, options, include, exclude, issuer, type = 'javascript/auto', ...others } = rule;
  return (
    test instanceof RegExp &&
    !COMPILED.some((ending) => test.test(`/a.${ending}`) || test.test(`/a.module.${ending}`)) &&
    type === 'javascript/auto' &&
    Object.keys(others).length === 0 &&
    typeof use !== 'function' &&
    [include, exclude].flatMap(asList).every((one) => typeof one === 'string' || one instanceof RegExp)
  );
}

function matches({ test, include, exclude }: LoaderRule['rule'], file: string): boolean {
  const holds = (one: unknown): boolean => (one instanceof RegExp ? one.test(file) : file.startsWith(String(one)));
  return test.test(file) && (!include || asList(include).some(holds)) && !asList(exclude).some(holds);
}

async function runRule({ installation, context }: Given, rule: Unchecked, file: string): Promise<Loaded> {
  // The newest webpack no longer installs this package, so it is ssg's own.
  const { runLoaders } = createRequire(import.meta.url)('loader-runner');
  const loaders = asList(rule.use ?? rule).map((use) => {
    const { loader = use, options = {} } = asRecord(use);
    const found = findModule(String(loader), String(context.siteConfigPath)) ?? installation.resolve(String(loader));
    return { loader: found, options };
  });
  const emitted: Loaded['emitted'] = new Map();
  const { result, fileDependencies } = await (promisify(runLoaders) as RunLoaders)({
    resource: file,
    loaders,
    readResource: readFile,
    context: {
      rootContext: context.siteDir,
      mode: process.env.NODE_ENV,
      emitFile: (name: string, content: Uint8Array | string) => emitted.set(`/${name}`, content),
      getOptions(this: { query: unknown }) {
        return this.query;
      },
    },
  });
  const code = String(result[0]).replaceAll('__webpack_public_path__', JSON.stringify(context.baseUrl));
  return { code, emitted, inputs: fileDependencies };
}

/** Each file is loaded once, for both bundles. After a failure, it is loaded as if there were no rule. */
export function webpackLoaders(given: Given): (bundling: Bundling) => Plugin {
  const rules = given.bundler.loaderRules.map((one) => ({
    ...one,
    load: memoize((file: string) => runRule(given, one.rule, file)),
  }));
  const failed = new Set<unknown>();
  return ({ files, inputs, warnings }) => ({
    name: 'webpack-loaders',
    setup(build) {
      for (const { rule, load, describeFailure } of rules) {
        build.onLoad({ filter: toFilter(rule.test), namespace: 'file' }, async ({ path }) => {
          if (!matches(rule, path)) return undefined;
          try {
            const loaded = await load(path);
            for (const [name, content] of loaded.emitted) files.set(name, content);
            for (const input of loaded.inputs) inputs.add(input);
            return { contents: loaded.code, loader: 'js', resolveDir: dirname(path) };
          } catch (thrown) {
            if (!failed.has(rule)) warnings?.push(describeFailure(path, summarizeError(thrown)));
            failed.add(rule);
            return undefined;
          }
        });
      }
    },
  });
}
