/** What search knows of each language but English. The index is the same in all: only the browser applies this. */
import { parseLanguage } from '../language.ts';

export interface SearchLanguage {
  /** The name of its stemmer in `@orama/stemmers`. */
  stemmer?: string;
  /** Terms have lost their accents, and the stemmer knows these endings only with them. */
  accented?: Record<string, string>;
  hasCompounds?: boolean;
  /** A word may be the end of a longer one, after at least this many letters: a compound's first part, or a prefix. */
  minHead?: number;
  /** The usual ending of a plural or a noun, which such a longer word may have although the typed one does not. */
  ending?: string;
}

const COMPOUNDS = { hasCompounds: true, minHead: 3 };
const NORWEGIAN: SearchLanguage = { stemmer: 'norwegian', ...COMPOUNDS, ending: 'er' };

const LANGUAGES: Record<string, SearchLanguage> = {
  ar: { stemmer: 'arabic', minHead: 1 },
  bg: { stemmer: 'bulgarian' },
  da: { stemmer: 'danish', ...COMPOUNDS, ending: 'er' },
  de: { stemmer: 'german', ...COMPOUNDS, ending: 'en' },
  el: { stemmer: 'greek' },
  es: { stemmer: 'spanish', accented: { cion: 'ción' } },
  fi: { stemmer: 'finnish', ...COMPOUNDS },
  fr: { stemmer: 'french', accented: { ee: 'ée', ees: 'ées' } },
  he: { minHead: 1 },
  hu: { stemmer: 'hungarian', ...COMPOUNDS },
  id: { stemmer: 'indonesian', minHead: 2, ending: 'an' },
  it: { stemmer: 'italian' },
  lt: { stemmer: 'lithuanian' },
  nb: NORWEGIAN,
  nl: { stemmer: 'dutch', ...COMPOUNDS, ending: 'en' },
  no: NORWEGIAN,
  pt: { stemmer: 'portuguese', accented: { cao: 'ção', coes: 'ções' } },
  ro: { stemmer: 'romanian' },
  ru: { stemmer: 'russian' },
  sv: { stemmer: 'swedish', ...COMPOUNDS, ending: 'er' },
  tr: { stemmer: 'turkish' },
  uk: { stemmer: 'ukrainian' },
};

export const findSearchLanguage = (lang: string): SearchLanguage => LANGUAGES[parseLanguage(lang).language] ?? {};
