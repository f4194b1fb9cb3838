import type { Head, HeadRequest } from '../../../shared/src/page.ts';
import { hrefOf } from '../../../shared/src/urls.ts';
import { feedsOf } from '../files/feeds.ts';
import { version } from '../generator.ts';
import { optionalHref } from '../links/resolve.ts';
import { originOf } from '../links/targets.ts';
import { findFrontMatterKey } from '../markdown/source.ts';
import { isListed } from '../model/placement.ts';
import type { Route } from '../model/types.ts';
import type { View } from '../view/common.ts';
import type { Findings } from './findings.ts';
import type { Renderer } from './renderer.ts';

function structuredData({ config }: Renderer, route: Route, view: View, head: Omit<Head, 'jsonLd'>): object[] {
  const { canonical: url, description, image } = head;
  const context = { '@context': 'https://schema.org' };
  if (route.kind === 'post') {
    const { title: headline, date, authors } = route.page;
    const author = authors.map(({ name, url }) => ({ '@type': 'Person', name, url }));
    const datePublished = date.toISOString();
    return [{ ...context, '@type': 'BlogPosting', headline, description, url, image, datePublished, author }];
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
  const type = route.path === '/' ? 'WebSite' : 'WebPage';
  return [{ ...context, '@type': type, name: view.title ?? config.title, description, url }];
}

function fullTitle(title: string | undefined, siteTitle: string): string {
  if (!title || title === siteTitle) return siteTitle;
  const suffix = ` | ${siteTitle}`;
  return title.endsWith(suffix) ? title : title + suffix;
}

/** The picture in link previews, which need a whole URL. */
function imageOf({ config, resolve, image }: Renderer, route: Route, findings: Findings): string | undefined {
  const source = 'page' in route ? route.page.source : undefined;
  const url = source?.frontMatter.image;
  const link = url && ({ url, kind: 'file', ...findFrontMatterKey(source, 'image') } as const);
  const href = (link && optionalHref(resolve, link, originOf(route, config.siteDir), findings)) || image;
  return href && /^\/(?!\/)/.test(href) ? (config.url ?? '') + href : href;
}

export function headOf(renderer: Renderer, route: Route, view: View, request: HeadRequest, findings: Findings): Head {
  const { config } = renderer;
  const head: Omit<Head, 'jsonLd'> = {
    title: fullTitle(request.title ?? view.title, config.title),
    description: request.description ?? view.description ?? config.tagline,
    keywords: 'page' in route ? route.page.source.frontMatter.keywords : undefined,
    canonical: config.url && route.kind !== 'notFound' ? config.url + hrefOf(config.baseUrl, route.path) : undefined,
    image: imageOf(renderer, route, findings),
    type: route.kind === 'post' || route.kind === 'doc' ? 'article' : 'website',
    noindex: config.noIndex || !isListed(route) || ('version' in route && route.version.noIndex),
    generator: `ssg ${version}`,
    favicon: renderer.favicon,
    feeds: feedsOf(renderer).map(({ type, title, path }) => ({ type, title, href: hrefOf(config.baseUrl, path) })),
    extra: renderer.headTags + request.tags,
  };
  return { ...head, jsonLd: structuredData(renderer, route, view, head) };
}
