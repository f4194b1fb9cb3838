import { formatOpenGraphLocale } from '../../../shared/src/language.ts';
import type { Assets, Head, Page, Site } from '../../../shared/src/page.ts';
import { buildStrings, createTranslator } from '../../../shared/src/strings.ts';
import { select } from '../client/tab-sets.ts';
import { storagePrefix } from '../preferences.ts';
import { type BootSettings, boot } from './boot.ts';
import { chooseTabsEarly } from './early-tabs.ts';
import { keepPlace } from './keep-place.ts';

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const [bootSource, keepPlaceSource, tabsSource, selectSource] = [boot, keepPlace, chooseTabsEarly, select].map((code) =>
  code.toString().replace(/\n\s+/g, '\n'),
);

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => entities[character] ?? character);
}

/** JSON that can neither close its `<script>` nor open a comment in it. */
export function scriptSafeJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** The same text on every page of a locale, so that one hash covers it in a Content-Security-Policy. */
export function bootScript(site: Site): string {
  const text = createTranslator(buildStrings, site.strings);
  const settings: BootSettings = {
    storagePrefix: storagePrefix(site),
    colorMode: site.colorMode,
    announcementId: site.announcementBar?.isCloseable ? site.announcementBar.id : undefined,
    failedText: text('baseUrl.failed'),
    adviceText: text('baseUrl.advice'),
  };
  // The name makes the script differ, and the router loads a page with another script afresh.
  const forLocales = site.locale ? `;(${keepPlaceSource})(${scriptSafeJson(site.locale)})` : '';
  const forTabs = `;(${tabsSource})(${scriptSafeJson(settings.storagePrefix)},${selectSource})`;
  return `(${bootSource})(${scriptSafeJson(settings)})${forTabs}${forLocales}`;
}

function metaTags(site: Site, head: Head): string[] {
  const values = {
    generator: head.generator,
    description: head.description,
    keywords: head.keywords?.join(', '),
    robots: head.noindex ? 'noindex, nofollow' : undefined,
    'og:title': head.title,
    'og:description': head.description,
    'og:type': head.type,
    'og:site_name': site.title,
    'og:locale': formatOpenGraphLocale(site.lang),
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

export function headHtml(site: Site, head: Head, assets: Assets, script: string): string {
  return [
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(head.title)}</title>`,
    ...metaTags(site, head),
    head.canonical && !head.replaced.includes('canonical') && link('canonical', head.canonical),
    ...(head.alternates ?? []).map(({ lang, href }) => link('alternate', href, ` hreflang="${escapeHtml(lang)}"`)),
    head.markdownCopy && link('alternate', head.markdownCopy, ' type="text/markdown"'),
    // Without an icon, browsers ask for /favicon.ico and log the 404.
    (head.favicon || !head.replaced.includes('icon')) && link('icon', head.favicon ?? 'data:,'),
    ...head.feeds.map((feed) => link('alternate', feed.href, ` type="${feed.type}" title="${escapeHtml(feed.title)}"`)),
    `<script>${script}</script>`,
    ...[...assets.styles, ...assets.pageStyles].map((href) => link('stylesheet', href)),
    ...assets.preloads.map((href) => link('modulepreload', href)),
    ...head.jsonLd.map((data) => `<script type="application/ld+json">${scriptSafeJson(data)}</script>`),
    head.extra,
    ...(assets.data ?? []).map((src) => `<script type="module" src="${escapeHtml(src)}" data-ssg-data></script>`),
    `<script id="ssg-runtime" type="module" src="${escapeHtml(assets.script)}"></script>`,
  ]
    .filter(Boolean)
    .join('\n');
}
