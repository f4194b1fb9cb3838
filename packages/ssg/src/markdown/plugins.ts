import type { Config } from '../config/load.ts';
import type { Plugins } from './unit.ts';

export const docsSection = (id: string): string => `docs/${id}`;

/** The site-wide plugins followed by each section's own. Sections without any are left out. */
export function pluginsBySection({ markdown, docs, blog, pages }: Config): Map<string, Plugins> {
  const sections: [string, Plugins | undefined][] = [
    ['blog', blog],
    ['pages', pages],
  ];
  for (const space of docs) sections.push([docsSection(space.id), space]);

  const found = new Map<string, Plugins>();
  for (const [name, own] of sections) {
    const remarkPlugins = [...markdown.remarkPlugins, ...(own?.remarkPlugins ?? [])];
    const rehypePlugins = [...markdown.rehypePlugins, ...(own?.rehypePlugins ?? [])];
    if (remarkPlugins.length + rehypePlugins.length > 0) found.set(name, { remarkPlugins, rehypePlugins });
  }
  return found;
}
