import { escapeHtml, printScriptJson } from '../../../shared/src/html.ts';
import { formatOpenGraphLocale } from '../../../shared/src/language.ts';
import type { Assets, Head, Page, Site } from '../../../shared/src/page.ts';

/** By language tag. To ask `Intl` again for each page would take a twentieth of the theme's time. */
const openGraphLocales = new Map<string, string>();

function listMetaTags(site: Site, head: Head): string[] {
  if (!openGraphLocales.has(site.lang)) openGraphLocales.set(site.lang, formatOpenGraphLocale(site.lang));
  const values = {
    generator: head.generator,
    description: head.description,
    keywords: head.keywords?.join(', '),
    robots: head.noindex ? 'noindex, nofollow' : undefined,
    'og:title': head.title,
    'og:description': head.description,
    'og:type': head.type,
    'og:site_name': site.title,
    'og:locale': openGraphLocales.get(site.lang),
    'og:url': head.canonical,
    'og:image': head.image,
    'twitter:card': head.image ? 'summary_large_image' : 'summary',
  };
  return Object.entries(values).flatMap(([name, content]) => {
    const key = `${name.startsWith('og:') ? 'property' : 'name'}="${name}"`;
    return content && !head.replaced.includes(name) ? `<meta ${key} content="${escapeHtml(content)}">` : [];
  });
}

/** The start tag of `<html>` or `<body>`. The page's classes are added to the usual ones, and its other attributes win. */
export function printRootTag(name: 'html' | 'body', usual: Record<string, string | undefined>, page: Page): string {
  const own = page.rootAttributes?.[name];
  const all = { ...usual, ...own, class: [usual.class, own?.class].filter(Boolean).join(' ') || undefined };
  const pairs = Object.entries(all).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeHtml(value)}"`,
  );
  return `<${name}${pairs.join('')}>`;
}

function link(rel: string, href: string, attributes = ''): string {
  return `<link rel="${rel}" href="${escapeHtml(href)}"${attributes}>`;
}

export function printHead({ site, whole }: Page, head: Head, assets: Assets, script: string): string {
  return [
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(head.title)}</title>`,
    ...listMetaTags(site, head),
    head.canonical && !head.replaced.includes('canonical') && link('canonical', head.canonical),
    ...(head.alternates ?? []).map(({ lang, href }) => link('alternate', href, ` hreflang="${escapeHtml(lang)}"`)),
    head.markdownCopy && link('alternate', head.markdownCopy, ' type="text/markdown"'),
    // Without an icon, browsers ask for /favicon.ico and log the 404.
    (head.favicon || !head.replaced.includes('icon')) && link('icon', head.favicon ?? 'data:,'),
    ...head.feeds.map((feed) => link('alternate', feed.href, ` type="${feed.type}" title="${escapeHtml(feed.title)}"`)),
    `<script>${script}</script>`,
    // Painted while it arrives in pieces, a row or a centred block would shift. The page's data follows all of them.
    link('expect', '#ssg-page', ' blocking="render"'),
    ...[...assets.styles, ...assets.pageStyles].map((href) => link('stylesheet', href)),
    ...[...assets.preloads, ...(whole ? [whole.script, ...whole.modules] : [])].map((href) =>
      link('modulepreload', href),
    ),
    ...head.jsonLd.map((data) => `<script type="application/ld+json">${printScriptJson(data)}</script>`),
    head.extra,
    ...(assets.data ?? []).map((src) => `<script type="module" src="${escapeHtml(src)}" data-ssg-data></script>`),
    `<script id="ssg-runtime" type="module" src="${escapeHtml(assets.script)}"></script>`,
  ]
    .filter(Boolean)
    .join('\n');
}
