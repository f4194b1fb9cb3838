/** `llms.txt`, and the Markdown copies of pages that it leads to. */
import type { Urls } from '../../../shared/src/urls.ts';
import type { Config } from '../config/load.ts';
import type { Address } from '../links/article.ts';
import type { ArticleText } from '../markdown/article.ts';
import { fillLinks } from '../markdown/slots.ts';
import { groupBy } from '../model/group-by.ts';
import { hasMarkdownCopy } from '../model/placement.ts';
import type { DocsSpace, Route } from '../model/types.ts';

interface Entry {
  route: Route;
  title: string;
  description?: string;
}

const escapeMarkdown = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*[\]<]|(?<!\w)_/g, '\\$&');

/** It is read away from the site, so its links are whole URLs. */
export function writeMarkdownCopy(
  title: string,
  { text, addresses }: { text: ArticleText; addresses: Address[] },
  urls: Urls,
): string {
  const markdown = fillLinks(text.markdown, (link) =>
    urls.absolute(addresses[link]?.href ?? addresses[link]?.typed ?? ''),
  );
  return `${text.hasTitle ? '' : `# ${escapeMarkdown(title)}\n\n`}${markdown}\n`;
}

/** The heading that a page is listed under, if it is listed. */
function chooseSection(spaces: DocsSpace[], route: Route): string | undefined {
  if ('page' in route && route.page.visibility !== 'listed') return undefined;
  if (route.kind === 'api') return 'API reference';
  if (route.kind === 'post') return route.blog.config.blogTitle || 'Blog';
  if (route.kind !== 'doc') return undefined;
  const { space, label } = route.version;
  const name = space.id === 'default' ? 'Docs' : space.id;
  const hasVersions = spaces.some(({ id, versions }) => id === space.id && versions.length > 1);
  return hasVersions ? `${name} (${label})` : name;
}

function writeLine(urls: Urls, { route, title, description }: Entry): string {
  const href = hasMarkdownCopy(route) ? urls.file(urls.markdownFile(route.path)) : urls.page(route.path);
  const link = `- [${escapeMarkdown(title)}](${urls.absolute(href)})`;
  return description ? `${link}: ${escapeMarkdown(description)}` : link;
}

export function writeLlmsText(config: Config, urls: Urls, spaces: DocsSpace[], pages: Entry[]): string {
  const { title, tagline } = config;
  const blocks = [`# ${escapeMarkdown(title)}`];
  if (tagline) blocks.push(`> ${escapeMarkdown(tagline)}`);
  for (const [heading, entries] of groupBy(pages, ({ route }) => chooseSection(spaces, route))) {
    if (!heading) continue;
    blocks.push(`## ${escapeMarkdown(heading)}`, entries.map((entry) => writeLine(urls, entry)).join('\n'));
  }
  return `${blocks.join('\n\n')}\n`;
}
