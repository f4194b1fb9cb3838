/** All that search needs of one page, in a form that can be cached and is quick to merge. */
import type { Manifest, StoredSection } from '../../../../shared/src/search/format.ts';
import { type Doc, type SearchPage, splitIntoDocs } from './docs.ts';
import { invert, type PagePostings } from './postings.ts';

/**
 * An entry is lines of JSON: this, and then each `StoredSection`, which the merge copies without parsing.
 * Docs and sections are numbered from the page's first.
 */
export interface EntryHead extends PagePostings, Pick<Manifest, 'docSizes' | 'docLengths' | 'entries'> {}

function storeSections({ context, title, sections }: Doc, { href, version }: SearchPage): StoredSection[] {
  return sections.map(({ id, heading, text }, index) => [
    id ? `${href}#${encodeURIComponent(id.toWellFormed())}` : href,
    [version, context].filter(Boolean).join(' › '),
    title,
    index > 0 ? heading : '',
    // A heading that is followed at once by another borrows that one's text for its excerpt.
    text || (sections[index + 1]?.text.slice(0, 300) ?? ''),
  ]);
}

const countCharacters = (doc: Doc): number => doc.sections.reduce((total, { text }) => total + text.length, 0);

export function indexPage(page: SearchPage): string {
  const docs = splitIntoDocs(page);
  const head: EntryHead = {
    docSizes: docs.map((doc) => doc.sections.length),
    docLengths: docs.map((doc) => Math.floor(countCharacters(doc) / 100) + 1),
    entries: docs.flatMap((doc, number) => (doc.sections[0]?.id ? number : [])),
    ...invert(docs),
  };
  return [head, ...docs.flatMap((doc) => storeSections(doc, page))].map((line) => JSON.stringify(line)).join('\n');
}
