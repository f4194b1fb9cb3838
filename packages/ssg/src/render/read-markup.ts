import { createFactCollector, type Facts } from '../markdown/facts/fact-collector.ts';
import { feedMarkup } from '../markdown/facts/markup.ts';

export interface MarkupLink {
  url: string;
  kind: 'link' | 'file';
  /** Whether it is a tag that the owner wrote, and no `<Link>`. */
  isPlain?: boolean;
}

const HANDLER = /^on[a-z]{3,}$/;

/** Reads the facts and links of what the owner's components rendered, of which there is no tree. */
export function readMarkup(html: string): Facts & { links: MarkupLink[] } {
  const collector = createFactCollector();
  const links: MarkupLink[] = [];
  const handlers: Facts['scripts'] = [];
  feedMarkup(html, {
    ...collector,
    open(tag, attributes) {
      const { href, src } = attributes;
      if (tag === 'a' && typeof href === 'string')
        links.push({ url: href, kind: 'link', isPlain: !('data-link' in attributes) });
      if (tag === 'img' && typeof src === 'string') links.push({ url: src, kind: 'file', isPlain: true });
      for (const name in attributes) {
        const isCode = name === 'href' ? href?.startsWith('javascript:') : name[0] === 'o' && HANDLER.test(name);
        if (isCode) handlers.push({ code: String(attributes[name]), isAttribute: true });
      }
      collector.open(tag, attributes);
    },
  });
  const facts = collector.finish();
  return { ...facts, scripts: [...facts.scripts, ...handlers], links };
}
