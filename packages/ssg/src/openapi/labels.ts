import type { buildStrings } from '../../../shared/src/strings.ts';

/** The titles that the generator makes up, with the owner's replacements. */
export type Labels = typeof buildStrings;
