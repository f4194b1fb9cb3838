import type { Visit } from './visits.ts';

/** The tags that we put into the head, by their markup. `loaded` is set on stylesheets that we fetched. */
const present = new Map<string, { element: Element; loaded?: Promise<void> }>();

export function adoptHead(first: Visit): void {
  for (const [markup, element] of first.headTags) present.set(markup, { element });
}

function addStylesheet(markup: string, tag: Element): void {
  const element = document.importNode(tag) as HTMLLinkElement;
  // Fetched now, but without effect on the page that is still being shown.
  element.media = 'not all';
  const loaded = new Promise<void>((resolve, reject) => {
    element.onload = () => resolve();
    element.onerror = () => {
      element.remove();
      present.delete(markup);
      reject(new Error(element.href));
    };
  });
  present.set(markup, { element, loaded });
  document.head.append(element);
}

export async function loadStyles(visit: Visit): Promise<void> {
  for (const [markup, tag] of visit.headTags) {
    if (tag.matches('[rel="stylesheet"]') && !present.has(markup)) addStylesheet(markup, tag);
  }
  await Promise.all([...visit.headTags.keys()].map((markup) => present.get(markup)?.loaded));
}

export function swapHead(visit: Visit): void {
  document.title = visit.title;
  for (const [markup, { element }] of present) {
    if (visit.headTags.has(markup)) continue;
    element.remove();
    present.delete(markup);
  }
  for (const [markup, tag] of visit.headTags) {
    const known = present.get(markup);
    if (known?.loaded) known.element.setAttribute('media', tag.getAttribute('media') ?? 'all');
    if (!known) present.set(markup, { element: document.head.appendChild(document.importNode(tag, true)) });
  }
}
