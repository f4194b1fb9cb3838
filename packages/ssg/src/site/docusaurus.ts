/** What loading a site asks of the Docusaurus package: its settings, and the wording of its theme. */

import { dirname } from 'node:path';
import { fillBorrowed, printMigrated, readForTheme } from '../../../docusaurus/src/index.ts';
import { findDocusaurusConfig, reportOtherConfigs } from '../config/find.ts';
import type { Locale } from '../config/locales.ts';
import type { ConfigRequest, Mode, WrittenConfig } from '../config/types.ts';
import { type Found, fail } from '../diagnostic.ts';

export {
  addSearchPage,
  convertThemeMessages,
  loadCommands,
  planKeptSite,
  type ThemeMessage,
} from '../../../docusaurus/src/index.ts';

/** The config and its plugins expect `NODE_ENV` to say which command runs. Threads inherit it. */
function runConfig(
  file: string,
  request: ConfigRequest,
  mode?: Mode,
  locale?: Locale,
): ReturnType<typeof readForTheme> {
  if (mode) process.env.NODE_ENV = mode;
  return readForTheme(file, request, locale?.name);
}

export async function readDocusaurus(
  file: string,
  request: ConfigRequest,
  mode?: Mode,
  locale?: Locale,
): Promise<WrittenConfig> {
  const { config, siteConfig, keptTheme, conversion } = await runConfig(file, request, mode, locale);
  return {
    value: config,
    siteConfig,
    keptTheme,
    conventions: 'docusaurus',
    files: conversion.loader.files,
    diagnostics: conversion.diagnostics,
  };
}

/** Fills in what an ssg config takes with `fromDocusaurus`. */
export async function borrowFromDocusaurus(
  written: WrittenConfig,
  file: string,
  mode?: Mode,
  locale?: Locale,
): Promise<WrittenConfig> {
  const [files, diagnostics] = [[...written.files], [...written.diagnostics]];
  const value = await fillBorrowed(written.value, file, async () => {
    const original = findDocusaurusConfig(dirname(file));
    if (!original)
      fail({ file }, '"fromDocusaurus" needs the Docusaurus config.', 'Restore it, or write the values here.');
    const { config, conversion } = await runConfig(original, { theme: 'ssg' }, mode, locale);
    files.push(...conversion.loader.files);
    diagnostics.push(...reportOtherConfigs(original));
    return config;
  });
  return { ...written, value, files, diagnostics };
}

export const migrateDocusaurus = async (file: string): Promise<Found<string>> =>
  printMigrated(await runConfig(file, { theme: 'ssg' }, 'production'));
