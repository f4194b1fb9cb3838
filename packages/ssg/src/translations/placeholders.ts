import { locateMessages } from '../config/localize.ts';
import type { Config } from '../config/types.ts';
import { type Diagnostic, warning } from '../diagnostic.ts';
import { findPlace } from '../input/text.ts';

/** A translation that has lost a `{name}` of its original would lose that value. `configs` are locales of one site. */
export async function checkPlaceholders(configs: Config[]): Promise<Diagnostic[]> {
  const translated = configs.filter(({ locale, messages }) => locale.translate && Object.keys(messages).length > 0);
  if (!translated[0]) return [];
  const { value: originals } = await (await import('./messages.ts')).findMessages(translated[0]);
  return translated.flatMap(({ locale, messages }) =>
    Object.entries(messages).flatMap(([id, message]) => {
      const lost = [...new Set(originals.get(id)?.message.match(/\{\w+\}/g))].filter((name) => !message.includes(name));
      if (lost.length === 0) return [];
      const problem = `The message "${id}" lacks ${lost.join(' and ')}, so that value is not shown.`;
      return warning(
        findPlace(locateMessages(locale), id),
        problem,
        `The original is "${originals.get(id)?.message}".`,
      );
    }),
  );
}
