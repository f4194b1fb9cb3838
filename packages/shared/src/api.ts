/** An API reference as plain data. Every `html` is sanitised; all other strings are text. */

import type { BuildStringKey } from './strings.ts';

export interface ApiLink {
  label: string;
  href: string;
}

type After<Prefix extends string, Key> = Key extends `${Prefix}${infer Name}` ? Name : never;

/** A flag or a fact exists by having a label. */
export type ApiFlag = After<'api.flag.', BuildStringKey>;
export type ApiFactName = After<'api.fact.', BuildStringKey>;

/** A longer list of values is folded away, and is not searched. */
export const MAX_OPEN_VALUES = 16;

/** One row of a schema tree: a property, a parameter, a header, an alternative, or a nameless root. */
export interface ApiField {
  name?: string;
  /** Such as `string`, `Claim[]` or `string | integer`. */
  type: string;
  format?: string;
  /** Where the type is described in full. */
  href?: string;
  flags: ApiFlag[];
  html?: string;
  facts: { name: ApiFactName; value: string }[];
  values?: { value: string; html?: string }[];
  fields?: ApiField[];
  choices?: { kind: 'oneOf' | 'anyOf'; discriminator?: string; options: ApiField[] }[];
}

export interface ApiCode {
  label: string;
  language: string;
  /** Highlighted. */
  code: string;
}

/** A schema, with the media types that share it. */
export interface ApiBody {
  mediaTypes: string[];
  schema?: ApiField;
}

export interface ApiResponse {
  status: string;
  html?: string;
  headers: ApiField[];
  bodies: ApiBody[];
  examples: ApiCode[];
}

export interface ApiEndpoint {
  method: string;
  /** For a webhook its name, and for a callback its URL expression. */
  path: string;
  title: string;
  deprecated: boolean;
}

export interface ApiOperation extends ApiEndpoint {
  kind: 'operation' | 'webhook' | 'callback';
  anchor: string;
  operationId?: string;
  html?: string;
  externalDocs?: ApiLink;
  /** Only where they differ from the API's. */
  servers: string[];
  /** Alternatives, each of which needs all of its schemes. An empty one allows anonymous calls. */
  security: { label: string; href?: string; scopes: string[] }[][];
  parameters: { location: 'path' | 'query' | 'header' | 'cookie'; fields: ApiField[] }[];
  request?: { required: boolean; html?: string; bodies: ApiBody[] };
  responses: ApiResponse[];
  callbacks: ApiOperation[];
  /** One request, in each language. */
  samples: ApiCode[];
  /** The request bodies that `samples` do not show. */
  examples: ApiCode[];
}

export interface ApiModel {
  anchor: string;
  title: string;
  schema: ApiField;
  examples: ApiCode[];
}

/** A tag with its operations, or the named schemas. */
export interface ApiSection {
  anchor: string;
  title: string;
  group?: string;
  html?: string;
  externalDocs?: ApiLink;
  endpoints: (ApiEndpoint & { href: string })[];
  entries: (ApiOperation | ApiModel)[];
}

export interface ApiScheme {
  anchor: string;
  title: string;
  type: string;
  html?: string;
  /** How the credential is sent, such as `Authorization: Bearer YOUR_TOKEN`. */
  usage?: string;
  /** OAuth flows with their scopes as `values`, or the scheme's other details. */
  details: ApiField[];
}

export interface ApiOverview {
  version?: string;
  specification: string;
  html?: string;
  download: string;
  links: { kind: 'contact' | 'license' | 'terms' | 'docs'; label?: string; href?: string }[];
  servers: { url: string; html?: string; variables: ApiField[] }[];
  authentication?: { anchor: string; title: string; schemes: ApiScheme[] };
  /** The other pages of a reference that is split. */
  contents: (ApiLink & { count: number })[];
}

export interface ApiContent {
  title: string;
  /** On the first page. Any other page holds one section, whose title is the page's. */
  overview?: ApiOverview;
  sections: ApiSection[];
  /** On the first page of a reference that is split: the anchors that each other page holds. */
  moved?: Record<string, string[]>;
}
