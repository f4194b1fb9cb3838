/** `llms.txt`, and the Markdown copies of docs that it leads to. */
import { hrefOf } from '../../../shared/src/urls.ts';
import { groupBy } from '../model/group-by.ts';
import type { Route } from '../model/types.ts';
import type { Project } from '../render/project.ts';
import type { RenderedPage } from '../render/route.ts';

type Entry = Pick<RenderedPage, 'route' | 'title' | 'description'>;

/** The name for the top of the site is the one that llms.txt proposes, and leaves `/index.md` to `/index/`. */
export const markdownCopyPath = (route: string): string =>
  route === '/' ? '/index.html.md' : `${route.slice(0, -1)}.md`;

const escapeMarkdown = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*[\]<]|(?<!\w)_/g, '\\$&');

export function markdownCopyOf({ title, body }: RenderedPage): string {
  const heading = body?.heading || body?.hasOwnH1 ? '' : `# ${escapeMarkdown(title)}\n\n`;
  return `${heading}${body?.markdown ?? ''}\n`;
}

/** The heading that a page is listed under, if it is listed. */
function sectionOf({ config, table }: Project, route: Route): string | undefined {
  if ('page' in route && route.page.visibility !== 'listed') return undefined;
  if (route.kind === 'api') return 'API reference';
  if (route.kind === 'post') return config.blog?.blogTitle || 'Blog';
  if (route.kind !== 'doc') return undefined;
  const { space, label } = route.version;
  const name = space.id === 'default' ? 'Docs' : space.id;
  const hasVersions = table.spaces.some(({ id, versions }) => id === space.id && versions.length > 1);
  return hasVersions ? `${name} (${label})` : name;
}

function lineOf({ config }: Project, { route, title, description }: Entry): string {
  const path = route.kind === 'doc' ? markdownCopyPath(route.path) : route.path;
  const link = `- [${escapeMarkdown(title)}](${config.url ?? ''}${hrefOf(config.baseUrl, path)})`;
  return description ? `${link}: ${escapeMarkdown(description)}` : link;
}

export function llmsText(project: Project, pages: Entry[]): string {
  const { title, tagline } = project.config;
  const blocks = [`# ${escapeMarkdown(title)}`];
  if (tagline) blocks.push(`> ${escapeMarkdown(tagline)}`);
  for (const [heading, entries] of groupBy(pages, ({ route }) => sectionOf(project, route))) {
    if (!heading) continue;
    blocks.push(`## ${escapeMarkdown(heading)}`, entries.map((entry) => lineOf(project, entry)).join('\n'));
  }
  return `${blocks.join('\n\n')}\n`;
}
