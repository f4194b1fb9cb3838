import { stemmer as stemEnglish } from 'stemmer';
import type { SearchLanguage } from '../../../shared/src/search/languages.ts';

export interface Language extends Pick<SearchLanguage, 'hasCompounds' | 'minHead' | 'ending'> {
  /** Two terms are forms of one word if they have a stem in common. */
  listStems(term: string): string[];
}

export const ENGLISH: Language = { listStems: (term) => [stemEnglish(term)] };

/** English stems count in every language, for code and for the pages that are not translated. */
export function createLanguage({ accented = {}, ...rules }: SearchLanguage, stem?: (word: string) => string): Language {
  if (!stem) return { ...rules, ...ENGLISH };
  function listStems(term: string): string[] {
    const [plain = '', ending = ''] = Object.entries(accented).find(([end]) => term.endsWith(end)) ?? [];
    const own = stem?.(term.slice(0, term.length - plain.length) + ending) ?? term;
    // A stemmer may cut a bare word shorter than its inflected forms, so the word counts as a stem too.
    return [stemEnglish(term), term, own];
  }
  return { ...rules, listStems };
}
