import { parseDocument } from 'htmlparser2';
import type { Head, HeadRequest } from '../../../shared/src/page.ts';
import type { Urls } from '../../../shared/src/urls.ts';
import type { Frame } from '../view/frame.ts';
import type { PageView } from '../view/page.ts';

function structureData({ page, about }: PageView, head: Omit<Head, 'jsonLd'>, siteTitle: string, urls: Urls): object[] {
  const { canonical: url, description, image } = head;
  const context = { '@context': 'https://schema.org' };
  if (about.post) {
    const { datePublished, authors } = about.post;
    const author = authors.map((person) => ({ '@type': 'Person', ...person }));
    return [
      { ...context, '@type': 'BlogPosting', headline: about.title, description, url, image, datePublished, author },
    ];
  }
  if (page.breadcrumbs && url) {
    const linked = page.breadcrumbs.filter(({ href }, index, all) => href || index === all.length - 1);
    const itemListElement = linked.map(({ label, href }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: label,
      item: href ? urls.absolute(href) : url,
    }));
    return [{ ...context, '@type': 'BreadcrumbList', itemListElement }];
  }
  if (page.kind === 'notFound') return [];
  return [
    { ...context, '@type': about.isHome ? 'WebSite' : 'WebPage', name: about.title ?? siteTitle, description, url },
  ];
}

function completeTitle(title: string | undefined, siteTitle: string): string {
  if (!title || title === siteTitle) return siteTitle;
  const suffix = ` | ${siteTitle}`;
  return title.endsWith(suffix) ? title : title + suffix;
}

/** The `content` of the owner's tags, by their `name`, `property` or `rel`. */
function readOwnTags(html: string): Map<string, string | undefined> {
  const tags = html ? parseDocument(html).children.flatMap((node) => ('attribs' in node ? [node.attribs] : [])) : [];
  return new Map(tags.map(({ name, property, rel, content }) => [name ?? property ?? rel ?? '', content]));
}

/** `request` is what the page's own code asked for. */
export function composeHead(view: PageView, request: HeadRequest, { site, head: common }: Frame, urls: Urls): Head {
  const { page, about } = view;
  const extra = common.extra + request.tags;
  const head: Omit<Head, 'jsonLd'> = {
    title: completeTitle(request.title ?? about.title, site.title),
    description: request.description ?? about.description ?? site.tagline,
    keywords: about.keywords,
    canonical: about.canonical,
    image: about.image,
    type: page.kind === 'post' || page.kind === 'doc' ? 'article' : 'website',
    noindex: about.noindex || /\bnoindex\b/i.test(readOwnTags(request.tags).get('robots') ?? ''),
    generator: common.generator,
    favicon: common.favicon,
    feeds: common.feeds,
    extra,
    replaced: [...readOwnTags(extra).keys()],
  };
  return { jsonLd: structureData(view, head, site.title, urls), ...head };
}
