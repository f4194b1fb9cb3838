/** What the names that Docusaurus sites import stand for. */
import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { OnResolveArgs, OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import type { Config } from '../config/load.ts';
import { choices } from '../diagnostic.ts';
import { packageDir, themeDir } from '../generator.ts';

const docusaurusModulesDir: string = join(packageDir, 'packages/docusaurus/src/modules');

function modulesIn(folder: string): Map<string, string> {
  const files = readdirSync(folder).filter((file) => file.endsWith('.tsx'));
  return new Map(files.sort().map((file) => [parse(file).name, join(folder, file)]));
}

export const replaceableComponents = (): string[] => [...modulesIn(join(themeDir, 'replaceable')).keys()];

/** Docusaurus brings these along, so sites use them without having installed them. */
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

export function aliases(config: Pick<Config, 'siteDir' | 'staticDirectories' | 'components'>): Plugin {
  const { siteDir, staticDirectories, components } = config;
  const compat = modulesIn(docusaurusModulesDir);
  const originals = new Map([...modulesIn(join(themeDir, 'prose')), ...modulesIn(join(themeDir, 'replaceable'))]);
  const byScope: Record<string, Map<string, string>> = {
    theme: new Map([...originals, ...Object.entries(components)]),
    'theme-original': originals,
    docusaurus: compat,
  };

  return {
    name: 'aliases',
    setup(build) {
      build.onResolve({ filter: /^@(theme|theme-original|docusaurus)\// }, ({ path }) => {
        const [, scope = '', name = ''] = /^@([^/]+)\/(.*)/.exec(path) ?? [];
        const modules = byScope[scope] ?? compat;
        const file = modules.get(name);
        if (file) return { path: file };
        return {
          errors: [{ text: `ssg has no "${path}"`, detail: choices(name, `in @${scope}`, [...modules.keys()]) }],
        };
      });
      build.onResolve({ filter: /^(@site)?\// }, async ({ path, kind }) => {
        const isAbsolute = path.startsWith('/');
        if (kind === 'entry-point' || kind === 'url-token' || (isAbsolute && existsSync(path))) return undefined;
        // As in Docusaurus, an absolute path starts at a static folder or at the site folder.
        for (const resolveDir of isAbsolute ? [...staticDirectories, siteDir] : [siteDir]) {
          const found = await build.resolve(`.${path.replace(/^@site/, '')}`, { kind, resolveDir });
          if (found.errors.length === 0) return found;
        }
        return { errors: [{ text: `Could not resolve "${path}"` }] };
      });
      build.onResolve({ filter: PROVIDED }, (args) => {
        const isSettled = args.pluginData === PROVIDED || build.initialOptions.external?.includes(args.path);
        return isSettled ? undefined : fromSiteOrUs(build, args, siteDir);
      });
    },
  };
}
