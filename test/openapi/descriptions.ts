import { description, json, ref, returning } from './support.ts';

export const object = (properties, more = {}) => ({ type: 'object', properties, ...more });
const string = { type: 'string' };

const schemas = {
  Base: object(
    { id: { ...string, readOnly: 'yes' }, size: { type: 'integer', minimum: 1, maximum: 50 } },
    { required: ['id'] },
  ),
  Order: {
    allOf: [
      ref('Base'),
      object(
        {
          size: { maximum: 99, default: 5 },
          secret: { ...string, writeOnly: true },
          note: { type: ['string', 'null'], maxLength: 20, pattern: '^a' },
          price: { type: 'number', exclusiveMinimum: 0 },
          state: { ...ref('State'), description: 'Said beside the reference.' },
          pet: ref('Pet'),
          parent: ref('Order'),
          labels: { type: 'object', additionalProperties: string },
          owner: { anyOf: [ref('Cat'), { type: 'null' }] },
        },
        { required: ['size'] },
      ),
    ],
  },
  State: { ...string, enum: ['open', 'paid'], description: 'Said at the target.' },
  Pet: {
    oneOf: [ref('Cat'), ref('Dog')],
    discriminator: { propertyName: 'kind', mapping: { cat: '#/components/schemas/Cat', dog: 'Dog' } },
  },
  Cat: object({ kind: string, lives: { type: 'integer' } }),
  Dog: object({ kind: string, bark: { type: 'boolean' } }),
  Shape: object({ form: string }, { discriminator: { propertyName: 'form' } }),
  Circle: { allOf: [ref('Shape'), object({ radius: { type: 'number' } })] },
};

const createOrder = {
  operationId: 'createOrder',
  summary: 'Create an order',
  tags: ['Orders', 'Sales'],
  description: 'See [listing](#operation/listOrders), [the tag](#tag/Orders) and [nothing](#gone). Send <token>.',
  security: [{ oauth: ['orders:write'] }, {}],
  requestBody: { required: true, ...json(ref('Order')) },
  responses: {
    201: { description: 'Made.', headers: { Location: { schema: string } }, ...json(ref('Order')) },
    404: {
      description: 'No such shop.',
      ...json(string, { examples: { a: { summary: 'First', value: 'x' }, b: { value: 'y' } } }),
    },
  },
  callbacks: { shipped: { '{$request.body#/url}': { post: { requestBody: json(ref('Cat')) } } } },
};

export const shop = description(
  {
    '/shops/{shop}/orders': {
      parameters: [{ name: 'shop', in: 'path', required: true, schema: string }],
      post: createOrder,
      get: {
        operationId: 'listOrders',
        tags: ['Orders'],
        deprecated: true,
        ...returning({ type: 'array', items: ref('Order') }),
      },
    },
    '/a/b': { get: { operationId: 'not usable' } },
    '/a-b': { get: {} },
    '/xml': {
      get: {
        operationId: 'xml',
        responses: { 200: { description: 'A cat.', content: { 'text/xml': { schema: ref('Cat') } } } },
      },
    },
  },
  schemas,
  {
    info: { title: 'Shop', version: '1', description: '# Start\n\n### Deeper\n\n| a |\n|-|\n| b |' },
    'x-tagGroups': [{ name: 'Commerce', tags: ['Orders'] }],
    webhooks: { orderPaid: { post: { operationId: 'orderPaid', requestBody: json(ref('Order')) } } },
    components: {
      securitySchemes: {
        oauth: {
          type: 'oauth2',
          flows: { clientCredentials: { tokenUrl: 'https://example.com/token', scopes: { 'orders:write': 'Write.' } } },
        },
      },
    },
  },
);

export const swagger = {
  swagger: '2.0',
  info: { title: 'Old', version: '1' },
  host: 'api.example.com',
  basePath: '/v1',
  schemes: ['http', 'https'],
  securityDefinitions: { login: { type: 'basic' } },
  security: [{ login: [] }],
  definitions: { Cat: object({ name: { ...string, 'x-nullable': true } }) },
  paths: {
    '/cats': {
      post: {
        operationId: 'add',
        parameters: [
          {
            name: 'ids',
            in: 'query',
            required: true,
            type: 'array',
            items: string,
            collectionFormat: 'pipes',
            default: ['a', 'b'],
          },
          { name: 'cat', in: 'body', schema: { $ref: '#/definitions/Cat' } },
        ],
        responses: { 200: { description: 'Done.', schema: string, examples: { 'application/json': 'purr' } } },
      },
      put: { operationId: 'upload', parameters: [{ name: 'photo', in: 'formData', type: 'file', required: true }] },
    },
  },
};
