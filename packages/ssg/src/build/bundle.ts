/** The third phase: the theme and the owner's code, as scripts for the threads and files for the browser. */
import { existsSync } from 'node:fs';
import { bundleIslands, type Islands } from '../bundle/islands.ts';
import type { ThemeBundle } from '../bundle/theme.ts';
import { unwrapDiagnostics } from '../diagnostic.ts';
import { listFeeds } from '../files/feeds.ts';
import { digest } from '../hash.ts';
import { compareText } from '../input/files.ts';
import { readText } from '../input/text.ts';
import { type Findings, mergeFindings } from '../links/linker.ts';
import { viewFrame } from '../view/frame.ts';
import type { LateValues } from '../view/late.ts';
import { compileAsModules, type Draft } from './compile.ts';
import type { Jobs } from './jobs.ts';
import type { Context } from './messages.ts';
import type { Project } from './read.ts';

/** The theme around one state of the site. */
export interface Shell {
  frame: NonNullable<Context['frame']>;
  key: string;
  late: LateValues;
  /** Whether a replaced component may compute with the footer's time, so that a mark will not do for it. */
  readsTime: boolean;
}

export const mentionsTime = (code: string): boolean => code.includes('lastUpdated');

/** `extraHead` is added to every page's head. */
export function prepareShell({ config, targets, menus }: Project, theme: ThemeBundle, extraHead = ''): Shell {
  const { urls, table } = targets;
  const feeds = listFeeds(config, table.blog).map(({ type, title, path }) => ({ type, title, href: urls.file(path) }));
  const { frame, late } = viewFrame(config, urls, menus, theme, feeds);
  frame.head.extra += extraHead;
  const json = JSON.stringify(frame);
  const ownerCode = theme.ownerFiles.filter((file) => /\.[cm]?[jt]sx?$/.test(file) && existsSync(file));
  return {
    frame: { json, siteDir: config.siteDir, configFile: config.file, customTheme: theme.custom },
    key: digest(json + (theme.custom?.code ?? ''), 32),
    late,
    readsTime: ownerCode.some((file) => mentionsTime(readText(file))),
  };
}

/** One bundle for all of these drafts, so that they share what they have in common. */
export async function bundleDrafts(
  jobs: Jobs,
  project: Project,
  drafts: Draft[],
): Promise<{ islands?: Islands; findings: Findings }> {
  const withCode = drafts
    .flatMap(({ articles }) => articles)
    .filter(({ modules }) => modules.length > 0)
    .sort((a, b) => compareText(a.bundleName, b.bundleName));
  if (withCode.length === 0) return { findings: mergeFindings([]) };
  const found: Partial<Findings>[] = [];
  try {
    const islands = await bundleIslands({
      config: project.config,
      pages: new Map(withCode.map(({ bundleName, modules }) => [bundleName, modules])),
      async loadMarkdown(file) {
        const { modules, findings } = await compileAsModules(jobs, project, file);
        found.push(findings);
        return modules;
      },
    });
    return { islands, findings: mergeFindings([...found, { files: islands.files }]) };
  } catch (thrown) {
    return { findings: mergeFindings([...found, { diagnostics: unwrapDiagnostics(thrown) }]) };
  }
}
