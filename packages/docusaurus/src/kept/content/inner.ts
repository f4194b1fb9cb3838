/**
 * What takes the place of Docusaurus's three content plugins, for a config and for any package that imports one.
 * They give what ssg has read, in Docusaurus's shapes, so that wrappers and other plugins can work on it.
 */
import { createRequire, Module } from 'node:module';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import omitBy from 'lodash-es/omitBy.js';
import { asRecord, type Unchecked } from '../../config/conversion.ts';
import { findModule } from '../../config/resolve.ts';
import type { Installation } from '../installation.ts';
import type { Actions, Context } from '../types.ts';
import { describeBlog } from './blog.ts';
import { addBlogRoutes } from './blog-routes.ts';
import { describeDocs } from './docs.ts';
import { addDocsRoutes } from './docs-routes.ts';
import { finishFeeds, hasOwnFeeds, listFeedTags } from './feeds.ts';
import type { Model } from './model.ts';
import { addPageRoutes, describePages } from './pages.ts';

const KINDS = {
  docs: { describe: describeDocs, addRoutes: addDocsRoutes },
  blog: { describe: describeBlog, addRoutes: addBlogRoutes },
  pages: { describe: describePages, addRoutes: addPageRoutes },
};

type Kind = keyof typeof KINDS;

export const isContentKind = (kind: unknown): kind is Kind => Object.hasOwn(KINDS, String(kind));

/** One start of a content plugin. */
export interface InnerCall {
  kind: Kind;
  /** Its options, without those that only repeat a default. */
  written: Unchecked;
  /** Settles when its `loadContent` starts to wait for the site to be read. */
  asked: Promise<undefined>;
}

export interface InnerPlugins {
  /** To put on the context, by which a content plugin finds the site that has started it. */
  mark: object;
  /** Tells of a file that the site's code imports. */
  notice(file: string): void;
  /** How often that was one of the three packages. */
  imports: number;
  /** The calls that have not been taken yet. */
  calls: InnerCall[];
  /** Whether a `postBuild` is a content plugin's, and has nothing to do. */
  isIdle(hook: unknown): boolean;
  give(model: Model): void;
}

type Start = (kind: Kind, context: Context, options: Unchecked, written: Unchecked) => Unchecked;

/** The key of the function that starts a stand-in. It is the same for every copy of ssg in a process, as Node's cache of modules is. */
const START = Symbol.for('ssg.startContentPlugin');

/** A rule for webpack that wrappers may look into, and that has no effect. */
export const CONTENT_LOADER = 'ssg:content';

/** Their options are checked and completed by their own schema, which runs nothing else of the plugin. */
function createPackage(kind: Kind, main: string): Unchecked {
  const validateOptions = (given: Unchecked): Unchecked =>
    createRequire(main)(join(dirname(main), 'options.js')).validateOptions(given);
  const writtenByChecked = new WeakMap<Unchecked, Unchecked>();
  let defaults: Unchecked = {};
  return {
    __esModule: true,
    async default(context: Context & { [START]: Start }, options: Unchecked) {
      const written =
        writtenByChecked.get(options) ?? omitBy(options, (value, key) => isDeepStrictEqual(value, defaults[key]));
      return context[START](kind, context, options, written);
    },
    validateOptions(given: Unchecked) {
      const checked = validateOptions(given);
      defaults = validateOptions({ ...given, options: {} });
      writtenByChecked.set(checked, asRecord(given.options));
      return checked;
    },
  };
}

/** Puts the stand-ins into Node's cache of modules, and gives the main files that they replace. */
function replacePackages({ themeDir }: Installation, configFile: string): Set<string> {
  const { cache } = createRequire(configFile);
  const origins = [configFile, join(themeDir, 'package.json'), findModule('@docusaurus/preset-classic', configFile)];
  const files = new Set<string>();
  for (const kind of Object.keys(KINDS) as Kind[]) {
    for (const main of origins.flatMap(
      (from) => (from && findModule(`@docusaurus/plugin-content-${kind}`, from)) || [],
    )) {
      files.add(main);
      if (!Object.hasOwn(cache[main] ?? {}, START))
        cache[main] = Object.assign(new Module(main), {
          loaded: true,
          exports: createPackage(kind, main),
          [START]: true,
        });
    }
  }
  return files;
}

export function createInnerPlugins(installation: Installation, configFile: string): InnerPlugins {
  const files = replacePackages(installation, configFile);
  const idleHooks = new WeakSet<object>();
  let model: Model | undefined;
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });

  const start: Start = (kind, context, given, written) => {
    const { describe, addRoutes } = KINDS[kind];
    const options = { id: 'default', ...given };
    let ask = (): void => {};
    const asked = new Promise<undefined>((resolve) => {
      ask = () => resolve(undefined);
    });
    inner.calls.push({ kind, written, asked });
    const hooks = {
      async loadContent() {
        ask();
        await opened;
        return describe(model as Model, options);
      },
      contentLoaded: ({ content, actions }: { content: never; actions: Actions }) =>
        addRoutes(content, actions, { options, context, model: model as Model }),
      injectHtmlTags: () => ({ headTags: kind === 'blog' && model ? listFeedTags(model, options) : [] }),
      configureWebpack: () => ({
        resolve: { alias: {} },
        module: { rules: [{ use: [0, 1].map(() => ({ loader: CONTENT_LOADER, options: {} })) }] },
      }),
      // ssg watches and translates the content itself.
      getPathsToWatch: () => [],
      getTranslationFiles: () => [],
      translateContent: ({ content }: Unchecked) => content,
      async postBuild(props: Context) {
        if (kind === 'blog' && model) await finishFeeds(model, options, props);
      },
    };
    if (!hasOwnFeeds(given)) idleHooks.add(hooks.postBuild);
    return { name: `docusaurus-plugin-content-${kind}`, ...hooks };
  };

  const inner: InnerPlugins = {
    mark: { [START]: start },
    imports: 0,
    calls: [],
    notice(file) {
      if (files.has(file)) inner.imports++;
    },
    isIdle: (hook) => idleHooks.has(hook as object),
    give(read) {
      model = read;
      open();
    },
  };
  return inner;
}
