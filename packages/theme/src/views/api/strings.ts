import { type BuildStringKey, buildStrings, createTranslator, type Translate } from '../../../../shared/src/strings.ts';
import { useSite } from '../../context.ts';

export const useApiStrings = (): Translate<BuildStringKey> => createTranslator(buildStrings, useSite().strings);
