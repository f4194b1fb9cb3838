import type { Head, HeadRequest } from '../../../theme/src/types.ts';
import { hrefOf } from '../config/url.ts';
import { version } from '../generator.ts';
import { placeOfKey } from '../markdown/source.ts';
import type { Route } from '../model/types.ts';
import { feedsOf } from './files/feeds.ts';
import type { Findings } from './findings.ts';
import { originOf } from './links/targets.ts';
import type { Renderer } from './renderer.ts';
import type { View } from './views/common.ts';

/** Whether a page may appear in search, the sitemap and other lists. */
export const isListed = (route: Route): boolean =>
  route.kind !== 'notFound' && !('page' in route && route.page.visibility === 'unlisted');

function structuredData({ config }: Renderer, route: Route, view: View, head: Omit<Head, 'jsonLd'>): object[] {
  const { canonical: url, description, image } = head;
  const context = { '@context': 'https://schema.org' };
  if (route.kind === 'post') {
    const { title: headline, date, authors } = route.page;
    const author = authors.map(({ name, url }) => ({ '@type': 'Person', name, url }));
    return [
      {
        ...context,
        '@type': 'BlogPosting',
        headline,
        description,
        url,
        image,
        datePublished: date.toISOString(),
        author,
      },
    ];
  }
  if (view.breadcrumbs && url) {
    const linked = view.breadcrumbs.filter(({ href }, index, all) => href || index === all.length - 1);
    const itemListElement = linked.map(({ label, href }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: label,
      item: href ? config.url + href : url,
    }));
    return [{ ...context, '@type': 'BreadcrumbList', itemListElement }];
  }
  if (route.kind === 'notFound') return [];
  return [
    {
      ...context,
      '@type': route.path === '/' ? 'WebSite' : 'WebPage',
      name: view.title ?? config.title,
      description,
      url,
    },
  ];
}

export function headOf(renderer: Renderer, route: Route, view: View, request: HeadRequest, findings: Findings): Head {
  const { config, resolve } = renderer;
  const source = 'page' in route ? route.page.source : undefined;
  const ownImage = source?.frontMatter.image;
  const image = ownImage
    ? resolve(
        { url: ownImage, kind: 'file', ...placeOfKey(source, 'image') },
        originOf(route, config.siteDir),
        findings,
      ).href
    : renderer.image;
  const title = request.title ?? view.title;

  const head: Omit<Head, 'jsonLd'> = {
    title:
      title && title !== config.title && !title.endsWith(` | ${config.title}`)
        ? `${title} | ${config.title}`
        : title || config.title,
    description: request.description ?? view.description ?? config.tagline,
    keywords: source?.frontMatter.keywords,
    canonical: config.url && route.kind !== 'notFound' ? config.url + hrefOf(config.baseUrl, route.path) : undefined,
    image: image && /^\/(?!\/)/.test(image) ? (config.url ?? '') + image : image,
    type: route.kind === 'post' || route.kind === 'doc' ? 'article' : 'website',
    noindex: config.noIndex || !isListed(route) || ('version' in route && route.version.noIndex),
    generator: `ssg ${version}`,
    favicon: renderer.favicon,
    feeds: feedsOf(renderer).map(({ type, title, path }) => ({ type, title, href: hrefOf(config.baseUrl, path) })),
    extra: renderer.headTags + request.tags,
  };
  return { ...head, jsonLd: structuredData(renderer, route, view, head) };
}
