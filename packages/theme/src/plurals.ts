import { choosePluralForm } from '../../shared/src/language.ts';
import { createTranslator, type RuntimeStringKey, runtimeStrings } from '../../shared/src/strings.ts';
import { useSite } from './context.ts';

/** For a string with a number in it, which may have plural forms. Kept apart, since a page's first load has none. */
export function useCountedStrings(): (key: RuntimeStringKey, count: number) => string {
  const { strings, lang } = useSite();
  const text = createTranslator(runtimeStrings, strings);
  return (key, count) => choosePluralForm(text(key, { count, minutes: count }), count, lang);
}
