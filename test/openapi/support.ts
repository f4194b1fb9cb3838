import { hash } from 'node:crypto';
import { expect } from 'vitest';
import { build } from '../support/site.ts';

export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const json = (schema, more = {}) => ({ content: { 'application/json': { schema, ...more } } });
export const returning = (schema) => ({ responses: { 200: { description: 'Done.', ...json(schema) } } });

export const description = (paths, schemas = {}, more = {}) => ({
  openapi: '3.1.0',
  info: { title: 'Shop', version: '1' },
  servers: [{ url: 'https://api.example.com' }],
  paths,
  ...more,
  components: { schemas, ...more.components },
});

/** Builds a site whose description is the first of `files`. */
export function buildFiles(files, config = {}) {
  return build({ 'docs/intro.md': '# Intro', ...files }, { openapi: { path: Object.keys(files)[0] }, ...config });
}

/** Builds one description, which must give neither an error nor a warning. */
export async function buildApi(api, config) {
  const site = await buildFiles({ 'api.json': api }, config);
  expect(site.output).not.toMatch(/warning|error/i);
  expect(site.code).toBe(0);
  return { ...site, document: site.page('/openapi/') };
}

export const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim();
export const textsOf = (root, selector) => [...root.querySelectorAll(selector)].map(textOf);

/** The section of an operation or a schema. */
export const entry = (document, anchor) => document.getElementById(anchor).closest('.ssg-api-entry');

/** The row of a field, by name. */
export const row = (root, name) =>
  [...root.querySelectorAll('.ssg-api-name')].find((element) => element.textContent === name)?.closest('li');

/** The code in the tab with this label. */
export const codeIn = (section, tab) => section.querySelector(`[role=tabpanel][data-value="${tab}"] code`).textContent;

/** Too heavy for one page, since digests do not compress. `op0` has the tag Small, and all others Large. */
export function largeDescription() {
  const noise = (seed) => Array.from({ length: 60 }, (_, index) => hash('sha256', `${seed} ${index}`)).join(' ');
  const paths = Array.from({ length: 70 }, (_, index) => [
    `/things/${index}`,
    { get: { operationId: `op${index}`, tags: [index === 0 ? 'Small' : 'Large'], description: noise(index) } },
  ]);
  return description(Object.fromEntries(paths));
}
