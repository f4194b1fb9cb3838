import type { ComponentType, ReactNode } from 'react';
import type { Assets, Card, Content, Head, Page, Rendered, Site, Surroundings } from './page.ts';

/** What the generator calls of the theme: the exports of `server.tsx`. */
export interface Theme {
  /** The components that Markdown is lowered to, by name. */
  prose: Record<string, ComponentType<never>>;
  /** Modules that islands must share with the theme. The browser has them at `globalThis.ssgShared`. */
  shared: Record<'react' | 'react/jsx-runtime' | 'react-dom' | 'react-dom/client' | 'ssg:context', unknown>;
  /**
   * Renders prose, or one island. An island lives in `<div data-island="N" data-module="URL"
   * data-prefix="P">`: the module's default export is an array of components, and the browser
   * hydrates number N with `identifierPrefix` P. Errors are thrown, never swallowed.
   */
  renderTree(tree: ReactNode, surroundings: Surroundings, identifierPrefix: string): Rendered;
  renderCards(cards: Card[], site: Site): string;
  /** The finished `<article>` contents. */
  renderContent(content: Content, page: Page): Rendered;
  /** All of the `<body>`. */
  renderShell(page: Page, contentHtml: string): Rendered;
  /** The whole document from the doctype on, with the ids and the inline script that the theme has put into it. */
  renderDocument(
    page: Page,
    shellHtml: string,
    head: Head,
    assets: Assets,
  ): { html: string; ids: string[]; script: string };
}
