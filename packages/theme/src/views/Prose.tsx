import type { ReactNode } from 'react';
import type { Content, Prose } from '../../../shared/src/page.ts';
import { useStrings } from '../strings.ts';

export type ContentByKind<Kind extends Content['kind']> = Extract<Content, { kind: Kind }>;

export function VisibilityBanner({ prose }: { prose: Prose }): ReactNode {
  const text = useStrings();
  if (prose.visibility === 'listed') return null;
  return (
    <p className="ssg-banner" role="note" data-no-search="">
      {text(`doc.${prose.visibility}`)}
    </p>
  );
}

/** A hidden title is still there for screen readers: every page has one `<h1>`. */
export function Title({ prose }: { prose: Prose }): ReactNode {
  if (prose.titleMode === 'inBody') return null;
  return <h1 className={prose.titleMode === 'hidden' ? 'ssg-visually-hidden' : undefined}>{prose.title}</h1>;
}

export function Body({ prose }: { prose: Prose }): ReactNode {
  return <div className="ssg-prose" dangerouslySetInnerHTML={{ __html: prose.html }} />;
}
