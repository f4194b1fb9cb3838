/** A Markdown file that a component imports. It has no page, and all locales share its modules. */
import type { Modules } from '../bundle/islands.ts';
import { hasErrors, SiteError } from '../diagnostic.ts';
import { findOriginalPath } from '../input/layers.ts';
import type { Jobs } from '../jobs/jobs.ts';
import { type Address, type Filling, fillModulesPerLocale } from '../links/article.ts';
import { type Findings, mergeFindings } from '../links/linker.ts';
import { resolveLink } from '../links/resolve.ts';
import { findSection } from '../markdown/plugins.ts';
import { readSource } from '../markdown/source/source.ts';
import type { Project } from './read.ts';
import { resolveArticle } from './resolve.ts';

/** A link to an anchor stays on whichever page shows the file. */
const keepLocal = (address: Address): Address => (address.local ? { href: address.local } : address);

/** Links are checked in the locale that the file belongs to, but not their anchors. */
export async function compileImported(
  jobs: Jobs,
  projects: Project[],
  file: string,
): Promise<{ modules: Modules; findings: Partial<Findings> }> {
  const own = (projects.find(({ config }) => findOriginalPath(config.layers, file)) ?? projects[0]) as Project;
  const { config } = own;
  const { value: source, diagnostics: warnings } = readSource(file, {
    format: config.markdown.format,
    limits: config.limits,
  });
  const compiled = await jobs.compile({ source, section: findSection(config, file), asModule: true }, config);
  const origin = { path: '/', root: config.siteDir };
  const resolved = await resolveArticle(jobs, own, compiled, origin, false);
  const { diagnostics, files } = resolved.findings;
  if (hasErrors(diagnostics)) throw new SiteError(diagnostics);
  const usual: Filling = { ...resolved, addresses: resolved.addresses.map(keepLocal) };

  const found: Partial<Findings>[] = [{ diagnostics: [...warnings, ...diagnostics], files }];
  const byLocale = new Map<string, Filling>();
  for (const project of projects.filter((other) => other !== own)) {
    const { addresses, apiParts, findings } = await resolveArticle(jobs, project, compiled, origin, false);
    // A locale may lack what a link leads to, such as a page that a plugin adds to one locale.
    const working = compiled.summary.links.map(({ url, kind }, index) => {
      const isBroken = resolveLink(project.targets, { url, kind, place: { file } }, origin).diagnostics;
      return keepLocal((isBroken ? resolved.addresses : addresses)[index] ?? {});
    });
    byLocale.set(project.config.locale.name, { addresses: working, apiParts });
    found.push({ files: findings.files });
  }
  return { modules: fillModulesPerLocale(compiled.summary, file, usual, byLocale), findings: mergeFindings(found) };
}
