import { expect, test } from 'vitest';
import { browserSuite } from '../support/browser.ts';
import { build, listFiles } from '../support/site.ts';
import { listed, options, status } from './dialog.ts';

const suite = browserSuite();

/** By page: its text, then the queries that have to find it first. */
const LANGUAGES = {
  ar: {
    marks: ['أَنْشِئْ حِسَابًا جَدِيدًا', 'جديدا', 'انشئ', 'حساب'],
    article: ['تصدر الفاتورة كل شهر', 'فاتورة', 'للفاتورة', 'فاتوره', 'الشهر'],
    alef: ['إلغاء الاشتراك', 'الغاء', 'اشتراك'],
  },
  de: {
    compound: ['Die Zahlungsfrist endet.', 'Frist', 'Fristen', 'Zahlung '],
    plural: ['Alle Steuerbescheinigungen und Häuser.', 'Bescheinigung', 'Haus '],
  },
  es: { accent: ['Las configuraciones guardadas.', 'configuración ', 'guardar'] },
  fa: { letters: ['کلیدهای امنیتی ذخیره می\u200cشود', 'كليدهاي', 'امنيتي', 'میشود', 'می شود'] },
  he: { marks: ['שָׁלוֹם עוֹלָם', 'שלום'], prefix: ['שליחת החשבונית', 'חשבונית'] },
  ru: { cases: ['Управление настройкой платежей.', 'настройки', 'платёж'] },
};

test.for(Object.entries(LANGUAGES))(
  'search in %s finds its own forms of a word, and English ones',
  async ([lang, own]) => {
    const pages = { ...own, english: ['Our policies are strict.', 'policy'] };
    const files = Object.entries(pages).map(([name, [text]], index) => [`docs/${name}.md`, `# ${index}\n\n${text}`]);
    const site = await build(Object.fromEntries(files), { lang });
    expect(site.code, site.output).toBe(0);
    expect(listFiles(site.out).includes('ssg-search/stemmer.js')).toBe(!['fa', 'he'].includes(lang));

    const { page, visit, errors, requests } = await suite.open(await suite.serve(site.out));
    await visit('/docs/english/');
    expect(requests.filter((url) => url.includes('stemmer'))).toEqual([]);
    await page.keyboard.press('/');
    for (const [name, [, ...queries]] of Object.entries(pages)) {
      for (const query of queries) {
        await page.getByRole('combobox').fill(query);
        await page.locator('dialog .ssg-spinner').waitFor({ state: 'detached' });
        expect.soft((await listed(page))[0], query).toBe(`/docs/${name}/`);
        expect.soft(await options(page).locator('mark').count(), query).toBeGreaterThan(0);
      }
    }
    expect(await status(page).textContent()).not.toBe('1 result');
    expect(errors).toEqual([]);
  },
);
