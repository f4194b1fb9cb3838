/** What follows from the config alone: the theme's stack and files, and the form that articles take for it. */

import { join } from 'node:path';
import memoize from 'lodash-es/memoize.js';
import { standalone } from '../../../docusaurus/src/index.ts';
import { BASE_LAYERS, type BaseComponent, baseModules, listBaseComponents, TABLES } from '../bundle/base-theme.ts';
import { RUNTIME, WHOLE } from '../bundle/entry-names.ts';
import type { BundleConfig } from '../bundle/esbuild.ts';
import type { Islands, Runtime } from '../bundle/islands.ts';
import { BUILD_TIME_ONLY, checkComponents, layerComponents } from '../bundle/single-components.ts';
import { talkativeReact } from '../bundle/talkative-react.ts';
import { bundleTheme, type ThemeBundle } from '../bundle/theme.ts';
import { findInLayer, listCandidates, type ThemeLayer, themeStack } from '../bundle/theme-stack.ts';
import type { Config } from '../config/types.ts';
import type { Diagnostic } from '../diagnostic.ts';
import { themeDir } from '../generator.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { ArticleForm } from '../markdown/article.ts';

export interface SiteTheme extends ThemeBundle {
  sources: BundleConfig;
  form: ArticleForm;
  /** Set when the owner's code is in the runtime. All of their code is then one bundle. */
  runtime?: Runtime;
  /** Whether the site replaces something that every article may hold, so that no page can stay static. */
  areAllWhole: boolean;
  /** The files whose coming or going changes the stack. */
  candidates: string[];
  /** Names what the owner wrote for the theme to no effect. `code` is the bundle of all pages, if they have one. */
  reportUnused(code?: Islands): Diagnostic[];
  createDataSupply?: typeof standalone.createDataSupply;
}

function printRuntime(clientModules: string[]): string {
  const quote = (file: string): string => JSON.stringify(join(themeDir, 'client', file));
  const imports = clientModules.map((path, index) => `import * as module${index} from ${JSON.stringify(path)};`);
  const following = `import { followRoutes } from ${quote('client-modules.ts')};
    followRoutes([${clientModules.map((_, index) => `module${index}`)}]);`;
  return `${imports.join('')} import ${quote('main.tsx')}; ${imports.length > 0 ? following : ''}`;
}

function listReplaced(folders: ThemeLayer[], components: Config['components']): BaseComponent[] {
  const isInConfig = (name: string): boolean => name in components && !BUILD_TIME_ONLY.includes(name);
  return listBaseComponents().filter(
    ({ name }) => isInConfig(name) || folders.some((layer) => findInLayer(layer, name)),
  );
}

/** A kept theme's stack and files follow from its plugins, so its `Plan` has them. */
const describeKept = (config: Config): SiteTheme => ({
  ...{ script: '', preloads: [], styles: [], componentStylesAt: 0, apiStyles: [], ownerFiles: [], diagnostics: [] },
  blockStyles: [],
  files: new Map(),
  sources: config,
  form: 'mdx',
  areAllWhole: true,
  candidates: [],
  reportUnused: () => [],
});

async function prepareTheme(localized: Config, isForDev: boolean): Promise<SiteTheme> {
  const config = { ...localized, baseUrl: localized.rootUrl };
  if (config.keptTheme) return describeKept(config);
  const { components, clientModules, themeDirectory, added } = config;
  checkComponents(config);
  const stock = [...BASE_LAYERS, standalone.layer];
  const given: ThemeLayer[] = added.themeDirectories.map((folder) => ({ folder }));
  if (themeDirectory) given.push({ folder: themeDirectory, isSite: true });
  const [bundle, { value: folders, diagnostics }] = await Promise.all([
    bundleTheme(config, standalone.printCss(config), isForDev),
    standalone.skipUnfit(stock, given, config.siteDir),
  ]);

  const replaced = listReplaced(folders, components);
  const hasTrees = replaced.some(({ region }) => region !== 'frame');
  const singles = layerComponents(components, hasTrees);
  const layers = [...stock, ...folders].toSpliced(stock.length + added.themeDirectories.length, 0, singles.layer);
  const runtime: Runtime = {
    server: join(themeDir, 'server.tsx'),
    browser: {
      [RUNTIME]: printRuntime(clientModules),
      ...(hasTrees && { [WHOLE]: `export * from ${JSON.stringify(join(themeDir, 'whole/main.tsx'))};` }),
    },
  };
  return {
    ...bundle,
    sources: {
      ...config,
      resolvers: [
        baseModules(layers, hasTrees),
        singles.plugin,
        themeStack(layers),
        standalone.modules,
        ...(isForDev ? [talkativeReact] : []),
      ],
    },
    form: hasTrees ? 'tree' : 'html',
    runtime: replaced.length + Object.keys(components).length + clientModules.length > 0 ? runtime : undefined,
    // A page is whole for a table only if it uses an entry that the table changes.
    areAllWhole: replaced.some(({ name, region }) => region === 'article' && !TABLES.includes(name)),
    candidates: given.flatMap(({ folder = '' }) =>
      listBaseComponents().flatMap(({ name }) => listCandidates(folder, name)),
    ),
    reportUnused: (code) => [
      ...(themeDirectory ? standalone.reportUnusedFiles(themeDirectory, code?.importers) : []),
      ...(code ? standalone.reportProviders(code) : []),
    ],
    createDataSupply: standalone.createDataSupply,
    diagnostics: [...bundle.diagnostics, ...diagnostics],
  };
}

/** A key that is equal for locales that can share one bundle of the owner's code. */
export const identifyCode = ({ rootUrl, locale, clientModules, added }: Config): string =>
  JSON.stringify([
    rootUrl,
    locale.isApart && locale.name,
    clientModules,
    added.aliases,
    added.define,
    added.themeDirectories,
  ]);

/** Gives a function that prepares one theme for all locales whose scripts and styles are the same. */
export const shareThemes = (isForDev = false): ((config: Config) => Promise<SiteTheme>) =>
  memoize(
    (config: Config) => prepareTheme(config, isForDev),
    (config) =>
      JSON.stringify([identifyCode(config), config.customCss, config.prism, config.infima && config.locale.direction]),
  );

/** The jobs, with every article compiled to the theme's form. */
export const inFormOf = (jobs: Jobs, { form }: Pick<SiteTheme, 'form'>): Jobs => ({
  ...jobs,
  compile: (request, config) => jobs.compile({ form, ...request }, config),
});
