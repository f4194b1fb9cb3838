/** Finds a site's config, ours or Docusaurus's, and reads it. */

import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { findInSite } from '../bundle/styles/site-package.ts';
import {
  findConfig,
  findDocusaurusConfig,
  LOOKALIKE_ENDINGS,
  reportOtherConfigs,
  reportOtherSources,
} from '../config/find.ts';
import type { Locale } from '../config/locales.ts';
import { localize } from '../config/localize.ts';
import { resolveConfig } from '../config/resolve.ts';
import type { Config, ConfigRequest, Mode, WrittenConfig } from '../config/types.ts';
import { collect, type Diagnostic, type Found, fail, hasErrors, SiteError } from '../diagnostic.ts';
import { loadData } from '../input/data.ts';
import { firstExisting } from '../input/paths.ts';
import { borrowFromDocusaurus, readDocusaurus } from './docusaurus.ts';
import { configure, loadPlugins } from './plugins.ts';
import { enterLocale, isDocusaurusConfig, isRunPerLocale, resolveGiven } from './process.ts';

/** Building with the defaults would hide that the owner's config is not being read. */
function refuseLookalikes(dir: string): void {
  const lookalike = firstExisting(join(dir, 'ssg.config'), LOOKALIKE_ENDINGS);
  if (lookalike) {
    fail({ file: lookalike }, 'A config with this ending is not read.', 'Make it ssg.config.ts, .mjs, .js or .json.');
  }
}

async function readWritten(file: string, request: ConfigRequest, mode?: Mode, locale?: Locale): Promise<WrittenConfig> {
  if (isDocusaurusConfig(file)) return readDocusaurus(file, request, mode, locale);
  if (request.theme === 'docusaurus') {
    const hint = 'Name the Docusaurus config with --config, or leave out --theme.';
    fail({ file }, "A site with an ssg config has ssg's theme.", hint);
  }
  const written = await loadData(file);
  if (written.value === undefined) {
    const hint = 'It should be an object, such as {"title": "Docs"}.';
    fail({ file, line: 1 }, 'The config is empty, or has no default export.', hint);
  }
  return borrowFromDocusaurus({ ...written, conventions: 'ssg' }, file, mode, locale);
}

function findFile({ config }: ConfigRequest, dir: string): string | undefined {
  const own = config ? resolve(config) : findConfig(dir);
  if (own) return own;
  refuseLookalikes(dir);
  // A Docusaurus config computes real paths, which have to be told apart from the folder's.
  const theirs = findDocusaurusConfig(dir);
  return theirs && join(realpathSync(dir), basename(theirs));
}

/**
 * Gives the request with absolute paths, and the folder that its command has to work in, if any. Docusaurus configs and
 * their plugins are written for a command that starts in their own folder, and Tailwind looks for classes from there.
 */
export function anchorRequest<Request extends ConfigRequest>(given: Request): { request: Request; folder?: string } {
  const dir = resolveGiven(given.dir ?? '.');
  const config = given.config && resolveGiven(given.config);
  const file = config || findConfig(dir);
  const folder = file ? dirname(file) : dir;
  const isTheirs = (file && isDocusaurusConfig(file) && existsSync(file)) || findDocusaurusConfig(folder);
  return {
    request: { ...given, dir, config },
    folder: isTheirs || findInSite(folder, 'tailwindcss') ? folder : undefined,
  };
}

/** `anchorRequest`, for a command that has the process to itself and so can stay in that folder. */
export function enterSite<Request extends ConfigRequest>(given: Request): Request {
  const { request, folder } = anchorRequest(given);
  if (folder) process.chdir(folder);
  return request;
}

/** Throws a `SiteError` when the config is unusable. Of the plugins' hooks, only `config` runs. */
export async function loadConfig(request: ConfigRequest, mode?: Mode, locale?: Locale): Promise<Found<Config>> {
  const dir = resolve(request.dir ?? '.');
  const file = findFile(request, dir);
  const none: WrittenConfig = { value: {}, conventions: 'ssg', files: [], diagnostics: [] };
  const { value: data, diagnostics, ...source } = file ? await readWritten(file, request, mode, locale) : none;
  const { settings, plugins } = await configure(data, file);
  const config = resolveConfig(settings, { ...source, dir, file, plugins }, request.baseUrl);
  const others = file && !request.config ? reportOtherConfigs(file) : [];
  return { value: config, diagnostics: [...diagnostics, ...others, ...reportOtherSources(config)] };
}

/** A server for writing has one address, so there each locale lies below the site's. */
function bringHome(config: Config): Config {
  const locales = config.locales.map((locale) => ({
    ...locale,
    url: config.url,
    baseUrl: locale.isApart ? config.baseUrl + (locale.isDefault ? '' : `${locale.name}/`) : locale.baseUrl,
    isApart: false,
  }));
  return { ...config, locales };
}

/** The config that one locale is built from, with what the plugins add. `written` is what `loadConfig` gave. */
export async function loadLocale(
  request: ConfigRequest,
  mode: Mode,
  written: Config,
  locale: Locale,
  findOutDir?: (config: Config) => string,
): Promise<Found<Config>> {
  const diagnostics: Diagnostic[] = [];
  const isRunAgain = !locale.isDefault && isRunPerLocale(written);
  const own = isRunAgain ? collect(diagnostics, await loadConfig(request, mode, locale)) : written;
  const site = mode === 'development' ? bringHome(own) : own;
  const localized = collect(
    diagnostics,
    localize(site, site.locales.find(({ name }) => name === locale.name) ?? locale),
  );
  enterLocale(localized);
  const loaded = await loadPlugins(localized, mode === 'development', findOutDir?.(localized));
  // Under a kept theme all pages come from plugins, so one that has failed would only cause further errors.
  if (localized.keptTheme && hasErrors(loaded.diagnostics))
    throw new SiteError([...diagnostics, ...loaded.diagnostics]);
  return { value: collect(diagnostics, loaded), diagnostics };
}
