import { describe, expect, test } from 'vitest';
import cases from '../cases.json';
import { build } from '../support/site.ts';

const HERE = 'in this time zone';
const zonesFor = ({ name }) => (name.includes('date') ? ['America/Los_Angeles', 'Pacific/Kiritimati'] : [HERE]);

describe.concurrent('faults reported against other generators', () => {
  for (const sample of cases) {
    test.for(zonesFor(sample))(`${sample.name} (%s)`, async (TZ) => {
      const site = await build(sample.files, sample.config, TZ === HERE ? {} : { env: { TZ } });
      const { exit, output = [], absent = [], pages = {} } = sample.expect;
      expect(site.code, site.output).toBe(exit);
      for (const text of output) expect(site.output).toContain(text);
      for (const route of absent) expect(site.has(`${route}index.html`), route).toBe(false);

      for (const [route, { title, text = [], notText = [], select = [], notSelect = [] }] of Object.entries(pages)) {
        const page = site.page(route);
        if (title) expect(page.title).toContain(title);
        for (const wanted of text) expect(site.text(route)).toContain(wanted);
        for (const unwanted of notText) expect(site.text(route)).not.toContain(unwanted);
        for (const selector of select) expect(page.querySelector(selector), selector).not.toBeNull();
        for (const selector of notSelect) expect(page.querySelector(selector), selector).toBeNull();
      }
    });
  }
});
