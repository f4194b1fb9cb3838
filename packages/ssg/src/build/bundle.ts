/** The third phase: the owner's code, as a script for the threads and files for the browser. */

import { listNeeds, type Need } from '../../../docusaurus/src/data/needs.ts';
import type { OutputFiles } from '../bundle/assets.ts';
import { RUNTIME } from '../bundle/entry-names.ts';
import { bundleIslands, type Islands } from '../bundle/islands.ts';
import { withRuntime } from '../bundle/theme.ts';
import { unwrapDiagnostics } from '../diagnostic.ts';
import { listFeeds } from '../files/feeds.ts';
import { digest } from '../hash.ts';
import { compareText } from '../input/files.ts';
import { type Findings, mergeFindings } from '../links/linker.ts';
import { viewFrame } from '../view/frame.ts';
import type { LateValues } from '../view/late.ts';
import { compileAsModules, type Draft } from './compile.ts';
import { createDataSupply, type SupplyData } from './data.ts';
import type { Jobs } from './jobs.ts';
import type { Context } from './messages.ts';
import type { Project } from './read.ts';
import type { SiteTheme } from './theme.ts';

export interface OwnerCode extends Islands {
  /** What the code of each entry can ask for. */
  needs: Map<string, Need[]>;
}

/** The theme around one state of the site. */
export interface Shell {
  frame: NonNullable<Context['frame']>;
  key: string;
  late: LateValues;
  files: OutputFiles;
  supplyData: SupplyData;
}

/** `code` counts only if it holds the runtime. `extraHead` is added to every page's head. */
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
  const json = JSON.stringify(frame);
  return {
    frame: { json, siteDir: config.siteDir, configFile: config.file },
    key: digest(json + (runtime?.path ?? ''), 32),
    late,
    files: theme.files,
    supplyData: createDataSupply(jobs, project),
  };
}

function findNeeds({ entries, sources }: Islands): OwnerCode['needs'] {
  const byInput = new Map([...sources].map(([input, code]) => [input, listNeeds(code)]));
  return new Map([...entries].map(([name, { inputs }]) => [name, inputs.flatMap((input) => byInput.get(input) ?? [])]));
}

/** One bundle for all of these drafts and the owner's theme parts, so that a module's state exists once. */
export async function bundleDrafts(
  jobs: Jobs,
  project: Project,
  theme: SiteTheme,
  drafts: Draft[],
): Promise<{ code?: OwnerCode; findings: Findings }> {
  const withCode = drafts
    .flatMap(({ articles }) => articles)
    .filter(({ modules }) => modules.length > 0)
    .sort((a, b) => compareText(a.bundleName, b.bundleName));
  if (withCode.length === 0 && !theme.hasOwnRuntime) return { findings: mergeFindings([]) };
  const found: Partial<Findings>[] = [];
  try {
    const islands = await bundleIslands({
      config: theme.sources,
      withRuntime: theme.hasOwnRuntime,
      pages: new Map(withCode.map(({ bundleName, modules }) => [bundleName, modules])),
      async loadMarkdown(file) {
        const { modules, findings } = await compileAsModules(jobs, project, file);
        found.push(findings);
        return modules;
      },
    });
    return {
      code: { ...islands, needs: findNeeds(islands) },
      findings: mergeFindings([...found, { files: islands.files, diagnostics: islands.diagnostics }]),
    };
  } catch (thrown) {
    return { findings: mergeFindings([...found, { diagnostics: unwrapDiagnostics(thrown) }]) };
  }
}
