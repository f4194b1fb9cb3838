import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findConfig, findDocusaurusConfig, reportOtherConfigs } from '../config/find.ts';
import { fail, tidy } from '../diagnostic.ts';
import { migrateDocusaurus } from '../site/docusaurus.ts';
import { createFile } from './create-file.ts';
import { printDiagnostics, say, shortPath } from './reporter.ts';

export async function runMigrate(dir = '.'): Promise<void> {
  // The config computes real paths, which have to be told apart from the folder's.
  const siteDir = existsSync(dir) ? realpathSync(dir) : resolve(dir);
  const source = findDocusaurusConfig(siteDir);
  if (!source) {
    fail({ file: siteDir }, 'There is no docusaurus.config.js, .ts or .mjs here.', 'Name the folder that holds it.');
  }
  const existing = findConfig(siteDir);
  if (existing) fail({ file: existing }, 'An ssg config already exists.', 'Move it away to migrate again.');

  const { value: text, diagnostics } = await migrateDocusaurus(source);
  const findings = tidy([...diagnostics, ...reportOtherConfigs(source)]);
  const file = join(siteDir, source.endsWith('ts') ? 'ssg.config.ts' : 'ssg.config.mjs');
  createFile(file, text);

  printDiagnostics(findings);
  const open = findings.filter(({ severity }) => severity === 'warning').length;
  say(`Wrote ${shortPath(file)}.`);
  if (open > 0) say(`${open === 1 ? 'One item above needs' : `${open} items above need`} a look.`);
  say('Run "ssg check" next: it lists what the pages themselves need.');
}
