/** The site between two changes. Nothing is rendered until it is asked for. */
import type { OutputFile, OutputFiles } from '../bundle/assets.ts';
import { type Diagnostic, unwrapDiagnostics } from '../diagnostic.ts';
import { markdownCopyOf, markdownCopyPath } from '../files/llms.ts';
import { redirectFiles } from '../files/redirects.ts';
import { isSearchFile } from '../files/search/index.ts';
import { siteFilePaths } from '../files/summaries.ts';
import { brokenAnchors } from '../links/broken.ts';
import type { Route } from '../model/types.ts';
import { loadBodies } from '../render/body.ts';
import type { AnchorLink } from '../render/findings.ts';
import { noFindings } from '../render/findings.ts';
import { islandsOf } from '../render/islands.ts';
import type { Renderer } from '../render/renderer.ts';
import { idsOf, type RenderedPage, renderRoute } from '../render/route.ts';
import { renderSite } from '../render/site.ts';

export interface Outcome {
  /** Absent when rendering could not finish. */
  page?: RenderedPage;
  diagnostics: Diagnostic[];
  anchors: AnchorLink[];
}

export interface Snapshot {
  renderer: Renderer;
  /** About the site as a whole. */
  diagnostics: Diagnostic[];
  /** What the pages rendered so far refer to. */
  assets: OutputFiles;
  render(route: Route): Promise<Outcome>;
  brokenAnchors(outcome: Outcome): Promise<Diagnostic[]>;
  /** Any file but a page. */
  file(path: string): Promise<OutputFile | undefined>;
}

const PAGES_KEPT = 50;

/** `earlierAssets` is for the pages that were rendered just before a change, and ask for their files just after. */
export function createSnapshot(
  renderer: Renderer,
  earlierAssets: OutputFiles[],
  onInputs: (files: Iterable<string>) => void,
): Snapshot {
  const { routes } = renderer.table;
  const redirectFindings = noFindings();
  const redirects = redirectFiles(renderer, redirectFindings);
  const assets: OutputFiles = new Map([...renderer.browser.files, ...renderer.findings.files]);
  const outcomes = new Map<Route, Promise<Outcome>>();
  let wholeSite: Promise<OutputFiles> | undefined;

  async function renderNow(route: Route): Promise<Outcome> {
    const findings = noFindings();
    try {
      const bodies = await loadBodies(renderer, route, findings);
      const islands = await islandsOf(renderer, bodies, findings);
      const page = await renderRoute(renderer, route, bodies, islands, findings);
      for (const [path, file] of [...findings.files, ...(islands?.files ?? [])]) assets.set(path, file);
      onInputs([...(islands?.inputs ?? []), ...bodies.flatMap(({ dependencies }) => Object.keys(dependencies))]);
      return { ...findings, page };
    } catch (thrown) {
      return { ...findings, diagnostics: [...findings.diagnostics, ...unwrapDiagnostics(thrown)] };
    }
  }

  function render(route: Route): Promise<Outcome> {
    const outcome = outcomes.get(route) ?? renderNow(route);
    outcomes.set(route, outcome);
    if (outcomes.size > PAGES_KEPT) outcomes.delete(outcomes.keys().next().value as Route);
    return outcome;
  }

  /** Search, feeds and the sitemap need every page. */
  async function renderWholeSite(): Promise<OutputFiles> {
    const files: OutputFiles = new Map();
    await renderSite(renderer, { write: (path, file) => /\.(html|md)$/.test(path) || files.set(path, file) });
    return files;
  }

  return {
    renderer,
    assets,
    render,
    diagnostics: [...renderer.diagnostics, ...renderer.findings.diagnostics, ...redirectFindings.diagnostics],
    async brokenAnchors({ anchors }) {
      const ids = new Map<string, Set<string> | undefined>();
      for (const path of new Set(anchors.map((anchor) => anchor.path))) {
        const { page } = await render(routes.get(path) as Route);
        ids.set(path, page && idsOf(page));
      }
      return brokenAnchors(anchors, (path) => ids.get(path), renderer.config);
    },
    async file(path) {
      const known = [assets, redirects, renderer.files, ...earlierAssets].find((files) => files.has(path))?.get(path);
      if (known !== undefined || !(isSearchFile(path) || siteFilePaths(renderer).includes(path))) return known;
      const doc = [...routes.values()].find((route) => route.kind === 'doc' && markdownCopyPath(route.path) === path);
      if (doc) return render(doc).then(({ page }) => page && markdownCopyOf(page));
      wholeSite ??= renderWholeSite();
      return (await wholeSite).get(path);
    },
  };
}
