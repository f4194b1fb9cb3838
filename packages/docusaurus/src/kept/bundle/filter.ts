/** How the plugins keep the number of their calls, and of their calls to esbuild's resolver, low. */
import type { OnResolveArgs } from 'esbuild';
import escapeRegExp from 'lodash-es/escapeRegExp.js';
import groupBy from 'lodash-es/groupBy.js';

/** esbuild's filters are Go's expressions, which cannot look ahead or behind. */
export const toFilter = (test: RegExp): RegExp => (/\(\?<?[=!]/.test(test.source) ? /./ : test);

function printOthers(starts: string[]): string {
  const { $: ending, ...byFirst } = groupBy(starts, (start) => start[0]);
  const letters = escapeRegExp(Object.keys(byFirst).join(''));
  const longer = Object.entries(byFirst)
    .filter(([, same]) => same.every((start) => start.length > 1))
    .map(([first, same]) => escapeRegExp(first) + printOthers(same.map((start) => start.slice(1))));
  return `(?:${[...(ending ? [] : ['$']), letters ? `[^${letters}]` : '.', ...longer].join('|')})`;
}

/**
 * A filter for the imports of packages, without those that nearly every module of a theme has. Each import that
 * passes is sent from esbuild's process to this one and back.
 */
export const OTHER_PACKAGE = new RegExp(
  `^${printOthers(['.', '/', 'react$', 'react/', 'clsx$', '@docusaurus/', '@theme/'])}`,
);

/** Equal for imports that find the same file. A package's name means the same in all files of another package. */
export function identifyImport({ path, kind, resolveDir }: OnResolveArgs): string {
  const packageDir = !path.startsWith('.') && /^.*node_modules.(@[^/\\]+.)?[^/\\]+/.exec(resolveDir)?.[0];
  return [path, kind, packageDir || resolveDir].join();
}
