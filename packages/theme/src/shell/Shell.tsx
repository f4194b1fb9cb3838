import { Part } from 'ssg:parts';
import AnnouncementBar from '@theme/AnnouncementBar';
import Footer from '@theme/Footer';
import { memo, type ReactNode } from 'react';
import type { Page } from '../../../shared/src/page.ts';
import { classNames } from '../class-names.ts';
import { SurroundingsContext } from '../context.ts';
import { translateFor } from '../strings.ts';
import { BackToTop } from './BackToTop.tsx';
import { Breadcrumbs } from './Breadcrumbs.tsx';
import { Crash } from './Crash.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Navbar } from './Navbar.tsx';
import { Pagination } from './Pagination.tsx';
import { Sidebar } from './Sidebar.tsx';
import { SidebarColumn } from './SidebarColumn.tsx';
import { Toc } from './Toc.tsx';

export interface ShellProps {
  page: Page;
  /** The inside of `<article>`. */
  html: string;
  /** Changes whenever the article must start afresh. */
  showing?: number;
  /** Shown in place of the page: a spinner or an error. */
  substitute?: ReactNode;
  /** Floats above the page while a part of it is loading. */
  notice?: ReactNode;
}

// Memoised because React would write the HTML again on every render, wiping out islands and chosen tabs.
const Article = memo(({ html }: { html: string }) => (
  <article id="ssg-content" tabIndex={-1} dangerouslySetInnerHTML={{ __html: html }} suppressHydrationWarning />
));

function Main({ page, html }: ShellProps): ReactNode {
  const Landmark = page.hasOwnMain ? 'div' : 'main';
  return (
    <Landmark className="ssg-main">
      {!!page.breadcrumbs?.length && <Breadcrumbs trail={page.breadcrumbs} />}
      {!!page.toc?.length && (
        <Part
          name="TOC"
          props={{ toc: page.toc, minHeadingLevel: 2, maxHeadingLevel: 6 }}
          before={<Toc entries={page.toc} />}
        />
      )}
      <Article html={html} />
      <Pagination previous={page.previous} next={page.next} />
    </Landmark>
  );
}

function StandIn({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="ssg-stand-in" id="ssg-content" tabIndex={-1}>
      {children}
    </main>
  );
}

function crashPage(error: unknown, retry: () => void): ReactNode {
  return (
    <StandIn>
      <Crash error={error} retry={retry} />
    </StandIn>
  );
}

/** Everything around the article. This is the only part of a page that hydrates, islands aside. */
export function Shell({ page, html, showing, substitute, notice }: ShellProps): ReactNode {
  const { site, sidebar } = page;
  const header = (
    <>
      <Part name="AnnouncementBar" before={site.announcementBar && <AnnouncementBar bar={site.announcementBar} />} />
      <Navbar page={page} />
    </>
  );
  return (
    <SurroundingsContext value={page}>
      <Part name="Root">
        <div id="ssg-top" tabIndex={-1}>
          <a className="ssg-skip" href="#ssg-content">
            {translateFor(site)('skipToContent')}
          </a>
        </div>
        <ErrorBoundary fallback={crashPage} resetKey={showing}>
          <Part name="Layout" before={header} after={<Part name="Footer" before={<Footer footer={site.footer} />} />}>
            <div
              className={classNames('ssg-page', site.infima && 'main-wrapper', page.wrapperClassName)}
              data-kind={page.kind}
            >
              <ErrorBoundary fallback={crashPage} resetKey={showing}>
                {sidebar && (
                  <SidebarColumn>
                    <Sidebar key={sidebar.id} sidebar={sidebar} path={page.path} />
                  </SidebarColumn>
                )}
                {substitute ? <StandIn>{substitute}</StandIn> : <Main key={showing} page={page} html={html} />}
              </ErrorBoundary>
            </div>
          </Part>
          <BackToTop />
        </ErrorBoundary>
        {notice && <div className="ssg-notice">{notice}</div>}
        <div id="ssg-announcer" className="ssg-visually-hidden" aria-live="polite" aria-atomic="true" />
      </Part>
    </SurroundingsContext>
  );
}
