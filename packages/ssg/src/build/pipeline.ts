/** The whole way from a config to a site's files: read, compile, bundle, pages, finish. */

import { reportUnusedFiles } from '../../../docusaurus/src/theme/parts.ts';
import type { Config } from '../config/load.ts';
import { type Diagnostic, hasErrors } from '../diagnostic.ts';
import { type Findings, mergeFindings } from '../links/linker.ts';
import type { Route } from '../model/types.ts';
import { bundleDrafts, prepareShell } from './bundle.ts';
import { compileRoute, type Draft, hasCode } from './compile.ts';
import { finishSite } from './finish.ts';
import type { Jobs } from './jobs.ts';
import { type FinishedPage, type PageRecord, renderDraft } from './pages.ts';
import type { Project } from './read.ts';
import { prepareTheme, type SiteTheme, withOverrides } from './theme.ts';
import { readWithTitles } from './titles.ts';
import { openWriter, type Write } from './writer.ts';

export interface Progress {
  onPage?(done: number, total: number): void;
  /** Called when a stage has ended. */
  onStage?(name: string): void;
  /** Called when all files are written. */
  onWritten?(pages: PageRecord[]): void;
}

/** How many pages are on their way at once: enough to keep the threads busy, and a bound on memory. */
const LANES = 256;

async function inLanes<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  const lane = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

const measure = (route: Route): number => ('page' in route ? route.page.source.body.length : 0);

/** Gives what is wrong with the pages. `openOutput` gets what was read, and may refuse a folder that holds a source. */
export async function buildSite(
  config: Config,
  jobs: Jobs,
  openOutput: (project: Project) => Promise<Write>,
  progress: Progress,
): Promise<Diagnostic[]> {
  // The theme does not depend on the content, so esbuild works on it meanwhile.
  const preparing = prepareTheme(config, jobs);
  preparing.catch(() => {});

  // 1. Read.
  const project = await readWithTitles(config, jobs);
  progress.onStage?.('read');
  const write = await openOutput(project);
  const theme = await preparing;
  return buildProject(project, theme, withOverrides(jobs, theme), write, progress);
}

/** The phases after reading. `ssg dev` enters here when it needs all pages. */
export async function buildProject(
  project: Project,
  theme: SiteTheme,
  jobs: Jobs,
  write: Write,
  progress: Progress = {},
): Promise<Diagnostic[]> {
  let shell = prepareShell(jobs, project, theme);
  const writer = openWriter(project, write);
  const records = new Map<Route, PageRecord>();
  const found: Partial<Findings>[] = [{ ...project.findings, diagnostics: theme.diagnostics }];
  const keep = ({ page, findings }: FinishedPage): void => {
    found.push(findings);
    if (!page) return;
    writer.writePage(page);
    records.set(page.record.route, page.record);
    progress.onPage?.(records.size, writer.routes.length);
  };

  // 2. Compile. A page without code needs no bundle, and goes straight on to be rendered and written.
  // Long pages go first, which also puts the identical copies of a page side by side, to be compiled once.
  const waiting: Draft[] = [];
  await inLanes(
    writer.routes.toSorted((a, b) => measure(b) - measure(a)),
    async (route) => {
      const draft = await compileRoute(jobs, project.targets, route);
      if (theme.hasOwnRuntime || hasCode(draft)) waiting.push(draft);
      else keep(await renderDraft(jobs, project, shell, draft));
    },
  );

  // 3. Bundle.
  const { code, findings: inBundle } = await bundleDrafts(jobs, project, theme, waiting);
  if (theme.hasOwnRuntime) shell = prepareShell(jobs, project, theme, code);
  const { themeDirectory } = project.config;
  if (themeDirectory && !hasErrors(inBundle.diagnostics)) {
    found.push({
      diagnostics: reportUnusedFiles(themeDirectory, new Set([...theme.ownerFiles, ...(code?.inputs ?? [])])),
    });
  }

  // 4. Pages: those that had to wait.
  await inLanes(waiting, async (draft) => keep(await renderDraft(jobs, project, shell, draft, code)));
  progress.onStage?.('pages');

  // 5. Finish.
  const { diagnostics, anchors, files } = mergeFindings([...found, inBundle]);
  const pages = writer.routes.flatMap((route) => records.get(route) ?? []);
  const finished = await finishSite(jobs, project, pages, anchors);
  writer.writeFiles(new Map([...finished.files, ...shell.files, ...files]));
  progress.onWritten?.(pages);
  progress.onStage?.('finish');
  return [...diagnostics, ...finished.diagnostics, ...writer.diagnostics];
}
