import { useSite } from '../../context.ts';

/** Apart from the theme's other strings because only the server needs them. */
export const apiStrings = {
  'api.download': 'Download {specification}',
  'api.version': 'Version {version}',
  'api.docs': 'Documentation',
  'api.contact': 'Contact',
  'api.license': 'Licence',
  'api.terms': 'Terms of service',
  'api.servers': 'Base URL',
  'api.variables': 'Variables',
  'api.contents': 'Contents',
  'api.endpoints': 'Endpoints',
  'api.security': 'Authorization',
  'api.anonymous': 'none',
  'api.or': 'or',
  'api.and': 'and',
  'api.webhook': 'Webhook',
  'api.callback': 'Callback',
  'api.path': 'Path parameters',
  'api.query': 'Query parameters',
  'api.header': 'Headers',
  'api.cookie': 'Cookies',
  'api.body': 'Request body',
  'api.payload': 'Payload',
  'api.responses': 'Responses',
  'api.request': 'Request',
  'api.response': 'Response',
  'api.example': 'Example',
  'api.moreExamples': 'More request bodies',
  'api.fields': 'Fields',
  'api.options': 'Options',
  'api.value': 'Always',
  'api.values': 'Values',
  'api.oneOf': 'One of',
  'api.anyOf': 'Any of',
  'api.discriminator': 'chosen by',

  'api.flag.required': 'required',
  'api.flag.nullable': 'nullable',
  'api.flag.readOnly': 'read-only',
  'api.flag.writeOnly': 'write-only',
  'api.flag.deprecated': 'deprecated',
  'api.flag.unique': 'unique items',
  'api.flag.closed': 'no other fields',

  'api.fact.default': 'Default',
  'api.fact.range': 'Range',
  'api.fact.multipleOf': 'Multiple of',
  'api.fact.length': 'Length',
  'api.fact.items': 'Items',
  'api.fact.keys': 'Keys',
  'api.fact.pattern': 'Pattern',
  'api.fact.requires': 'Requires',
  'api.fact.not': 'Not',
  'api.fact.style': 'Style',
  'api.fact.mediaType': 'Media type',
  'api.fact.example': 'Example',
  'api.fact.format': 'Format',
  'api.fact.authorizationUrl': 'Authorization URL',
  'api.fact.tokenUrl': 'Token URL',
  'api.fact.refreshUrl': 'Refresh URL',
  'api.fact.openIdConnectUrl': 'Discovery URL',
};

export function useApiStrings(): (key: keyof typeof apiStrings, values?: Record<string, string>) => string {
  const { strings } = useSite();
  return (key, values) => {
    const text = strings[key] ?? apiStrings[key];
    return values ? text.replace(/\{(\w+)\}/g, (mark, name: string) => values[name] ?? mark) : text;
  };
}
