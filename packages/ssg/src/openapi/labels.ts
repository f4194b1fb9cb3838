/** The titles that the generator makes up. An owner replaces them like the theme's other strings. */
export const LABELS = {
  'api.title': 'API reference',
  'api.overview': 'Overview',
  'api.authentication': 'Authentication',
  'api.securitySchemes': 'Security schemes',
  'api.operations': 'Operations',
  'api.webhooks': 'Webhooks',
  'api.schemas': 'Schemas',
};

export type Labels = typeof LABELS;
