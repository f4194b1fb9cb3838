/** The files that a config is read from, and those that it names. */

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Diagnostic } from '../diagnostic.ts';
import { firstExisting } from '../input/paths.ts';
import { reportRivals } from '../input/rivals.ts';
import type { Config } from './types.ts';

const OWN_ENDINGS = ['ts', 'mjs', 'js', 'json'];
const DOCUSAURUS_ENDINGS = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs'];
const SIDEBARS_ENDINGS = ['ts', 'js', 'mjs', 'cjs', 'json'];
const POSTCSS_ENDINGS = ['js', 'cjs', 'mjs', 'ts', 'cts', 'mts', 'json'];

/** Endings that an owner may give an ssg config, and that are not read. */
export const LOOKALIKE_ENDINGS = ['cjs', 'mts', 'cts', 'yml', 'yaml', 'jsonc', 'json5'];

export const findDocusaurusConfig = (dir: string): string | undefined =>
  firstExisting(join(dir, 'docusaurus.config'), DOCUSAURUS_ENDINGS);

const configCandidates = (dir: string): string[] =>
  [dir, join(dir, 'site')].flatMap((folder) => OWN_ENDINGS.map((extension) => join(folder, `ssg.config.${extension}`)));

const sidebarsCandidates = (siteDir: string): string[] =>
  SIDEBARS_ENDINGS.map((extension) => join(siteDir, `sidebars.${extension}`));

export const postcssCandidates = (siteDir: string): string[] =>
  POSTCSS_ENDINGS.map((extension) => join(siteDir, `postcss.config.${extension}`));

export const findConfig = (dir: string): string | undefined => configCandidates(dir).find((file) => existsSync(file));

export const findSidebars = (siteDir: string): string | undefined =>
  sidebarsCandidates(siteDir).find((file) => existsSync(file));

/** Warns of the configs that lost to `file`, which is ours or Docusaurus's. */
export const reportOtherConfigs = (file: string): Diagnostic[] =>
  reportRivals(file, basename(file).startsWith('ssg.') ? [...OWN_ENDINGS, ...LOOKALIKE_ENDINGS] : DOCUSAURUS_ENDINGS);

/** Warns of the sidebars files and PostCSS configs that lost to those in use. */
export function reportOtherSources({ docs, file, siteDir, postcssConfig }: Config): Diagnostic[] {
  const sidebars = docs.flatMap(({ sidebarPath }) => sidebarPath || []);
  const postcss = postcssConfig && firstExisting(join(siteDir, 'postcss.config'), POSTCSS_ENDINGS);
  return [
    ...sidebars.flatMap((path) => reportRivals(path, SIDEBARS_ENDINGS, file)),
    ...(postcss ? reportRivals(postcss, POSTCSS_ENDINGS) : []),
  ].filter((found) => !sidebars.includes(found.file ?? ''));
}

/** Files that would change the config by coming into being. */
export const listAbsentCandidates = ({ dir, siteDir, i18n, locale }: Config): string[] =>
  [
    ...configCandidates(dir),
    join(siteDir, 'src/theme'),
    ...sidebarsCandidates(siteDir),
    ...(i18n ? [locale.dir] : []),
  ].filter((file) => !existsSync(file));

/** The files and folders that the config points to, whether they exist or not. */
export function listSources(config: Config): string[] {
  const { docs, blogs, pages, openapi, siteDir } = config;
  return [
    ...docs.flatMap((space) => [
      space.path,
      space.versionsPath,
      space.versionedDocsPath,
      space.versionedSidebarsPath,
      space.sidebarPath || [],
    ]),
    ...[...blogs, ...pages].map(({ path }) => path),
    join(siteDir, 'src'),
    ...(config.i18n ? config.locales.map(({ dir }) => dir) : []),
    ...openapi.map(({ path }) => path),
    ...config.staticDirectories,
    ...config.customCss,
    ...Object.values(config.components),
    ...config.files,
    ...config.added.watch,
  ].flat();
}
