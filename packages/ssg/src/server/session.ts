/** Makes snapshots, redoing only the work that a change has spoiled. */
import { sep } from 'node:path';
import { type Compiler, isFresh } from '../build/compiler.ts';
import { themeDir } from '../bundle/aliases.ts';
import { absentCandidates, type Config, type ConfigRequest, listSources, loadConfig } from '../config/load.ts';
import { isInside } from '../input/files.ts';
import type { Article } from '../markdown/article.ts';
import type { Source } from '../markdown/source.ts';
import { type History, openHistory } from '../model/history.ts';
import { readProject } from '../render/project.ts';
import { createRenderer } from '../render/renderer.ts';
import { openWorkspace, type Workspace } from '../render/workspace.ts';
import { LIVE_SCRIPT_TAG } from './live.ts';
import { createMemory, type Memory } from './memory.ts';
import { createSnapshot, type Snapshot } from './snapshot.ts';

interface Setup {
  workspace: Workspace;
  /** Of the content. What it holds depends on the config, so it goes when that does. */
  memory: Memory;
  history: History;
}

const isOwners = (file: string): boolean => !file.includes(`${sep}node_modules${sep}`) && !isInside(file, themeDir);

/** A page with a broken link can still be shown, so while writing that is only a warning. */
function forgiving(config: Config): Config {
  const keys = ['onBrokenLinks', 'onBrokenAnchors', 'onBrokenMarkdownLinks', 'onDuplicateRoutes'] as const;
  return {
    ...config,
    ...Object.fromEntries(keys.filter((key) => config[key] === 'throw').map((key) => [key, 'warn'])),
  };
}

/** Keeps each page's latest article for as long as its source is unchanged, so memory does not grow with saves. */
function keepingArticles(compiler: Compiler): Compiler {
  const articles = new WeakMap<Source, Article>();
  return {
    ...compiler,
    async compile(job) {
      const known = articles.get(job.source);
      const article = known && known.diagnostics.length === 0 && isFresh(known) ? known : await compiler.compile(job);
      articles.set(job.source, article);
      return article;
    },
  };
}

async function setUp(
  request: ConfigRequest,
  files: string[],
  watch: (paths: Iterable<string>) => void,
): Promise<Setup> {
  const config = forgiving(await loadConfig(request));
  watch([config.siteDir, ...listSources(config)]);
  const workspace = openWorkspace(config, 'read-only');
  try {
    await Promise.all([workspace.bundles.server, workspace.bundles.browser]);
  } catch (thrown) {
    workspace.compiler.close();
    throw thrown;
  }
  files.push(...config.files, ...absentCandidates(config), ...[...workspace.bundles.inputs].filter(isOwners));
  return {
    workspace: { ...workspace, compiler: keepingArticles(workspace.compiler) },
    memory: createMemory(),
    history: openHistory(config.siteDir),
  };
}

/** The function that it gives takes a new snapshot, or throws a `SiteError`. Calls must not overlap. */
export function createSession(
  request: ConfigRequest,
  watch: (paths: Iterable<string>) => void,
): () => Promise<Snapshot> {
  const setups = createMemory(
    (setup) => void (setup as Promise<Setup>).then(({ workspace }) => workspace.compiler.close()),
  );
  let recentAssets: Snapshot['assets'][] = [];
  return async () => {
    setups.forgetChanged();
    const { workspace, memory, history } = await setups.remember('setup', (files) => setUp(request, files, watch));
    memory.forgetChanged();
    const project = await readProject(workspace, { withDrafts: true, remember: memory.remember, history });
    watch([...setups.files(), ...memory.files(), ...project.linked]);
    const renderer = await createRenderer(project);
    const live = { ...renderer, headTags: renderer.headTags + LIVE_SCRIPT_TAG };
    const snapshot = createSnapshot(live, recentAssets, (files) => watch([...files].filter(isOwners)));
    recentAssets = [snapshot.assets, ...recentAssets.slice(0, 1)];
    return snapshot;
  };
}
