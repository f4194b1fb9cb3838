import { createFactCollector, type Facts, feedMarkup } from '../markdown/fact-collector.ts';

interface MarkupLink {
  url: string;
  kind: 'link' | 'file';
}

/** For what the owner's components rendered, of which there is no tree. */
export function readMarkup(html: string): Facts & { links: MarkupLink[] } {
  const collector = createFactCollector();
  const links: MarkupLink[] = [];
  feedMarkup(html, {
    ...collector,
    open(tag, attributes) {
      const { href, src } = attributes;
      if (tag === 'a' && typeof href === 'string') links.push({ url: href, kind: 'link' });
      if (tag === 'img' && typeof src === 'string') links.push({ url: src, kind: 'file' });
      collector.open(tag, attributes);
    },
  });
  return { ...collector.finish(), links };
}
