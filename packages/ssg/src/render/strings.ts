import type { Theme } from '../../../shared/src/page.ts';
import { type BuildStringKey, buildStrings, createTranslator } from '../../../shared/src/strings.ts';
import type { Config } from '../config/load.ts';
import { type Diagnostic, didYouMean, error } from '../diagnostic.ts';
import { findPlace } from '../input/text.ts';

export function stringOf(config: Config, key: BuildStringKey, values: Record<string, string | number> = {}): string {
  return createTranslator(buildStrings, config.strings)(key, values);
}

export function checkStrings(config: Config, theme: Theme): Diagnostic[] {
  const known = Object.keys({ ...buildStrings, ...theme.defaultStrings });
  const unknown = Object.keys(config.strings).filter((key) => !known.includes(key));
  return unknown.map((key) =>
    error(findPlace(config.file, 'strings', key), `The interface has no string "${key}".`, didYouMean(key, known)),
  );
}
