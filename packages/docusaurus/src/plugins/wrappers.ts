/** A site may wrap a content plugin in one of its own. The options that reach the inner one are what ssg needs. */
import { asDraft, type Draft } from '../config/conversion.ts';
import { type BuiltIn, findBuiltIn } from '../config/plugins.ts';

/** Ends a wrapper's `loadContent` where it asks for Docusaurus's own content, which does not exist here. */
export class NoInnerContent extends Error {}

export interface InnerPlugins {
  /** The exports of such a package, or nothing for any other. */
  substitute(name: string): Record<string, unknown> | undefined;
  /** How often one of the packages has been imported. */
  imports: number;
  /** The calls that have not been taken yet. */
  calls: { kind: BuiltIn; options: Draft }[];
  /** A wrapper that still has one of these has not changed that hook. */
  hooks: Draft;
}

export function createInnerPlugins(): InnerPlugins {
  const nothing = (): void => {};
  const inner: InnerPlugins = {
    imports: 0,
    calls: [],
    hooks: {
      loadContent() {
        throw new NoInnerContent();
      },
      contentLoaded: nothing,
      postBuild: nothing,
      configureWebpack: () => ({}),
      injectHtmlTags: () => ({}),
      getPathsToWatch: () => [],
      getClientModules: () => [],
    },
    substitute(name) {
      const kind = findBuiltIn(name);
      if (!kind) return undefined;
      inner.imports++;
      return {
        default(_context: unknown, options: unknown) {
          inner.calls.push({ kind, options: asDraft(options) });
          return { name: name.replace('@docusaurus/', 'docusaurus-'), ...inner.hooks };
        },
        validateOptions: ({ options }: Draft) => options,
      };
    },
  };
  return inner;
}
