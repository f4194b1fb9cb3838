import { useMemo } from 'react';
import { useSite } from './context.ts';
import type { Site } from './types.ts';

/** Every string of the interface. Owners replace them by key; `{name}` marks a value to fill in. */
export const defaultStrings = {
  skipToContent: 'Skip to main content',
  backToTop: 'Back to top',
  close: 'Close',
  announcement: 'Announcement',

  'navbar.label': 'Main',
  'navbar.menu': 'Menu',
  'navbar.openMenu': 'Open menu',
  'navbar.closeMenu': 'Close menu',
  'navbar.backToMenu': 'Back to main menu',
  'navbar.version': 'Version',
  'navbar.search': 'Search',
  'navbar.toDark': 'Switch to dark mode',
  'navbar.toLight': 'Switch to light mode',
  'navbar.error': 'The navbar configuration is wrong: this item could not be shown.',

  'search.placeholder': 'Search this site',
  'search.prompt': 'Type a word, an identifier or a question.',
  'search.loading': 'Searching…',
  'search.none': 'No results for “{query}”.',
  'search.one': '1 result',
  'search.many': '{count} results',
  'search.results': 'Results',
  'search.more': 'Show more results',
  'search.move': 'to select',
  'search.open': 'to open',

  'sidebar.label': 'Sidebar',
  'sidebar.toggle': 'Pages in {label}',
  'sidebar.more': 'Show more',
  'breadcrumbs.label': 'Breadcrumbs',
  'toc.title': 'On this page',
  'pagination.label': 'Previous and next page',
  'pagination.previous': 'Previous',
  'pagination.next': 'Next',
  'footer.label': 'Footer',
  lastUpdated: 'Last updated',

  'doc.edit': 'Edit this page',
  'doc.copy': 'Copy page',
  'doc.version': 'Version: {label}',
  'doc.unmaintained': 'This is the documentation for {title} {label}, which is no longer actively maintained.',
  'doc.unreleased': 'This is unreleased documentation for {title} {label}.',
  'doc.latest': 'Go to the latest version ({label})',
  'doc.draft': 'This page is a draft. It is left out of the built site.',
  'doc.unlisted': 'This page is unlisted. Search engines will not index it, and only people with the link can find it.',
  'cards.one': '1 item',
  'cards.many': '{count} items',

  'blog.readingTime': '{minutes} min read',
  'blog.readMore': 'Read more',
  'blog.readMoreAbout': 'Read more about {title}',
  'blog.tags': 'Tags',

  'prose.headingLink': 'Link to this section',
  'prose.table': 'Table',
  'prose.details': 'Details',
  'code.copy': 'Copy code',
  'code.wrap': 'Wrap lines',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  'admonition.note': 'Note',
  'admonition.tip': 'Tip',
  'admonition.info': 'Info',
  'admonition.important': 'Important',
  'admonition.warning': 'Warning',
  'admonition.caution': 'Caution',
  'admonition.danger': 'Danger',

  loading: 'Loading',
  loadFailed: 'This could not be loaded.',
  retry: 'Retry',
  'crash.title': 'This page crashed',
  'crash.retry': 'Try again',
  'notFound.title': 'Page Not Found',
  'notFound.text': 'There is no page at this address. It may have moved, or the link may be mistyped.',
  'notFound.home': 'Go to the home page',
  'notFound.search': 'Find a page',
  'baseUrl.failed': 'This site did not load properly.',
  'baseUrl.advice': 'It was built for the base URL {configured}. Try building it with baseUrl set to {suggested}',
};

export type StringKey = keyof typeof defaultStrings;
export type Translate = (key: StringKey, values?: Record<string, string | number>) => string;

export function fillIn(text: string, values?: Record<string, string | number>): string {
  return values ? text.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark)) : text;
}

/** For code outside React. Components call `useStrings`. */
export function stringsOf(site: Pick<Site, 'strings'>): Translate {
  return (key, values) => fillIn(site.strings[key] ?? defaultStrings[key], values);
}

export function useStrings(): Translate {
  const site = useSite();
  return useMemo(() => stringsOf(site), [site]);
}
