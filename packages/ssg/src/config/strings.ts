import { buildStrings, runtimeStrings } from '../../../shared/src/strings.ts';
import { type Diagnostic, didYouMean, error } from '../diagnostic.ts';
import { findPlace } from '../input/text.ts';
import type { Config } from './load.ts';

export function checkStrings({ strings, file }: Pick<Config, 'strings' | 'file'>): Diagnostic[] {
  const known = Object.keys({ ...runtimeStrings, ...buildStrings });
  return Object.keys(strings)
    .filter((key) => !known.includes(key))
    .map((key) =>
      error(findPlace(file, 'strings', key), `The interface has no string "${key}".`, didYouMean(key, known)),
    );
}
