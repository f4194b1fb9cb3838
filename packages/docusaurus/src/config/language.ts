/** What `i18n` and its folder say about one locale. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { collect } from '../../../ssg/src/diagnostic.ts';
import { readData } from '../../../ssg/src/input/data.ts';
import { TRANSLATIONS } from './advice.ts';
import { asDraft, asList, type Conversion, type Draft, report } from './conversion.ts';

function readMessages(file: string, { loader, diagnostics }: Conversion): Draft | undefined {
  if (!existsSync(file)) return undefined;
  loader.files.push(file);
  const entries = Object.entries(asDraft(collect(diagnostics, readData(file))));
  return Object.fromEntries(entries.map(([id, entry]) => [id, asDraft(entry).message]));
}

export function convertLanguage(i18n: Draft, locale: string, conversion: Conversion): Draft {
  const others = asList(i18n.locales).filter((other) => other !== locale);
  if (others.length > 0) {
    report(conversion, 'i18n.locales', ['i18n'], `The locales ${others.join(', ')} are not built.`, TRANSLATIONS);
  }
  if (!/^en\b/.test(locale)) {
    report(conversion, 'i18n.defaultLocale', ['i18n'], `The interface is in English, not "${locale}".`, {
      rank: 'content',
      hint: 'Translate it with "strings" in an ssg config.',
    });
  }
  const { htmlLang = locale, path = locale } = asDraft(asDraft(i18n.localeConfigs)[locale]);
  return {
    lang: htmlLang === 'en' ? undefined : htmlLang,
    messages: readMessages(resolve(conversion.dir, String(i18n.path ?? 'i18n'), String(path), 'code.json'), conversion),
  };
}
