/** The loaders of the rules that plugins give webpack. */
import type { Plugin } from 'esbuild';
import memoize from 'lodash-es/memoize.js';
import type { Bundling } from '../../../../ssg/src/bundle/esbuild.ts';
import { type Diagnostic, summarizeError } from '../../../../ssg/src/diagnostic.ts';
import { asList, type Unchecked } from '../../config/conversion.ts';
import { toFilter } from './filter.ts';
import { addLoaded, type LoaderSite, runLoaders } from './run-loaders.ts';

export interface LoaderRule {
  rule: Unchecked & { test: RegExp };
  /** Gives the report's line for a loader that has failed. */
  describeFailure(file: string, reason: string): Diagnostic;
}

interface Given extends LoaderSite {
  bundler: { loaderRules: LoaderRule[] };
}

/** ssg compiles these itself, and a loader of them would count on the rest of webpack's rules. */
const COMPILED = ['js', 'jsx', 'ts', 'tsx', 'md', 'mdx', 'css', 'scss', 'less', 'svg', 'json'];

/** Whether `matches` can tell which files a rule includes and excludes. */
export const hasPlainLimits = ({ include, exclude }: Unchecked): boolean =>
  [include, exclude].flatMap(asList).every((one) => typeof one === 'string' || one instanceof RegExp);

export function isRunnable(rule: Unchecked): rule is LoaderRule['rule'] {
  const { test, use, loader, options, include, exclude, issuer, type = 'javascript/auto', ...others } = rule;
  return (
    test instanceof RegExp &&
    !COMPILED.some((ending) => test.test(`/a.${ending}`) || test.test(`/a.module.${ending}`)) &&
    type === 'javascript/auto' &&
    Object.keys(others).length === 0 &&
    typeof use !== 'function' &&
    hasPlainLimits(rule)
  );
}

export function matches({ test, include, exclude }: LoaderRule['rule'], file: string): boolean {
  const holds = (one: unknown): boolean => (one instanceof RegExp ? one.test(file) : file.startsWith(String(one)));
  return test.test(file) && (!include || asList(include).some(holds)) && !asList(exclude).some(holds);
}

/** Each file is loaded once, for both bundles. After a failure, it is loaded as if there were no rule. */
export function webpackLoaders(given: Given): (bundling: Bundling) => Plugin {
  const rules = given.bundler.loaderRules.map((one) => ({
    ...one,
    load: memoize((file: string) => runLoaders(given, asList(one.rule.use ?? one.rule), file)),
  }));
  const failed = new Set<unknown>();
  return (bundling) => ({
    name: 'webpack-loaders',
    setup(build) {
      for (const { rule, load, describeFailure } of rules) {
        build.onLoad({ filter: toFilter(rule.test), namespace: 'file' }, async ({ path }) => {
          if (!matches(rule, path)) return undefined;
          try {
            return addLoaded(await load(path), bundling);
          } catch (thrown) {
            if (!failed.has(rule)) bundling.warnings?.push(describeFailure(path, summarizeError(thrown)));
            failed.add(rule);
            return undefined;
          }
        });
      }
    },
  });
}
