import type { Plugin } from 'esbuild';
import { themeDir } from '../../generator.ts';
import { isInside } from '../../input/paths.ts';
import { readText } from '../../input/text.ts';

const BRACKETED = String.raw`\((?:[^()]|\([^()]*\))*\)`;
const CALL = new RegExp(String.raw`(?<![\w.])classes\(((?:[^(),]|${BRACKETED})*),(?:[^()]|${BRACKETED})*\)`, 'g');

/**
 * Keeps Docusaurus's class names out of the script of sites without `infima`: each `classes(own, …)` of the theme
 * becomes its first argument. A call that the pattern misses gives the same classes at run time.
 */
export const withoutInfima: Plugin = {
  name: 'without-infima',
  setup(build) {
    build.onLoad({ filter: /\.tsx$/, namespace: 'file' }, ({ path }) => {
      if (!isInside(path, themeDir)) return undefined;
      const code = readText(path).replace(CALL, '($1 || undefined)');
      const pruned = code.replaceAll('const classes = useClasses();', '');
      const contents = /\bclasses\b/.test(pruned) ? code : pruned;
      return { contents, loader: 'tsx' };
    });
  },
};
