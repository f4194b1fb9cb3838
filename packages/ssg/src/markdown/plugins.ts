import type { Config } from '../config/types.ts';
import type { Plugins } from './unit.ts';

export const nameSection = (kind: 'docs' | 'blog' | 'pages', id: string): string =>
  kind !== 'docs' && id === 'default' ? kind : `${kind}/${id}`;

/** Each section's early plugins, the site-wide ones, then its own. Sections without any are left out. */
export function pluginsBySection({ markdown, docs, blogs, pages }: Config): Map<string, Plugins> {
  const sections = new Map<string, Partial<(typeof pages)[number] | (typeof docs)[number] | (typeof blogs)[number]>>([
    // Markdown that a component imports counts as a page, even in a site that has no others.
    ['pages', {}],
    ...blogs.map((own) => [nameSection('blog', own.id), own] as const),
    ...pages.map((own) => [nameSection('pages', own.id), own] as const),
    ...docs.map((own) => [nameSection('docs', own.id), own] as const),
  ]);

  const { preprocessor } = markdown;
  const found = new Map<string, Plugins>();
  for (const [name, own] of sections) {
    const remarkPlugins = [own.beforeDefaultRemarkPlugins, markdown.remarkPlugins, own.remarkPlugins].flatMap(
      (list) => list ?? [],
    );
    const rehypePlugins = [own.beforeDefaultRehypePlugins, markdown.rehypePlugins, own.rehypePlugins].flatMap(
      (list) => list ?? [],
    );
    if (preprocessor || remarkPlugins.length + rehypePlugins.length > 0)
      found.set(name, { remarkPlugins, rehypePlugins, preprocessor });
  }
  return found;
}

export const listAdmonitionKeywords = ({ docs, blogs, pages }: Config): string[] =>
  [...docs, ...blogs, ...pages].flatMap(({ admonitions }) => admonitions.keywords);
