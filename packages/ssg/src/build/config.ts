/** Finds a site's config, ours or Docusaurus's, and reads it. */
import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { DocusaurusSite } from '../../../docusaurus/src/config/read.ts';
import { fillBorrowed } from '../../../docusaurus/src/migrate/borrowed.ts';
import {
  type Config,
  type ConfigRequest,
  findConfig,
  findDocusaurusConfig,
  firstExisting,
  resolveConfig,
} from '../config/load.ts';
import { type Found, fail } from '../diagnostic.ts';
import { loadData } from '../input/data.ts';
import { configure, loadPlugins } from './plugins.ts';

export type Mode = 'production' | 'development';

/** Building with the defaults would hide that the owner's config is not being read. */
function refuseLookalikes(dir: string): void {
  const lookalike = firstExisting(join(dir, 'ssg.config'), ['cjs', 'mts', 'cts', 'yml', 'yaml', 'jsonc', 'json5']);
  if (lookalike) {
    fail({ file: lookalike }, 'A config with this ending is not read.', 'Make it ssg.config.ts, .mjs, .js or .json.');
  }
}

/** The config and its plugins expect `NODE_ENV` to say which command runs. Threads inherit it. */
export async function readDocusaurus(file: string, mode?: Mode): Promise<DocusaurusSite> {
  if (mode) process.env.NODE_ENV = mode;
  return (await import('../../../docusaurus/src/config/read.ts')).readDocusaurusSite(file);
}

type Written = Found<unknown> & Pick<Config, 'files' | 'siteConfig'>;

async function readWritten(file: string, mode?: Mode): Promise<Written> {
  if (basename(file).startsWith('docusaurus.')) {
    const { config, siteConfig, conversion } = await readDocusaurus(file, mode);
    return { value: config, siteConfig, files: conversion.loader.files, diagnostics: conversion.diagnostics };
  }
  const written = await loadData(file);
  if (written.value === undefined) {
    const hint = 'It should be an object, such as {"title": "Docs"}.';
    fail({ file, line: 1 }, 'The config is empty, or has no default export.', hint);
  }
  const value = await fillBorrowed(written.value, file, async () => {
    const original = findDocusaurusConfig(dirname(file));
    if (!original)
      fail({ file }, '"fromDocusaurus" needs the Docusaurus config.', 'Restore it, or write the values here.');
    const { config, conversion } = await readDocusaurus(original, mode);
    written.files.push(...conversion.loader.files);
    return config;
  });
  return { ...written, value };
}

function findFile({ config }: ConfigRequest, dir: string): string | undefined {
  const own = config ? resolve(config) : findConfig(dir);
  if (own) return own;
  refuseLookalikes(dir);
  // It computes real paths, which have to be told apart from the folder's.
  const theirs = findDocusaurusConfig(dir);
  return theirs && join(realpathSync(dir), basename(theirs));
}

/** Throws a `SiteError` when the config is unusable. Of the plugins' hooks, only `config` runs. */
export async function loadConfig(request: ConfigRequest, mode?: Mode): Promise<Found<Config>> {
  const dir = resolve(request.dir ?? '.');
  const file = findFile(request, dir);
  const none: Written = { value: {}, files: [], diagnostics: [] };
  const { value: data, diagnostics, ...source } = file ? await readWritten(file, mode) : none;
  const { settings, plugins } = await configure(data, file);
  return { value: resolveConfig(settings, { ...source, dir, file, plugins }, request.baseUrl), diagnostics };
}

/** The config that a site is built from: with what its plugins add. */
export async function loadWithPlugins(request: ConfigRequest, mode: Mode): Promise<Found<Config>> {
  const written = await loadConfig(request, mode);
  const { value, diagnostics } = await loadPlugins(written.value, mode === 'development');
  return { value, diagnostics: [...written.diagnostics, ...diagnostics] };
}
