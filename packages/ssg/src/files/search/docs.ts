import { type Section, sectionsOf } from './sections.ts';

export interface SearchPage {
  scope: string;
  href: string;
  title: string;
  /** A plain trail, such as "Basics" or "Blog". */
  context: string;
  /** The finished inside of `<article>`. */
  html: string;
  /** What the author says that the page is about, in words that it may not use. They are searched but not shown. */
  about?: string;
}

/** What is listed at most once in the results. Its title stands for the heading of its first section. */
export interface Doc {
  href: string;
  title: string;
  context: string;
  otherNames?: string;
  about?: string;
  sections: Section[];
}

/** A page is one doc, unless headings in it are marked as entries, as the operations of an API reference are. */
export function docsOf({ href, title, context, html, about }: SearchPage): Doc[] {
  let doc: Doc = { href, title, context, about, sections: [] };
  const docs = [doc];
  let entryLevel = 0;
  for (const section of sectionsOf(html, title)) {
    // What follows an entry without being part of it, such as the next group's introduction, stands alone too.
    const endsEntry = entryLevel > 0 && section.level <= entryLevel;
    if (section.entryNames !== undefined || endsEntry) {
      doc = { href, title: section.heading, context: context || title, otherNames: section.entryNames, sections: [] };
      docs.push(doc);
      entryLevel = section.level;
    }
    doc.sections.push(section);
  }
  return docs;
}
