import { join } from 'node:path';
import { hrefOf, joinRoute } from '../../../shared/src/urls.ts';
import type { OutputFiles } from '../bundle/assets.ts';
import type { Config } from '../config/load.ts';
import { type Diagnostic, unwrapDiagnostics } from '../diagnostic.ts';
import { loadData } from '../input/data.ts';
import { listFiles } from '../input/files.ts';
import { readSource } from '../markdown/source.ts';
import { type History, openHistory } from '../model/history.ts';
import { readRouteTable } from '../model/route-table.ts';
import type { Reader } from '../model/section.ts';
import type { Route, RouteTable } from '../model/types.ts';
import type { Workspace } from './workspace.ts';

/** The site as it is at one moment. */
export interface Project extends Workspace {
  table: RouteTable;
  history: History;
  /** Static files, and the API descriptions for download. */
  files: OutputFiles;
  /** Where symlinks among the sources lead. */
  linked: string[];
  diagnostics: Diagnostic[];
}

/** Gives what `compute` gave before, while the files that it lists in `files` are unchanged. */
export type Remember = <T>(key: string, compute: (files: string[]) => T) => T;

interface ProjectOptions {
  withDrafts?: boolean;
  remember?: Remember;
  history?: History;
}

async function readApis(
  config: Config,
  remember: Remember,
  files: OutputFiles,
  diagnostics: Diagnostic[],
): Promise<Route[]> {
  const routes: Route[] = [];
  for (const [index, { path: file, routeBasePath }] of config.openapi.entries()) {
    const root = joinRoute(routeBasePath ?? (index === 0 ? 'openapi' : `openapi-${index + 1}`));
    try {
      const api = await remember(`api ${root}`, async (read) => {
        read.push(file);
        const { loadApi } = await import('../openapi/index.ts');
        const loaded = await loadApi({
          file,
          href: hrefOf(config.baseUrl, root),
          maxBytes: config.limits.openapiBytes,
          strings: config.strings,
        });
        read.push(...loaded.files);
        return loaded;
      });
      diagnostics.push(...api.diagnostics);
      files.set(root + api.download.name, api.download.content);
      routes.push(
        ...api.pages.map(
          (page): Route => ({ kind: 'api', path: joinRoute(root, page.slug), place: { file }, api: page, root }),
        ),
      );
    } catch (thrown) {
      diagnostics.push(...unwrapDiagnostics(thrown));
    }
  }
  return routes;
}

export async function readProject(workspace: Workspace, options: ProjectOptions = {}): Promise<Project> {
  const { config } = workspace;
  const {
    withDrafts = false,
    remember = (_key, compute) => compute([]),
    history = openHistory(config.siteDir),
  } = options;
  const diagnostics: Diagnostic[] = [];
  const linked: string[] = [];
  const sourceOptions = { format: config.markdown.format, limits: config.limits };

  const reader: Reader = {
    config,
    withDrafts,
    diagnostics,
    history,
    drafts: new Set(),
    list(dir) {
      const listing = listFiles(dir);
      linked.push(...listing.linked);
      return listing.names;
    },
    source(file) {
      const { source, warnings } = remember(file, (read) => {
        const warnings: Diagnostic[] = [];
        read.push(file);
        return { source: readSource(file, sourceOptions, warnings), warnings };
      });
      diagnostics.push(...warnings);
      return source;
    },
    data: (file) => remember(file, (read) => loadData(file, read, diagnostics)),
  };

  const files: OutputFiles = new Map();
  for (const dir of config.staticDirectories.toReversed()) {
    for (const name of reader.list(dir)) files.set(`/${name.normalize()}`, { copyOf: join(dir, name) });
  }
  const apiRoutes = await readApis(config, remember, files, diagnostics);
  const table = await readRouteTable(reader, apiRoutes, (path) => files.has(path));
  return { ...workspace, table, history, files, linked, diagnostics };
}
