import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { conform } from '../../../docusaurus/src/migrate/conform.ts';
import { convert } from '../../../docusaurus/src/migrate/convert.ts';
import { evaluate } from '../../../docusaurus/src/migrate/evaluate.ts';
import { checkFolder, layoutCss, needsLayout } from '../../../docusaurus/src/migrate/folder.ts';
import { asList, listFindings } from '../../../docusaurus/src/migrate/migration.ts';
import { printConfig } from '../../../docusaurus/src/migrate/print.ts';
import { keepYearCurrent } from '../../../docusaurus/src/migrate/theme.ts';
import { findConfig, findDocusaurusConfig } from '../config/load.ts';
import { fail } from '../diagnostic.ts';
import { createFile } from './init.ts';
import { printDiagnostics, say, shortPath } from './reporter.ts';

const LAYOUT = 'src/ssg-layout.css';

export async function runMigrate(dir = '.'): Promise<void> {
  // The config computes real paths, which have to be told apart from the folder's.
  const siteDir = existsSync(dir) ? realpathSync(dir) : resolve(dir);
  const source = findDocusaurusConfig(siteDir);
  if (!source) {
    fail({ file: siteDir }, 'There is no docusaurus.config.js, .ts or .mjs here.', 'Name the folder that holds it.');
  }
  const existing = findConfig(siteDir);
  if (existing) fail({ file: existing }, 'An ssg config already exists.', 'Move it away to migrate again.');

  const { site, migration } = await evaluate(source);
  const config = conform(await convert(site, migration), migration);
  keepYearCurrent(config, migration);
  const findings = [...listFindings(migration), ...checkFolder(siteDir)];

  const layout = needsLayout(siteDir) ? join(siteDir, LAYOUT) : undefined;
  if (layout) config.customCss = [LAYOUT, ...asList(config.customCss)];
  // One from an earlier migration may have been edited since.
  const isLayoutNew = layout !== undefined && !existsSync(layout);
  if (isLayoutNew) createFile(layout, layoutCss);
  const file = join(siteDir, source.endsWith('ts') ? 'ssg.config.ts' : 'ssg.config.mjs');
  createFile(file, printConfig(config));

  printDiagnostics(findings);
  const open = findings.filter(({ severity }) => severity === 'warning').length;
  say(`Wrote ${shortPath(file)}.`);
  if (isLayoutNew) say(`Wrote ${shortPath(layout)}, in place of Infima's grid, banner and buttons.`);
  if (open > 0) say(`${open === 1 ? 'One item above needs' : `${open} items above need`} a look.`);
  say('Run "ssg check" next: it lists what the pages themselves need.');
}
