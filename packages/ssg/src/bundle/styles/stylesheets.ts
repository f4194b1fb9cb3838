/** The way of a site's stylesheets into esbuild: through Sass, then PostCSS. */

import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import memoize from 'lodash-es/memoize.js';
import type { Diagnostic } from '../../diagnostic.ts';
import { packageDir } from '../../generator.ts';
import { isInside } from '../../input/paths.ts';
import { readText } from '../../input/text.ts';
import { lowerDraftSyntax } from './draft-syntax.ts';
import { loadPostcss, type PostcssConfig } from './postcss.ts';
import { compileSass, type SassConfig } from './sass.ts';

export const STYLESHEET = /\.(css|s[ac]ss)$/;

export type ReadCss = (file: string) => Promise<string>;

/** Compiles each file once, and adds what it was made from to `inputs`. */
export function createCssReader(
  config: PostcssConfig & SassConfig,
  inputs: Set<string>,
  warnings: Diagnostic[] = [],
): ReadCss {
  let postcss: ReturnType<typeof loadPostcss> | undefined;

  async function compile(file: string): Promise<string> {
    inputs.add(file);
    const text = readText(file);
    const plain = file.endsWith('.css') ? { css: text, inputs: [] } : await compileSass(text, file, config, warnings);
    postcss ??= loadPostcss(config, inputs);
    const processed = await (await postcss)?.(plain.css, file);
    for (const input of [...plain.inputs, ...(processed?.inputs ?? [])]) inputs.add(input);
    return lowerDraftSyntax((processed ?? plain).css);
  }

  return memoize(compile);
}

export function stylesheets(readCss: ReadCss): Plugin {
  return {
    name: 'stylesheets',
    setup(build) {
      // Webpack's mark for a package.
      build.onResolve({ filter: /^~[@\w]/ }, async ({ path, kind, resolveDir }) => {
        const found = await build.resolve(path.slice(1), { kind, resolveDir });
        return found.errors.length > 0 ? undefined : found;
      });
      build.onLoad({ filter: STYLESHEET, namespace: 'file' }, async ({ path }) =>
        isInside(path, join(packageDir, 'packages')) ? undefined : { contents: await readCss(path), loader: 'css' },
      );
    },
  };
}
