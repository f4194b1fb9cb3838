/** The third phase: the owner's code, as a script for the threads and files for the browser. */

import { isDeepStrictEqual } from 'node:util';
import { isCopy, type OutputFile, type OutputFiles } from '../bundle/assets.ts';
import { RUNTIME } from '../bundle/entry-names.ts';
import { bundleIslands, type Islands, type Modules } from '../bundle/islands.ts';
import { withRuntime } from '../bundle/theme.ts';
import type { LateValues } from '../cache/late.ts';
import { unwrapDiagnostics } from '../diagnostic.ts';
import { listFeeds } from '../files/feeds.ts';
import { digest } from '../hash.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Context } from '../jobs/messages.ts';
import { type Findings, mergeFindings } from '../links/linker.ts';
import { compareText } from '../order.ts';
import type { Dressing } from '../render/plan.ts';
import { listBareFiles, viewFrame } from '../view/frame.ts';
import { type CompiledRoute, findDescription } from './compile.ts';
import { compileImported } from './imported.ts';
import type { Project } from './read.ts';
import type { SiteTheme } from './theme.ts';

export interface OwnerCode extends Islands {
  /** The digest of the script for the threads. */
  digest: string;
}

/** The theme around one state of the site. */
export interface Shell {
  frame: NonNullable<Context['frame']>;
  late: LateValues;
  files: OutputFiles;
  theme: SiteTheme;
  /** The text of the stylesheets that every page has. */
  listStylesheets(): string[];
  /** Gives a page the data that the owner's code asks for. Absent without such code. */
  supplyData?: ReturnType<NonNullable<SiteTheme['createDataSupply']>>;
  /** What a kept theme has in place of `supplyData`. */
  dressing?: Dressing;
}

const readStylesheet = (file: OutputFile = ''): string => (isCopy(file) ? '' : Buffer.from(file).toString());

/** `extraHead` is added to every page's head. */
export function prepareShell(jobs: Jobs, project: Project, stock: SiteTheme, code?: OwnerCode, extraHead = ''): Shell {
  const { config, targets, menus } = project;
  const { urls, table } = targets;
  const runtime = code?.entries.get(RUNTIME);
  const theme = runtime ? withRuntime(stock, runtime) : stock;
  const feeds = table.blogs
    .flatMap((blog) => listFeeds(config, blog))
    .map(({ type, title, path }) => ({ type, title, href: urls.file(path) }));
  const { frame, late } = viewFrame(config, urls, menus, theme, feeds);
  frame.head.extra += extraHead;
  frame.bareFiles = listBareFiles(config, targets);
  const dressing = code && project.plan?.dress(code);
  const json = JSON.stringify({ ...frame, shared: dressing?.shared });
  return {
    frame: { id: digest(json + (runtime?.path ?? ''), 32), json, siteDir: config.siteDir, configFile: config.file },
    late,
    files: dressing?.files ?? theme.files,
    theme: stock,
    dressing,
    listStylesheets: () => theme.styles.map((path) => readStylesheet(theme.files.get(path) ?? code?.files.get(path))),
    supplyData: code && stock.createDataSupply?.(project, code, (doc) => findDescription(jobs, config, doc)),
  };
}

/** Locales share a page's module while its code is the same. `compiledRoutes` are in the order of the locales. */
function nameModules(compiledRoutes: CompiledRoute[], areNamedByCode: boolean): Map<string, Modules> {
  const pages = new Map<string, Modules>();
  for (const article of compiledRoutes
    .flatMap(({ articles }) => articles)
    .filter(({ modules }) => modules.length > 0)) {
    if (areNamedByCode && pages.has(article.bundleName)) continue;
    while (!isDeepStrictEqual(pages.get(article.bundleName) ?? article.modules, article.modules)) {
      article.bundleName = `page${digest(article.bundleName, 8)}`;
    }
    pages.set(article.bundleName, article.modules);
  }
  return new Map([...pages].sort(([a], [b]) => compareText(a, b)));
}

/** One bundle for all of these routes and the owner's theme components, so that a module's state exists once. */
export async function bundleRoutes(
  jobs: Jobs,
  projects: Project[],
  theme: SiteTheme,
  compiledRoutes: CompiledRoute[],
): Promise<{ code?: OwnerCode; findings: Findings }> {
  const plan = projects[0]?.plan;
  const pages = nameModules(compiledRoutes, plan !== undefined);
  if (pages.size === 0 && !theme.runtime && !plan) return { findings: mergeFindings([]) };
  const found: Partial<Findings>[] = [];
  try {
    const islands = await (plan?.bundle ?? bundleIslands)({
      config: theme.sources,
      runtime: theme.runtime,
      pages,
      layers: projects.flatMap(({ config }) => config.layers),
      async loadMarkdown(file) {
        const { modules, findings } = await compileImported(jobs, projects, file);
        found.push(findings);
        return modules;
      },
    });
    return {
      code: { ...islands, digest: digest(islands.server.code + islands.server.map, 32) },
      findings: mergeFindings([...found, { files: islands.files, diagnostics: islands.diagnostics }]),
    };
  } catch (thrown) {
    return { findings: mergeFindings([...found, { diagnostics: unwrapDiagnostics(thrown) }]) };
  }
}
