import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { STEMMER_PATH } from '../../../../shared/src/search/format.ts';
import { findSearchLanguage } from '../../../../shared/src/search/languages.ts';

/** The language's stemmer, if it has one, by its path in the output. Each is a module that imports nothing. */
export function listStemmerFiles(lang: string): [path: string, script: string][] {
  const { stemmer } = findSearchLanguage(lang);
  if (!stemmer) return [];
  const commonJs = createRequire(import.meta.url).resolve(`@orama/stemmers/${stemmer}`);
  return [[`/${STEMMER_PATH}`, readFileSync(commonJs.replace(/\.cjs$/, '.js'), 'utf8')]];
}
