/** From the plugins' routes to the pages that the build makes. */
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import memoize from 'lodash-es/memoize.js';
import type { Islands } from '../../../ssg/src/bundle/islands.ts';
import type { KeptTheme } from '../../../ssg/src/config/kept-theme.ts';
import { digest } from '../../../ssg/src/hash.ts';
import { createLinker } from '../../../ssg/src/links/linker.ts';
import type { MarkdownPage } from '../../../ssg/src/model/types.ts';
import type { Plan, PlannedText, PlanRequest } from '../../../ssg/src/render/plan.ts';
import { asList } from '../config/conversion.ts';
import { findModule } from '../config/resolve.ts';
import { type Branch, findRoutePath, listBranches } from './branches.ts';
import { findBabel } from './bundle/babel.ts';
import { bundleKept, type Sources } from './bundle/bundle.ts';
import { withOwnEsbuild } from './bundle/own-esbuild.ts';
import { readBundlerHooks } from './bundle/webpack.ts';
import { printChoiceCarrier } from './choices/carry.ts';
import { printBadgeStyles } from './content/badges.ts';
import { type Model, nameSource } from './content/model.ts';
import { dress, type Page, type Planned } from './dress.ts';
import { callHook } from './hooks.ts';
import { createNamer, listModules, type Named } from './levels.ts';
import { listReferenceRoutes } from './reference/routes.ts';
import { followVersions } from './reference/versions.ts';
import { addSearch } from './search/layer.ts';
import { collectTags } from './tags.ts';
import { collectPaths, findLifecycle } from './theme.ts';
import type { RouteConfig } from './types.ts';

const NOT_FOUND: RouteConfig = { path: '*', component: '@theme/NotFound', plugin: { name: 'native', id: 'default' } };

function listFolders(top: string): string[] {
  const entries = existsSync(top) ? readdirSync(top, { recursive: true, withFileTypes: true }) : [];
  return [top, ...entries.filter((entry) => entry.isDirectory()).map(({ parentPath, name }) => join(parentPath, name))];
}

/** Of two routes with one address, the page is the one that ssg's own table has there. */
function choosePages(branches: Branch[], name: (module: unknown) => Named, model: Model): Map<string, Page> {
  const { targets } = model;
  const pages = new Map<string, Page>();
  for (const branch of branches) {
    const route = findRoutePath(branch);
    if (!route) continue;
    const { place } = targets.table.routes.get(route) ?? {};
    const own = place?.file && nameSource(targets, place.file);
    const named = branch.routes.flatMap(listModules).map(name);
    const texts = named
      .filter((one) => one.kind === 'article')
      .sort((a, b) => Number(b.source === own) - Number(a.source === own));
    if (!pages.has(route) || texts[0]?.source === own || branch.leaf.component === own)
      pages.set(route, { branch, texts });
  }
  return pages;
}

export async function planKeptSite(theme: KeptTheme, request: PlanRequest): Promise<Plan> {
  const lifecycle = findLifecycle(theme);
  const { context, plugins, conversion, installation } = lifecycle;
  const model: Model = {
    ...request,
    installation,
    linker: createLinker(request.targets),
    pages: new Map(),
    metadata: new Map(),
    images: new Map(),
  };
  const { routes, globalData, diagnostics } = await lifecycle.finish(model);

  const name = createNamer(context, model);
  const branches = listBranches([...listReferenceRoutes(request.targets), ...routes], context.baseUrl);
  const pages = choosePages(branches, name, model);
  const notFound: Branch = { routes: [NOT_FOUND], leaf: NOT_FOUND };
  // A page that is only reached through a pattern has no HTML to bring its articles along.
  const hasNoText = ({ routes: own }: Branch): boolean =>
    own.flatMap(listModules).every((one) => name(one).kind !== 'article');
  const patterns = [
    ...branches.filter((branch) => (!branch.path || !branch.leaf.exact) && hasNoText(branch)),
    notFound,
  ];
  const used = new Set(
    [...[...pages.values()].map(({ branch }) => branch), ...patterns].flatMap((branch) => branch.routes),
  );
  const scripts = [...used]
    .flatMap(listModules)
    .map(name)
    .flatMap((one) => (one.kind === 'script' ? one.specifier : []));

  const locate = (path: string): string => findModule(resolve(context.siteDir, path), conversion.file) ?? path;
  const bundler = await readBundlerHooks(lifecycle);
  const { config } = request.targets;
  const themeDirs = await collectPaths(lifecycle, 'getThemePath');
  const search = addSearch(config, themeDirs, installation);
  const versioned = followVersions(request.targets);
  const sources: Sources = {
    ...{ installation, context, bundler },
    themeDirs: [...themeDirs, ...[search, versioned].flatMap((added) => added?.themeDir ?? [])],
    clientModules: [
      ...(await collectPaths(lifecycle, 'getClientModules')),
      ...asList(context.siteConfig.clientModules).map(String),
    ].map(locate),
    scripts: [...new Set(scripts)],
    svgr: lifecycle.sorted.svgr,
    babel: findBabel(installation, conversion),
  };
  const defaults = await Promise.all(
    plugins.map((plugin) => callHook(plugin, 'getDefaultCodeTranslationMessages', conversion)),
  );
  const versions = plugins.map(({ hooks = {} }) => [hooks.name, hooks.version]);
  const tags = await collectTags(lifecycle);
  const planned: Planned = {
    ...{ model, context, name, pages, patterns, routes },
    globalData: { ...globalData, ...versioned?.globalData },
    tags: { ...tags, headTags: tags.headTags + printBadgeStyles(request.targets) },
    search: search?.settings,
    choiceCarrier: printChoiceCarrier(context, installation, config.rootUrl),
    codeTranslations: Object.assign({}, ...defaults, context.codeTranslations),
    siteMetadata: {
      docusaurusVersion: installation.version,
      siteVersion: context.siteVersion,
      pluginVersions: Object.fromEntries(versions),
    },
  };
  const { codeTranslations, siteMetadata } = planned;
  const routesPaths = [`${context.baseUrl}404.html`, ...branches.map(({ leaf }) => leaf.path)];
  lifecycle.props = { routes, routesPaths, ...tags, codeTranslations, siteMetadata };

  const toText = ({ source, isExcerpt }: Page['texts'][number]): PlannedText => ({
    page: model.pages.get(source) as MarkdownPage,
    isExcerpt,
  });
  model.linker.findings.diagnostics.push(...diagnostics, ...bundler.diagnostics);
  const dressOnce = memoize((code: Islands) => dress(planned, code));
  dressOnce.cache = new WeakMap();
  return {
    paths: [...pages].map(([route, { branch }]) => [route, branch.path ?? route]),
    texts: new Map([...pages].map(([route, { texts }]) => [route, texts.map(toText)])),
    findings: model.linker.findings,
    hasSearch: search !== undefined,
    codeKey: digest(JSON.stringify([sources.themeDirs, sources.clientModules, sources.scripts])),
    listFolders: () => listFolders(join(context.siteDir, 'src/theme')),
    bundle: (given) =>
      withOwnEsbuild((esbuild) => bundleKept(sources, { ...given, config: { ...given.config, esbuild } })),
    dress: dressOnce,
  };
}
