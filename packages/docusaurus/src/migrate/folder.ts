/** What lies in the site folder and does not carry over. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Diagnostic, lineAt, warning } from '../../../ssg/src/diagnostic.ts';
import { packageDir } from '../../../ssg/src/generator.ts';
import { isInside, listFiles } from '../../../ssg/src/input/files.ts';
import { readText } from '../../../ssg/src/input/text.ts';
import { SASS, TRANSLATIONS } from './advice.ts';

const BLOCKS = 'navbar|footer|menu|hero|button|card|alert|badge|avatar|dropdown|breadcrumbs|pagination-nav|tabs';
const INFIMA_PART = `(?:${BLOCKS}|table-of-contents|col|row|text|(?:margin|padding)(?:-[a-z]+)?)(?:__|--)[\\w-]+`;
const INFIMA_IN_CODE = new RegExp(`(?<![\\w-])${INFIMA_PART}`, 'g');
const INFIMA_IN_CSS = new RegExp(`(?<=\\.)(?:${INFIMA_PART}|(?:navbar|footer|markdown|theme-[a-z-]+)(?![\\w-]))`, 'g');

/** Styles for the few Infima classes without which the usual home page falls apart. */
export const layoutCss = readText(join(packageDir, 'packages/docusaurus/src/migrate/layout.css'));

function sourceFiles(dir: string): string[] {
  const files = listFiles(join(dir, 'src')).names.map((name) => join(dir, 'src', name));
  return files.filter((file) => !isInside(file, join(dir, 'src/theme')));
}

const isInLayout = (name: string): boolean => layoutCss.includes(`.${name} {`);

export function needsLayout(dir: string): boolean {
  const code = sourceFiles(dir).filter((file) => /\.([jt]sx?|mdx?)$/.test(file));
  return code.some((file) => readText(file).match(INFIMA_IN_CODE)?.some(isInLayout));
}

function checkSource(file: string): Diagnostic[] {
  if (/\.s[ac]ss$/.test(file)) return [warning({ file }, 'ssg does not compile Sass.', SASS)];
  if (!/\.(css|[jt]sx?|mdx?)$/.test(file)) return [];
  const text = readText(file);
  const pattern = file.endsWith('.css') ? INFIMA_IN_CSS : INFIMA_IN_CODE;
  const matches = [...text.matchAll(pattern)].filter(([name]) => !isInLayout(name));
  if (!matches[0]) return [];
  const names = [...new Set(matches.map(([name]) => name))];
  const shown = names.slice(0, 6).join(', ') + (names.length > 6 ? `, and ${names.length - 6} more` : '');
  const hint = 'Look at the pages, and restyle what needs it in a file in "customCss".';
  return [
    warning({ file, line: lineAt(text, matches[0].index) }, `Infima's class names do not carry over: ${shown}.`, hint),
  ];
}

export function checkFolder(dir: string): Diagnostic[] {
  const theme = join(dir, 'src/theme');
  const swizzled = (existsSync(theme) ? readdirSync(theme) : [])
    .filter((name) => !name.startsWith('.'))
    .map((name) => {
      const hint = name.startsWith('MDXComponents')
        ? 'Import each component in the pages that use it.'
        : 'If it is one that ssg lets you replace, port it and name it in "components".';
      return warning({ file: join(theme, name) }, 'This swizzled theme component does not carry over.', hint);
    });
  const i18n = join(dir, 'i18n');
  const translations = existsSync(i18n)
    ? [warning({ file: i18n }, 'These translations are not built.', TRANSLATIONS)]
    : [];
  return [...swizzled, ...translations, ...sourceFiles(dir).flatMap(checkSource)];
}
