/** Faster forms of the few lines in a theme's packages that take much of a page's time. Other versions stay as they are. */
import { join } from 'node:path';
import type { Plugin } from 'esbuild';
import { readText } from '../../../../ssg/src/input/text.ts';
import { RUNTIME_DIR } from './generated.ts';

/** For each file, expressions and their replacements. */
const SPOTS: { filter: RegExp; changes: [RegExp, string][] }[] = [
  // The library that colours code spreads objects by their descriptors, for each token.
  {
    filter: /prism-react-renderer.dist.index\.mjs$/,
    changes: [[/^var (__spreadProps|__spreadValues) = /gm, 'var $1 = Object.assign, $1Slowly = ']],
  },
  // Each page compares its address with every item of the sidebar, several times over.
  {
    filter: /plugin-content-docs.lib.client.docsUtils\.js$/,
    changes: [
      [
        /const containsActiveSidebarItem = \(items, activePath\) => (?=items\.some\()/,
        '$&shortcuts.mayHavePath(items, activePath) && ',
      ],
      [
        /(?<=isSamePath\(item\.href, pathname\) \|\| )extract\(item\.items\)/,
        '(shortcuts.mayHavePath(item.items, pathname) && $&)',
      ],
    ],
  },
  // Several of a page's components each match its address against every doc of the version.
  {
    filter: /plugin-content-docs.lib.client.docsClientUtils\.js$/,
    changes: [
      [
        /activeVersion\?\.docs(?=\.find\(\(doc\) => !!matchPath\(pathname, \{\s*path: doc\.path,\s*exact: true,)/,
        'shortcuts.listCandidates($&, pathname)?',
      ],
    ],
  },
  // Making a format for dates takes far longer than using it.
  {
    filter: /theme-common.lib.utils.IntlUtils\.js$/,
    changes: [[/new Intl\.DateTimeFormat(?=\()/, 'shortcuts.findDateFormat']],
  },
  // Each `<Head>` of a page works out the whole head anew.
  {
    filter: /react-helmet-async.lib.index\.module\.js$/,
    changes: [[/(?<=\.helmetInstances\.add\(this\),)this\.emitChange\(\)/, 'shortcuts.deferHead(this)']],
  },
];

const IMPORT = `\nimport * as shortcuts from ${JSON.stringify(join(RUNTIME_DIR, 'shortcuts.ts'))};`;

export const hotSpots: Plugin = {
  name: 'hot-spots',
  setup(build) {
    for (const { filter, changes } of SPOTS) {
      build.onLoad({ filter }, ({ path }) => ({
        contents: changes.reduce((code, [slow, fast]) => code.replace(slow, fast), readText(path)) + IMPORT,
      }));
    }
  },
};
