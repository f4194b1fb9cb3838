import { choosePluralForm } from '../../shared/src/language.ts';
import type { RuntimeStringKey } from '../../shared/src/strings.ts';
import { useSite } from './context.ts';
import { useStrings } from './strings.ts';

/** For a string with a number in it, which may have plural forms. Kept apart, since a page's first load has none. */
export function useCountedStrings(): (key: RuntimeStringKey, count: number) => string {
  const { lang } = useSite();
  const text = useStrings();
  return (key, count) => choosePluralForm(text(key, { count, minutes: count }), count, lang);
}
