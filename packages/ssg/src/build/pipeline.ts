/** The whole way from a config to a site's files: read, compile, bundle, pages, finish. */

import { type Diagnostic, hasErrors } from '../diagnostic.ts';
import type { BuiltFile } from '../files/joined.ts';
import type { Jobs } from '../jobs/jobs.ts';
import { type Findings, mergeFindings } from '../links/linker.ts';
import { pluginsBySection } from '../markdown/plugins.ts';
import { groupBy } from '../model/group-by.ts';
import type { Route } from '../model/types.ts';
import { enterLocale } from '../site/process.ts';
import { bundleRoutes, prepareShell } from './bundle.ts';
import { type CompiledRoute, compileRoute, hasCode, runMarkdownPlugins } from './compile.ts';
import { finishSite } from './finish.ts';
import { inLanes } from './lanes.ts';
import { type LoadedSite, readLocales } from './locales.ts';
import { type FinishedPage, type PageRecord, renderRoute } from './pages.ts';
import { noticeNewFiles, type Project } from './read.ts';
import { identifyCode, inFormOf, type SiteTheme, shareThemes } from './theme.ts';
import { type Output, openWriter, placeLocale, type Write } from './writer.ts';

export interface Progress {
  onPage?(done: number, total: number): void;
  /** Called when a stage has ended. */
  onStage?(name: string): void;
  /** Called when all files of a locale are written. */
  onWritten?(project: Project, pages: PageRecord[]): void;
}

const measure = (route: Route): number => ('page' in route ? route.page.source.body.length : 0);

/** Gives what is wrong with the pages. `openOutput` gets what was read, and may refuse a folder that holds a source. */
export async function buildSite(
  site: LoadedSite,
  jobs: Jobs,
  openOutput: (projects: Project[]) => Promise<Write>,
  progress: Progress,
): Promise<Diagnostic[]> {
  const prepareTheme = shareThemes();

  // 1. Read.
  const projects = await readLocales(site, jobs, prepareTheme);
  progress.onStage?.('read');
  const write = await openOutput(projects);

  const builds = await Promise.all(
    projects.map(async (project) => ({
      project,
      theme: await prepareTheme(project.config),
      output: placeLocale(project.config, site.locales, write),
    })),
  );
  const diagnostics: Diagnostic[][] = [];
  for (const sharing of groupBy(builds, ({ project }) => identifyCode(project.config)).values()) {
    diagnostics.push(await buildProjects(sharing, jobs, progress));
  }
  return diagnostics.flat();
}

/** Markdown plugins may write files and link to them, so they run on all pages before any link is resolved. */
async function runPluginsFirst(jobs: Jobs, projects: Project[]): Promise<void> {
  const withPlugins = projects.filter(({ config }) => pluginsBySection(config).size > 0);
  for (const { config, targets } of withPlugins) {
    await inLanes([...targets.table.routes.values()], (route) => runMarkdownPlugins(jobs, config, route));
  }
  if (withPlugins.length > 0) projects.forEach(noticeNewFiles);
}

/** One locale to build. */
interface LocaleBuild {
  project: Project;
  theme: SiteTheme;
  output: Output;
}

/** The phases after reading, for locales that share their code. `ssg dev` enters here when it needs all pages. */
export async function buildProjects(
  builds: LocaleBuild[],
  plainJobs: Jobs,
  progress: Progress = {},
): Promise<Diagnostic[]> {
  const { theme } = builds[0] as LocaleBuild;
  const jobs = inFormOf(plainJobs, theme);
  const projects = builds.map(({ project }) => project);
  await runPluginsFirst(jobs, projects);
  const locales = builds.map(({ project, theme: own, output }) => ({
    project,
    theme: own,
    writer: openWriter(project, output),
    shell: prepareShell(jobs, project, own),
    waiting: [] as CompiledRoute[],
    records: new Map<Route, PageRecord>(),
    pictures: new Map<string, BuiltFile>(),
    found: [project.findings, { diagnostics: own.diagnostics }] as Partial<Findings>[],
  }));
  const total = locales.reduce((sum, { writer }) => sum + writer.routes.length, 0);
  let done = 0;
  function keep(
    { found, writer, records, pictures }: (typeof locales)[number],
    { page, findings }: FinishedPage,
  ): void {
    found.push(findings);
    if (!page) return;
    writer.writePage(page);
    for (const [path, blob] of page.pictures) pictures.set(path, { pieces: [blob] });
    records.set(page.record.route, page.record);
    progress.onPage?.(++done, total);
  }

  // 2. Compile. A page without code needs no bundle, and goes straight on to be rendered and written.
  // Long pages go first, which also puts the identical copies of a page side by side, to be compiled once.
  // One locale follows another, since a thread is set up for one at a time.
  for (const locale of locales) {
    const { project, writer, shell, waiting } = locale;
    await inLanes(
      writer.routes.toSorted((a, b) => measure(b) - measure(a)),
      async (route) => {
        const compiledRoute = await compileRoute(jobs, project, route);
        if (theme.runtime || project.plan || hasCode(compiledRoute)) waiting.push(compiledRoute);
        else keep(locale, await renderRoute(jobs, project, shell, compiledRoute));
      },
    );
  }

  // 3. Bundle, once for all.
  const { code, findings: inBundle } = await bundleRoutes(
    jobs,
    projects,
    theme,
    locales.flatMap(({ waiting }) => waiting),
  );
  const diagnostics = hasErrors(inBundle.diagnostics) ? [] : [theme.reportUnused(code)];

  // 4. Pages: those that had to wait.
  for (const locale of locales) {
    if (code) locale.shell = prepareShell(jobs, locale.project, locale.theme, code);
    await inLanes(locale.waiting.splice(0), async (compiledRoute) =>
      keep(locale, await renderRoute(jobs, locale.project, locale.shell, compiledRoute, code)),
    );
  }
  progress.onStage?.('pages');

  // 5. Finish.
  const everyPage = locales.flatMap(({ records }) => [...records.values()]);
  const written = new Set<string>();
  for (const { project, writer, shell, records, pictures, found } of locales) {
    enterLocale(project.config);
    const { anchors, files, ...all } = mergeFindings([...found, inBundle]);
    const pages = writer.routes.flatMap((route) => records.get(route) ?? []);
    const inAnchors = await finishSite(jobs, project, { pages, everyPage, anchors }, writer.writeFiles);
    writer.writeAssets(
      new Map([...shell.files, ...files, ...pictures].filter(([path]) => !written.has(path) && written.add(path))),
    );
    progress.onWritten?.(project, pages);
    diagnostics.push(all.diagnostics, inAnchors, writer.diagnostics);
  }
  progress.onStage?.('finish');
  return diagnostics.flat();
}
