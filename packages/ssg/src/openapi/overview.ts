import type { ApiLink, ApiOverview } from '../../../shared/src/api.ts';
import { claim, slugify } from './anchors.ts';
import type { Context } from './context.ts';
import { asList, asObject, asText } from './json.ts';
import type { Labels } from './labels.ts';
import { renderMarkdown, safeUrl } from './markdown.ts';
import { readExternalDocs } from './operation.ts';
import { schemeViews } from './security.ts';
import { serverViews } from './servers.ts';
import { follow, included } from './sources.ts';

function listLinks(context: Context): ApiOverview['links'] {
  const info = follow(context, context.root.info);
  const [contact, license] = [asObject(info.contact), asObject(info.license)];
  const [website, email] = [safeUrl(contact.url), asText(contact.email)];
  const links: ApiOverview['links'] = [
    { kind: 'docs', ...readExternalDocs(context.root) },
    { kind: 'contact', label: website || !email ? asText(contact.name) : undefined, href: website },
    { kind: 'contact', label: email, href: email && `mailto:${email}` },
    { kind: 'license', label: asText(license.name) ?? asText(license.identifier), href: safeUrl(license.url) },
    { kind: 'terms', href: safeUrl(info.termsOfService) },
  ];
  return links.filter(({ label, href }) => label || href);
}

/** The first page's own content, and its headings for the sidebar. */
export function describeOverview(
  context: Context,
  labels: Labels,
  known: Pick<ApiOverview, 'specification' | 'download'>,
): { overview: ApiOverview; headings: ApiLink[] } {
  const info = follow(context, context.root.info);
  const headings: ApiLink[] = [];
  const nameHeading = (label: string, level = 2): string => {
    const anchor = claim(context.anchors, slugify(label) || 'section');
    if (level === 2) headings.push({ label, href: `#${anchor}` });
    return anchor;
  };
  const introduction = asText(included(context, info.description));
  const html = introduction && renderMarkdown(introduction, nameHeading);

  const schemes = schemeViews(context);
  const titles = [...headings.map(({ label }) => label), ...asList(context.root.tags).map((tag) => asObject(tag).name)];
  const isIntroduced = titles.includes(labels['api.authentication']);
  const title = isIntroduced ? labels['api.securitySchemes'] : labels['api.authentication'];
  const overview: ApiOverview = {
    ...known,
    version: asText(info.version),
    html,
    links: listLinks(context),
    servers: serverViews(context),
    authentication: schemes.length > 0 ? { anchor: nameHeading(title), title, schemes } : undefined,
    contents: [],
  };
  return { overview, headings };
}
