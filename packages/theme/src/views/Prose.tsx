import type { ReactNode } from 'react';
import { escapeHtml } from '../../../shared/src/html.ts';
import type { Content, Prose } from '../../../shared/src/page.ts';
import { useSite } from '../context.ts';
import { useClasses } from '../infima.tsx';
import { useBuildStrings } from './strings.ts';

export type ContentByKind<Kind extends Content['kind']> = Extract<Content, { kind: Kind }>;

/** What a reader should know before the text: that it is hidden, untranslated or outdated. */
export function Notices({ prose }: { prose: Prose }): ReactNode {
  const text = useBuildStrings();
  const { visibility, notice } = prose;
  return (
    <>
      {visibility !== 'listed' && (
        <p className="ssg-banner" role="note" data-no-search="">
          {text(`doc.${visibility}`)}
        </p>
      )}
      {notice && (
        <p className="ssg-banner ssg-locale-notice" role="note" data-no-search="">
          {text(`locale.${notice}`)}
        </p>
      )}
    </>
  );
}

/** A hidden title is still there for screen readers: every page has one `<h1>`. */
export function Title({ prose }: { prose: Prose }): ReactNode {
  if (prose.titleMode === 'inBody') return null;
  return (
    <h1 className={prose.titleMode === 'hidden' ? 'ssg-visually-hidden' : undefined} {...prose.language}>
      {prose.title}
    </h1>
  );
}

export function Body({ prose }: { prose: Prose }): ReactNode {
  const classes = useClasses();
  return (
    <div
      className={classes('ssg-prose', 'markdown')}
      {...prose.language}
      dangerouslySetInnerHTML={{ __html: prose.html }}
    />
  );
}

/** Rules that were written for Docusaurus expect a shown title inside the body. */
export function TitledBody({ prose }: { prose: Prose }): ReactNode {
  if (useSite().infima && prose.titleMode !== 'hidden') {
    const title = prose.titleMode === 'shown' ? `<header><h1>${escapeHtml(prose.title)}</h1></header>` : '';
    return (
      <div
        className="ssg-prose theme-doc-markdown markdown"
        {...prose.language}
        dangerouslySetInnerHTML={{ __html: title + prose.html }}
      />
    );
  }
  return (
    <>
      <Title prose={prose} />
      <Body prose={prose} />
    </>
  );
}
