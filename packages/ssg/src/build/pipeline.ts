import { join, resolve } from 'node:path';
import { type Config, type ConfigRequest, loadConfig } from '../config/load.ts';
import { type Diagnostic, hasErrors, tidy, unwrapDiagnostics } from '../diagnostic.ts';
import type { RouteTable } from '../model/types.ts';
import { checkOutputFolder, realPath } from '../output/guard.ts';
import { openStage, recover, type Stage } from '../output/stage.ts';
import { readProject } from '../render/project.ts';
import { createRenderer } from '../render/renderer.ts';
import { renderSite } from '../render/site.ts';
import { openWorkspace } from '../render/workspace.ts';
import type { CacheMode } from './cache.ts';

export interface BuildOptions extends ConfigRequest {
  /** By default `<dir>/build`. */
  outDir?: string;
  /** `false` neither reads nor writes the cache. */
  cache?: boolean;
}

export interface BuildResult {
  /** Whether the site has no errors. If it has, the previous output is as it was. */
  ok: boolean;
  outDir: string;
  diagnostics: Diagnostic[];
  /** Absent when the config could not be read. */
  table?: RouteTable;
}

export interface Progress {
  onWait?(): void;
  onPage?(done: number, total: number): void;
  /** Called when a stage has ended. */
  onStage?(name: string): void;
}

async function renderAll(
  config: Config,
  result: BuildResult,
  cacheMode: CacheMode,
  shouldWrite: boolean,
  progress: Progress,
): Promise<void> {
  const { diagnostics } = result;
  const outDir = realPath(result.outDir);
  if (shouldWrite) checkOutputFolder(outDir, config, []);
  const workspace = openWorkspace(config, cacheMode);
  let stage: Stage | undefined;
  try {
    const project = await readProject(workspace);
    result.table = project.table;
    diagnostics.push(...project.diagnostics);
    if (project.linked.length > 0 && shouldWrite) checkOutputFolder(outDir, config, project.linked);
    progress.onStage?.('read');

    if (shouldWrite) stage = await openStage(outDir, () => progress.onWait?.());
    const write: Stage['write'] = stage?.write ?? (() => {});
    diagnostics.push(...(await renderSite(await createRenderer(project), { ...progress, write })));
    if (hasErrors(diagnostics)) return;
    await stage?.commit(config.baseUrl);
    workspace.cache.prune();
    progress.onStage?.('swap');
  } finally {
    workspace.compiler.close();
    await stage?.close();
  }
}

/** Builds the site or, with `shouldWrite` off, only runs the build's checks. */
export async function runBuild(
  options: BuildOptions,
  shouldWrite: boolean,
  progress: Progress = {},
): Promise<BuildResult> {
  const result: BuildResult = {
    ok: false,
    outDir: resolve(options.outDir ?? join(options.dir ?? '.', 'build')),
    diagnostics: [],
  };
  try {
    if (shouldWrite) await recover(realPath(result.outDir));
    const config = await loadConfig(options, result.diagnostics);
    progress.onStage?.('config');
    await renderAll(
      config,
      result,
      options.cache === false ? 'off' : shouldWrite ? 'on' : 'read-only',
      shouldWrite,
      progress,
    );
    if (!config.url)
      result.diagnostics.push({
        severity: 'note',
        message: 'Without "url" in the config, there are no canonical links, sitemap or feeds.',
      });
  } catch (thrown) {
    result.diagnostics.push(...unwrapDiagnostics(thrown));
  }
  return { ...result, ok: !hasErrors(result.diagnostics), diagnostics: tidy(result.diagnostics) };
}
