/** Where the paths and packages that Docusaurus sites import are found. */
import { existsSync } from 'node:fs';
import type { OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import escapeRegExp from 'lodash-es/escapeRegExp.js';
import memoize from 'lodash-es/memoize.js';
import type { Config } from '../config/types.ts';
import { packageDir } from '../generator.ts';

/** Docusaurus brings these packages along, so sites use them without having installed them. */
const PROVIDED = /^(clsx|mermaid)$/;

async function fromSiteOrUs(
  build: PluginBuild,
  { path, kind }: OnResolveArgs,
  siteDir: string,
): Promise<OnResolveResult> {
  for (const resolveDir of [siteDir, packageDir]) {
    const found = await build.resolve(path, { kind, resolveDir, pluginData: PROVIDED });
    if (found.errors.length === 0) return { path: found.path };
  }
  return { errors: [{ text: `The package "${path}" is not installed. Run "npm install ${path}" in the site` }] };
}

/** esbuild's resolver reads all folders on the way anew for each call from a plugin, so equal imports share one. */
const identifyImport = ({ path, kind }: OnResolveArgs): string => `${kind} ${path}`;

export const providedPackages = (siteDir: string): Plugin => ({
  name: 'provided-packages',
  setup(build) {
    const find = memoize((args: OnResolveArgs) => fromSiteOrUs(build, args, siteDir), identifyImport);
    build.onResolve({ filter: PROVIDED }, (args) => {
      const isResolved = args.pluginData === PROVIDED || build.initialOptions.external?.includes(args.path);
      return isResolved ? undefined : find(args);
    });
  },
});

const ALIASED = Symbol();

/** The plugins' aliases and constants. */
function applyAdditions(build: PluginBuild, { aliases, define }: Config['added']): void {
  build.initialOptions.define = { ...define, ...build.initialOptions.define };
  for (const [name, target] of Object.entries(aliases)) {
    const start = escapeRegExp(name.replace(/\$$/, ''));
    const filter = new RegExp(`^${start}${name.endsWith('$') ? '$' : '(/|$)'}`);
    build.onResolve({ filter }, ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData === ALIASED) return undefined;
      return build.resolve(
        path.replace(filter, (_, slash) => target + (slash === '/' ? slash : '')),
        { kind, resolveDir, pluginData: ALIASED },
      );
    });
  }
}

export function aliases(
  config: Pick<Config, 'siteDir' | 'staticDirectories'> & Partial<Pick<Config, 'added'>>,
): Plugin {
  const { siteDir, staticDirectories, added } = config;
  return {
    name: 'aliases',
    setup(build) {
      if (added) applyAdditions(build, added);
      const findInSite = memoize(async ({ path, kind }: OnResolveArgs): Promise<OnResolveResult> => {
        // As in Docusaurus, an absolute path starts at a static folder or at the site folder.
        for (const resolveDir of path.startsWith('/') ? [...staticDirectories, siteDir] : [siteDir]) {
          const found = await build.resolve(`.${path.replace(/^@site/, '')}`, { kind, resolveDir });
          if (found.errors.length === 0) return found;
        }
        return { errors: [{ text: `Could not resolve "${path}"` }] };
      }, identifyImport);
      build.onResolve({ filter: /^(@site)?\// }, (args) => {
        const { path, kind, pluginData } = args;
        const isOnDisk = path.startsWith('/') && (pluginData === ALIASED || existsSync(path));
        return kind === 'entry-point' || kind === 'url-token' || isOnDisk ? undefined : findInSite(args);
      });
    },
  };
}
