import type { buildStrings } from '../../../shared/src/strings.ts';

/** The titles that the generator makes up, in the site's language. */
export type Labels = typeof buildStrings & {
  /** With only the owner's replacements. Anchors and addresses are made of these, and so do not depend on the language. */
  untranslated: typeof buildStrings;
};
