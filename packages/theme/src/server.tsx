import { live, Part } from 'ssg:parts';
import NavbarItem from '@theme/NavbarItem';
import type { ReactNode } from 'react';
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import type { Page, Rendered, Surroundings } from '../../shared/src/page.ts';
import { runtimeStrings } from '../../shared/src/strings.ts';
import type { Theme } from '../../shared/src/theme.ts';
import { type HeadCollector, HeadContext, SurroundingsContext } from './context.ts';
import { printHead, printRootTag } from './document/head.ts';
import { printBootScript, printScriptJson } from './document/scripts.ts';
import Admonition from './prose/Admonition.tsx';
import AdmonitionTitle from './prose/AdmonitionTitle.tsx';
import CodeBlock from './prose/CodeBlock.tsx';
import Details from './prose/Details.tsx';
import DocCard from './prose/DocCard.tsx';
import DocCardList from './prose/DocCardList.tsx';
import FootnoteBackLink from './prose/FootnoteBackLink.tsx';
import FootnoteLabel from './prose/FootnoteLabel.tsx';
import Head from './prose/Head.tsx';
import Heading from './prose/Heading.tsx';
import Link from './prose/Link.tsx';
import TabItem from './prose/TabItem.tsx';
import Table from './prose/Table.tsx';
import Tabs from './prose/Tabs.tsx';
import ThemedImage from './prose/ThemedImage.tsx';
import TOCInline from './prose/TOCInline.tsx';
import { sharedModules } from './shared.ts';
import { Shell } from './shell/Shell.tsx';
import { Cards } from './views/Cards.tsx';
import { ContentView } from './views/ContentView.tsx';

// Only effects call the client's renderer, and those do not run here.
export const shared: Theme['shared'] = { ...sharedModules, 'react-dom/client': {} };

export const prose: Theme['prose'] = {
  Admonition,
  AdmonitionTitle,
  CodeBlock,
  Details,
  DocCard,
  DocCardList,
  FootnoteBackLink,
  FootnoteLabel,
  Head,
  Heading,
  Link,
  TabItem,
  Table,
  Tabs,
  ThemedImage,
  TOCInline,
};

/** React opens its output with a preload for each image, which is of no use right beside the image. */
function withoutImagePreloads(html: string): string {
  return html.replace(/^(<link rel="preload" as="image"[^>]*>)+/, '');
}

function renderStatic(tree: ReactNode, surroundings: Surroundings): string {
  const html = renderToStaticMarkup(<SurroundingsContext value={surroundings}>{tree}</SurroundingsContext>);
  return withoutImagePreloads(html);
}

type Render = (tree: ReactNode) => string;

/** `render` gets the tree with a collector around it, for what its components want in the head. */
function collect(tree: ReactNode, surroundings: Surroundings, render: Render): Rendered {
  const collector: HeadCollector = { tags: [], ids: [], links: [] };
  const html = withoutImagePreloads(render(<HeadContext value={collector}>{tree}</HeadContext>));
  const { tags, ids, links, ...head } = collector;
  return { html, ids, links, head: { ...head, tags: tags.map((tag) => renderStatic(tag, surroundings)).join('') } };
}

const CUT = '<template data-cut=""></template>';

/** Renders a piece of the article with the contexts that it will have in the browser. */
function renderInPlace(tree: ReactNode, surroundings: Surroundings, render: Render): Rendered {
  return collect(tree, surroundings, (piece) => {
    if (!live) return render(<SurroundingsContext value={surroundings}>{piece}</SurroundingsContext>);
    const html = render(
      <SurroundingsContext value={surroundings}>
        <Part name="Root">
          <Part name="Layout">
            <template data-cut="" />
            {piece}
            <template data-cut="" />
          </Part>
        </Part>
      </SurroundingsContext>,
    );
    if (!html.includes(CUT))
      throw new Error("The site's Root or Layout does not render its children, so the page would be empty.");
    return html.split(CUT)[1] ?? '';
  });
}

export const renderTree: Theme['renderTree'] = (tree, surroundings, identifierPrefix) =>
  renderInPlace(tree, surroundings, (whole) => renderToString(whole, { identifierPrefix }));

export const renderCards: Theme['renderCards'] = (cards, site) => renderStatic(<Cards cards={cards} />, { site });

export const renderContent: Theme['renderContent'] = (content, page) => {
  if (content.kind === 'react') return { html: content.html, head: { tags: '' }, ids: [], links: [] };
  return renderInPlace(<ContentView content={content} />, page, renderToStaticMarkup);
};

/** Error boundaries do not run on the server, so the item at fault is found by trying each alone. */
function blameNavbarItem(page: Page): void {
  for (const item of page.navbar) {
    try {
      renderStatic(<NavbarItem item={item} spaces={page.spaces} placement="bar" />, page);
    } catch (cause) {
      throw new Error(`${runtimeStrings['navbar.error']}\n${JSON.stringify(item)}\n${cause}`, { cause });
    }
  }
}

export function renderShell(page: Page, contentHtml: string): Rendered {
  try {
    return collect(<Shell page={page} html={contentHtml} />, page, renderToString);
  } catch (error) {
    blameNavbarItem(page);
    throw error;
  }
}

/** The views inside the article run in the browser only as part of the owner's code. */
const OF_VIEWS = /^(doc|blog|cards|notFound)\./;

function withScriptStrings(page: Page, hasOwnCode: boolean): Page {
  const isNeeded = (key: string): boolean => key in runtimeStrings && (hasOwnCode || !OF_VIEWS.test(key));
  const strings = Object.entries(page.site.strings).filter(([key]) => isNeeded(key));
  return { ...page, site: { ...page.site, strings: Object.fromEntries(strings) } };
}

export const renderDocument: Theme['renderDocument'] = (page, shellHtml, head, assets) => {
  const script = printBootScript(page.site);
  const html = `<!doctype html>
${printRootTag('html', { lang: page.site.lang, dir: page.site.direction ?? 'ltr', 'data-theme': page.site.colorMode.defaultMode }, page)}
<head>
${printHead(page.site, head, assets, script)}
</head>
${printRootTag('body', {}, page)}
${assets.bodyStart}<div id="ssg-root">${shellHtml}</div>
<script id="ssg-page" type="application/json">${printScriptJson(withScriptStrings(page, Boolean(live) || shellHtml.includes(' data-island=')))}</script>
${assets.bodyEnd}</body>
</html>
`;
  return { html, ids: ['ssg-root', 'ssg-top', 'ssg-content'], script };
};
