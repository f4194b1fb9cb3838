/** Makes snapshots, redoing only the work that a change has spoiled. */

import { listPartCandidates } from '../../../docusaurus/src/theme/parts.ts';
import { bundleDrafts } from '../build/bundle.ts';
import { loadWithPlugins } from '../build/config.ts';
import { type Jobs, openJobs } from '../build/jobs.ts';
import { prepareTheme, type SiteTheme, withOverrides } from '../build/theme.ts';
import { readWithTitles } from '../build/titles.ts';
import { isOwnerFile } from '../bundle/esbuild.ts';
import { absentCandidates, type Config, type ConfigRequest, listSources } from '../config/load.ts';
import { type Diagnostic, dropAccepted } from '../diagnostic.ts';
import { type History, openHistory } from '../model/history.ts';
import { createMemory, type Memory, whileExisting } from './memory.ts';
import { createSnapshot, type Snapshot } from './snapshot.ts';

/** All that follows from the config alone. */
interface Setup {
  config: Config;
  theme: SiteTheme;
  jobs: Jobs;
  /** Of the content. What it holds depends on the config, so it goes when that does. */
  memory: Memory;
  history: History;
}

interface Hooks {
  watch(paths: Iterable<string>): void;
  watchAround(folder: string): void;
  onStray(problem: Diagnostic): void;
}

/** A page with a broken link can still be shown, so while writing that is only a warning. */
function forgiving(config: Config): Config {
  const keys = ['onBrokenLinks', 'onBrokenAnchors', 'onBrokenMarkdownLinks', 'onDuplicateRoutes'] as const;
  return {
    ...config,
    ...Object.fromEntries(keys.filter((key) => config[key] === 'throw').map((key) => [key, 'warn'])),
  };
}

async function setUp(request: ConfigRequest, files: string[], { watch, watchAround, onStray }: Hooks): Promise<Setup> {
  const loaded = await loadWithPlugins(request, 'development');
  const config = forgiving(loaded.value);
  watchAround(config.siteDir);
  watch(listSources(config));
  files.push(...config.docs.flatMap(({ sidebarPath }) => (sidebarPath ? whileExisting(sidebarPath) : [])));
  const jobs = openJobs(config, 'memory', onStray);
  const theme = await prepareTheme(config, jobs).catch((thrown) => {
    jobs.close();
    throw thrown;
  });
  files.push(
    ...config.files,
    ...config.added.watch,
    ...absentCandidates(config),
    ...theme.ownerFiles,
    ...listPartCandidates(theme.sources),
  );
  return {
    config,
    theme: {
      ...theme,
      sources: { ...theme.sources, isForDebugging: true },
      diagnostics: dropAccepted([...loaded.diagnostics, ...theme.diagnostics], config.accept),
    },
    jobs: withOverrides(jobs, theme),
    memory: createMemory(),
    history: openHistory(config.siteDir),
  };
}

/** The function that it gives takes a new snapshot, or throws a `SiteError`. Calls must not overlap. */
export function createSession(request: ConfigRequest, hooks: Hooks): () => Promise<Snapshot> {
  const { watch } = hooks;
  const setups = createMemory((setup) => void (setup as Promise<Setup>).then(({ jobs }) => jobs.close()));
  let recentAssets: Snapshot['assets'][] = [];
  return async () => {
    setups.forgetChanged();
    const { config, theme, jobs, memory, history } = await setups.remember('setup', (files) =>
      setUp(request, files, hooks),
    );
    memory.forgetChanged();
    jobs.refresh();
    const project = await readWithTitles(config, jobs, { withDrafts: true, remember: memory.remember, history });
    watch([...setups.files(), ...memory.files(), ...project.linked]);
    // Pages without code share one runtime, which is bundled again only when one of its files changes.
    const bundleRuntime = (): ReturnType<typeof bundleDrafts> =>
      memory.remember('runtime', async (files) => {
        const bundled = await bundleDrafts(jobs, project, theme, []);
        const broken = bundled.findings.diagnostics.flatMap(({ file }) => file ?? []);
        files.push(...[...(bundled.code?.inputs ?? [])].filter(isOwnerFile), ...broken);
        return bundled;
      });
    const snapshot = createSnapshot(project, { theme, jobs, bundleRuntime }, recentAssets, (files) =>
      watch(files.filter(isOwnerFile)),
    );
    recentAssets = [snapshot.assets, ...recentAssets.slice(0, 1)];
    return snapshot;
  };
}
