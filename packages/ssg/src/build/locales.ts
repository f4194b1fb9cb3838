/** Reads a site once for each locale, and tells each project of the others. */

import { setImmediate } from 'node:timers/promises';
import { isCopy } from '../bundle/assets.ts';
import { type Locale, selectLocales } from '../config/locales.ts';
import type { Config } from '../config/types.ts';
import { type Diagnostic, error, type Found } from '../diagnostic.ts';
import { gatherRules } from '../files/redirect-rules.ts';
import type { Jobs } from '../jobs/jobs.ts';
import { openHistory } from '../model/history.ts';
import { checkPlaceholders } from '../translations/placeholders.ts';
import { compileAhead } from './compile.ts';
import { type Project, readProject } from './read.ts';
import { readSite } from './read-site.ts';
import type { Remember } from './remember.ts';
import { inFormOf, type SiteTheme } from './theme.ts';

export interface LoadedSite {
  /** The config as the owner wrote it. */
  config: Config;
  /** The locales to build. */
  locales: Locale[];
  load(locale: Locale): Promise<Found<Config>>;
}

export function introduceEditions(projects: Project[]): Project[] {
  const order = projects[0]?.config.locales.map(({ name }) => name) ?? [];
  const editions = projects
    .flatMap((project) => project.editions)
    .sort((a, b) => order.indexOf(a.locale.name) - order.indexOf(b.locale.name));
  return projects.map((project) => ({ ...project, editions }));
}

/** A page or a static file of one locale that would lie where another locale has its own. */
function findOverlaps(
  { config, targets: outer }: Project,
  { config: { locale }, targets: inner }: Project,
): Diagnostic[] {
  const isWithin =
    locale.url === config.url && locale.baseUrl !== config.baseUrl && locale.baseUrl.startsWith(config.baseUrl);
  if (!isWithin) return [];
  const folder = outer.urls.toPath(locale.baseUrl);
  const isTaken = (path: string, own: Map<string, unknown>): boolean =>
    path.startsWith(folder) && own.has(path.slice(folder.length - 1));
  const pages = [...outer.table.routes.values()].filter(({ path }) => isTaken(path, inner.table.routes));
  const files = [...outer.staticFiles]
    .filter(([path]) => isTaken(path, inner.staticFiles))
    .map(([path, file]) => ({ path, place: { file: isCopy(file) ? file.copyOf : config.file } }));
  return [...pages, ...files].map(({ path, place }) =>
    error(
      place,
      `The locale "${locale.name}" has the address ${path} too.`,
      'Rename this, or give the locale another "baseUrl".',
    ),
  );
}

/**
 * Gives the projects to build. The other locales are read too, for the links to them, but their faults do not count.
 * Meanwhile esbuild works on the theme, and the threads on the pages of the first project.
 */
export async function readLocales(
  site: LoadedSite,
  jobs: Jobs,
  prepareTheme: (config: Config) => Promise<SiteTheme>,
): Promise<Project[]> {
  const history = openHistory(site.config.siteDir);
  const known = new Map<string, unknown>();
  const remember: Remember = (key, compute) => {
    if (!known.has(key)) known.set(key, compute([]));
    return known.get(key) as never;
  };
  const isBuilt = ({ locale }: Config): boolean => site.locales.some(({ name }) => name === locale.name);

  const all: Project[] = [];
  const locales = selectLocales(site.config);
  const reading = new AbortController();
  for (const locale of locales) {
    const { value: config, diagnostics } = await site.load(locale);
    // A fault in the theme is reported by the phase that needs it.
    const theme = isBuilt(config) ? prepareTheme(config).catch(() => undefined) : undefined;
    // For each locale, a plugin may write other text into the same files, and front matter may be parsed otherwise.
    if (config.plugins.length > 0 || config.markdown.parseFrontMatter) known.clear();
    const options = { history, remember };
    const project = await (isBuilt(config) ? readSite(config, jobs, options) : readProject(config, options));
    project.findings.diagnostics.push(...diagnostics);
    all.push(project);
    if (locale === locales.at(-1)) break;
    const ready = all.filter((read) => isBuilt(read.config)).length === 1 ? await theme : undefined;
    if (ready) void compileAhead(inFormOf(jobs, ready), project, reading.signal);
    await setImmediate();
  }
  reading.abort();
  const projects = introduceEditions(all).filter(({ config }) => isBuilt(config));
  const inMessages = await checkPlaceholders(projects.map(({ config }) => config));
  projects[0]?.findings.diagnostics.push(...inMessages);
  for (const outer of projects) outer.findings.diagnostics.push(...all.flatMap((inner) => findOverlaps(outer, inner)));
  return gatherRules(projects);
}
