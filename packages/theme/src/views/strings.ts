import { type BuildStringKey, buildStrings, createTranslator, type Translate } from '../../../shared/src/strings.ts';
import { useSite } from '../context.ts';

/** For views that only the server renders, whose strings readers need not load. */
export const useBuildStrings = (): Translate<BuildStringKey> => createTranslator(buildStrings, useSite().strings);
