import { escapeHtml, unescapeHtml } from '../../../shared/src/html.ts';
import type { Urls } from '../../../shared/src/urls.ts';
import type { Config } from '../config/types.ts';
import type { Blog, Post } from '../model/types.ts';

const FORMATS = {
  rss: { name: 'rss.xml', type: 'application/rss+xml' },
  atom: { name: 'atom.xml', type: 'application/atom+xml' },
  json: { name: 'feed.json', type: 'application/feed+json' },
};

interface Feed {
  format: keyof typeof FORMATS;
  path: string;
  blog: Blog;
  type: string;
  title: string;
  lang: string;
}

/** A post, as its page shows it. */
export interface FeedPost {
  post: Post;
  html: string;
  description?: string;
}

interface Channel {
  lang: string;
  title: string;
  description: string;
  copyright?: string;
  home: string;
  self: string;
  updated: Date;
  entries: (FeedPost & { url: string })[];
}

export function listFeeds(config: Config, blog: Blog): Feed[] {
  if (!config.url || blog.posts.length === 0) return [];
  const { type: wanted, title = `${config.title} ${blog.config.blogTitle}` } = blog.config.feedOptions;
  const formats = (['rss', 'atom', 'json'] as const).filter(
    (format) => wanted?.includes(format) || wanted?.includes('all'),
  );
  return formats.map((format) => ({
    format,
    path: blog.path + FORMATS[format].name,
    blog,
    type: FORMATS[format].type,
    title,
    lang: config.lang,
  }));
}

/** XML has no way to write most control characters. */
export const escapeXml = (text: string): string =>
  escapeHtml(text.toWellFormed().replace(/(?![\t\n])[\p{Cc}\uFFFE\uFFFF]/gu, ''));

const tag = (name: string, text: string | undefined): string => (text ? `<${name}>${escapeXml(text)}</${name}>` : '');

/** Without scripts no tab can be chosen, so every panel shows, under its label. */
function unfoldTabs(html: string): string {
  return html.replace(/<div role="tabpanel"[^>]*>/g, (tag) => {
    const label = / aria-label="([^"]*)"/.exec(tag)?.[1];
    return `<div>${label ? `<p><strong>${label}</strong></p>` : ''}`;
  });
}

/** A feed reader has neither our scripts nor our address. */
function standalone(html: string, url: string): string {
  const absolute = (escaped: string): string => {
    const href = /^[/#]/.test(escaped) && URL.parse(unescapeHtml(escaped), url)?.href;
    return href ? escapeHtml(href) : escaped;
  };
  return unfoldTabs(html)
    .replace(/<(button|script)\b[\s\S]*?<\/\1>/g, '')
    .replace(/(<[a-z][^<>]*>)/g, (element) =>
      element
        .replace(/ (href|src|poster)="([^"]*)"/g, (_, name: string, typed: string) => ` ${name}="${absolute(typed)}"`)
        .replace(
          / srcSet="([^"]*)"/i,
          (_, list: string) => ` srcset="${list.replace(/(?<=^|,\s*)\/[^\s,]+/g, absolute)}"`,
        ),
    );
}

function rss({ lang, title, description, copyright, home, self, updated, entries }: Channel): string {
  const items = entries.map(({ post, url, html, description }) =>
    [
      tag('title', post.title),
      tag('link', url),
      tag('guid', url),
      tag('pubDate', post.date.toUTCString()),
      // Readers take this element for HTML, so its text is escaped twice.
      tag('description', description && escapeHtml(description)),
      tag('content:encoded', html),
      ...post.authors.map(({ name }) => tag('dc:creator', name)),
      ...post.tags.map(({ label }) => tag('category', label)),
    ].join(''),
  );
  return `<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0" xmlns:atom="http://www.w3.org/2005/Atom" xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:dc="http://purl.org/dc/elements/1.1/">
<channel>${tag('title', title)}${tag('link', home)}${tag('description', description)}${tag('language', lang)}${tag('copyright', copyright)}${tag('lastBuildDate', updated.toUTCString())}
<atom:link rel="self" type="application/rss+xml" href="${escapeXml(self)}"/>
${items.map((item) => `<item>${item}</item>\n`).join('')}</channel>
</rss>
`;
}

function atom({ lang, title, description, copyright, home, self, updated, entries }: Channel): string {
  const items = entries.map(({ post, url, html, description }) =>
    [
      tag('title', post.title),
      tag('id', url),
      `<link href="${escapeXml(url)}"/>`,
      tag('updated', post.date.toISOString()),
      tag('summary', description),
      `<content type="html">${escapeXml(html)}</content>`,
      ...post.authors.map(({ name }) => (name ? `<author>${tag('name', name)}</author>` : '')),
      ...post.tags.map(({ label }) => `<category term="${escapeXml(label)}"/>`),
    ].join(''),
  );
  return `<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${lang}">${tag('id', home)}${tag('title', title)}${tag('subtitle', description)}${tag('rights', copyright)}${tag('updated', updated.toISOString())}
<author>${tag('name', title)}</author><link href="${escapeXml(home)}"/><link rel="self" href="${escapeXml(self)}"/>
${items.map((item) => `<entry>${item}</entry>\n`).join('')}</feed>
`;
}

const asAbsolute = (url = ''): string | undefined => URL.parse(url)?.href;

function json({ lang, title, description, home, self, entries }: Channel): string {
  const items = entries.map(({ post, url, html, description }) => ({
    id: url,
    url,
    title: post.title,
    summary: description,
    content_html: html,
    date_published: post.date.toISOString(),
    // An author has to have a name, an address or a picture, and only a whole URL will do for those.
    authors: post.authors
      .map(({ name, url, imageUrl }) => ({ name, url: asAbsolute(url), avatar: asAbsolute(imageUrl) }))
      .filter((author) => Object.values(author).some(Boolean)),
    tags: post.tags.map(({ label }) => label),
  }));
  return JSON.stringify({
    version: 'https://jsonfeed.org/version/1.1',
    title,
    description,
    language: lang,
    home_page_url: home,
    feed_url: self,
    items,
  });
}

export function writeFeed(urls: Urls, feed: Feed, posts: FeedPost[]): string {
  const locate = (route: string): string => urls.absolute(urls.page(route));
  const { description = feed.blog.config.blogDescription ?? feed.title, copyright } = feed.blog.config.feedOptions;
  return { rss, atom, json }[feed.format]({
    lang: feed.lang,
    title: feed.title,
    description,
    copyright,
    home: locate(feed.blog.path),
    self: urls.absolute(urls.file(feed.path)),
    updated: posts[0]?.post.date ?? new Date(0),
    entries: posts.map((entry) => ({
      ...entry,
      url: locate(entry.post.path),
      html: standalone(entry.html, locate(entry.post.path)),
    })),
  });
}
