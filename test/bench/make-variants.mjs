// Prints an API description whose one schema chooses among many, each of which refers back to it twice.
const count = Number(process.argv[2] ?? 1000);
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const names = Array.from({ length: count }, (_, index) => `Node${index}`);
const variant = { type: 'object', properties: { kind: { type: 'string' }, left: ref('Node'), right: ref('Node') } };
const schemas = {
  Node: { oneOf: names.map(ref), discriminator: { propertyName: 'kind' } },
  ...Object.fromEntries(names.map((name) => [name, variant])),
};
const responses = { 200: { description: 'A tree.', content: { 'application/json': { schema: ref('Node') } } } };
const info = { title: 'Trees', version: '1' };
console.log(
  JSON.stringify({ openapi: '3.1.0', info, paths: { '/tree': { get: { responses } } }, components: { schemas } }),
);
