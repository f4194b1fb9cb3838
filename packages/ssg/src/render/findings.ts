import type { OutputFiles } from '../bundle/assets.ts';
import type { Diagnostic, Place } from '../diagnostic.ts';

/** A link to a place in a page, which can only be checked once that page is finished. */
export interface AnchorLink {
  path: string;
  id: string;
  url: string;
  place: Place;
}

/** What comes up while pages are rendered, besides the pages. */
export interface Findings {
  diagnostics: Diagnostic[];
  anchors: AnchorLink[];
  files: OutputFiles;
}

export const noFindings = (): Findings => ({ diagnostics: [], anchors: [], files: new Map() });
