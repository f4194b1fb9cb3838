import { describe, expect, test } from 'vitest';
import { buildFiles, codeIn, description, entry, row, textOf } from './support.ts';

const head = 'openapi: 3.0.3\ninfo:\n  title: Shop\n  version: 1.10\n';
const withSchema = (schema) => `${head}paths:
  /a:
    get:
      operationId: getA
      responses:
        200:
          description: Done – 5 €.
          content:
            application/json:
              schema:
                ${schema}
`;

describe('a description that cannot be shown names the file and the line', () => {
  const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join('\n');
  const merges = bomb.replace(/\[.*\]/g, '{<<: $&}');
  test.each([
    ['bad YAML', `${head}paths:\n  /a: {get: [}\n`, /api\.yaml:6.*not valid YAML/s],
    ['another kind of file', 'name: shop\n', /api\.yaml:1.*not an OpenAPI description/s],
    ['a no-break space', 'openapi:\u00a03.1.0\ninfo: {}\n', /Line 1 has a no-break space/],
    ['an empty file', '', /api\.yaml:1.*not an OpenAPI description/s],
    ['an unknown version', '\nswagger: "1.2"\n', /api\.yaml:2.*1\.2/s],
    ['a remote $ref', withSchema('$ref: https://example.com/a.yaml'), /api\.yaml:15.*never fetches/s],
    ['aliases that multiply', `${head}a0: &a0 [1]\n${bomb}`, /api\.yaml:\d+.*aliases/s],
    ['merges that multiply', `${head}a0: &a0 {a: 1}\n${merges}`, /api\.yaml.*aliases/s],
    ['an alias without an anchor', withSchema('description: *Note*'), /api\.yaml:15.*alias/s],
    ['deep nesting in YAML', `a:\n${'- '.repeat(9000)}x\nb: 1`, /api\.yaml.*nested/s],
    ['deep nesting', `{"openapi": "3.1.0", "a": ${'['.repeat(9000)}${']'.repeat(9000)}}`, /api\.yaml.*nested/s],
  ])('%s', async (_, text, message) => {
    const { code, output } = await buildFiles({ 'api.yaml': text });
    expect(code).toBe(1);
    expect(output).toMatch(message);
    expect(output).not.toMatch(/^\s+at /m);
  });

  test('the size limit counts every file, and names its setting', async () => {
    const files = { 'api.yaml': withSchema('$ref: big.yaml'), 'big.yaml': `description: ${'a'.repeat(800)}` };
    const { code, output } = await buildFiles(files, { limits: { openapiBytes: 1000 } });
    expect(code).toBe(1);
    expect(output).toMatch(/big\.yaml.*1000.*limits\.openapiBytes/s);
  });
});

test('what bends the rules is shown, with a warning at its line', async () => {
  const site = await buildFiles({
    'api.yaml': `${head}paths:
  /a/{id}:
    get:
      operationId: same
      paramters: []
      security: [{oath: []}]
      responses:
        200: {$ref: '#/components/responses/Okk'}
    put:
      operationId: same
      parameters: [{name: id, in: path, schema: {type: strng}}, {name: x}]
components:
  responses: {Ok: {description: Fine}}
  schemas:
    Loop: {$ref: '#/components/schemas/Loop'}
`,
  });
  expect(site.code).toBe(0);
  const expected = [
    [7, '"id" of /a/{id} is not declared'],
    [9, 'Did you mean "parameters"'],
    [10, '"oath" is not defined'],
    [12, 'Did you mean "Ok"'],
    [14, 'used twice'],
    [15, '"strng" is not a type'],
    [15, 'parameter is left out'],
    [19, 'includes itself'],
  ];
  const reports = site.output.split(/(?=api\.yaml:)/);
  for (const [line, text] of expected) {
    expect(
      reports.find((report) => report.includes(text)),
      text,
    ).toMatch(new RegExp(`^api\\.yaml:${line}\\b`));
  }
  expect(site.text('/openapi/', 'article')).toContain('PUT /a/{id}');
});

describe('files as people save them', () => {
  const yaml = withSchema('example: {zip: 01234, day: 2024-01-05, id: 9223372036854775807, ok: no, $ref: data}');
  const asJson = `{
  // A comment, and a comma too many.
  "openapi": "3.0.3", "info": {"title": "Shop", "version": 1.10},
  "paths": {"/a": {"get": {"operationId": "getA", "responses": {"200": {"description": "Done – 5 €.", "content":
    {"application/json": {"example": {"zip": "01234", "day": "2024-01-05", "id": 9223372036854775807, "ok": "no", "$ref": "data"}}}
  }}}},},
}`;
  test.each([
    ['api.yaml', `\uFEFF---\n${yaml}`.replaceAll('\n', '\r\n')],
    ['my api (1).YML', Buffer.from(`\uFEFF${yaml}`, 'utf16le')],
    ['api.json', asJson],
  ])('%s', async (name, content) => {
    const site = await buildFiles({ [name]: content });
    expect(site.output).not.toMatch(/warning|error/i);
    expect(site.text('/openapi/', 'article')).toMatch(/Version 1\.10.*Done – 5 €\./);
    expect(codeIn(entry(site.page('/openapi/'), 'getA'), '200').replace(/\s/g, '')).toBe(
      '{"zip":"01234","day":"2024-01-05","id":9223372036854775807,"ok":"no","$ref":"data"}',
    );
  });

  test('a repeated key and a bracket that is indented too little change nothing else', async () => {
    const site = await buildFiles({
      'api.yaml': `${withSchema('example: {\n                  a: 1\n                }')}      summary: A\n      summary: B\n`,
    });
    expect(site.output).toMatch(/api\.yaml:19.*repeated/s);
    expect(textOf(site.page('/openapi/').getElementById('getA'))).toBe('B');
    expect(site.text('/openapi/', 'article')).toContain('Version 1.10');
  });

  test('merge keys, and an anchor that is used often', async () => {
    const paths = Array.from({ length: 150 }, (_, n) => `  /p${n}: {get: {<<: *shared, operationId: op${n}}}`);
    const site = await buildFiles({
      'api.yaml': `${head}x-shared: &shared {summary: Same}\npaths:\n${paths.join('\n')}`,
    });
    expect(textOf(site.page('/openapi/').getElementById('op149'))).toBe('Same');
  });
});

test('a description may span files, and its download stands alone', async () => {
  const site = await buildFiles({
    'api/main.json': description(
      { '/pets': { $ref: 'paths/all pets.yaml' } },
      { Shop: { type: 'string' } },
      { info: { title: 'Pets', description: { $ref: 'intro.md' } } },
    ),
    'api/intro.md': '# Welcome',
    'api/paths/all pets.yaml': `get:
  operationId: listPets
  responses:
    200: {description: Done., content: {application/json: {schema: {$ref: '..\\models\\Pet.yaml'}}}}`,
    'api/models/Pet.yaml': `properties:
  friend: {$ref: '#'}
  shop: {$ref: '../main.json#/components/schemas/Shop'}
  home: {$ref: 'common%20types.json#/Address'}
discriminator: {propertyName: kind, mapping: {cat: ./Cat.yaml}}`,
    'api/models/Cat.yaml': '{$ref: Pet.yaml, properties: {lives: {$ref: "common types.json#/Count"}}}',
    'api/models/common types.json': {
      Count: { type: 'integer' },
      Address: { properties: { city: { type: 'string' } } },
    },
  });
  const download = site.read('openapi/openapi.json');
  expect(download).not.toMatch(/\.yaml|\.json|\.md|file:/);
  const again = await buildFiles({ 'api.json': download });

  for (const { output, page } of [site, again]) {
    expect(output).not.toMatch(/warning|error/i);
    const list = entry(page('/openapi/'), 'listPets');
    expect(['city', 'lives', 'friend'].filter((name) => !row(list, name))).toEqual([]);
    expect(page('/openapi/').getElementById('welcome')).toBeTruthy();
  }
  expect(textOf(row(entry(site.page('/openapi/'), 'listPets'), 'friend'))).toBe('friend Pet');
});
