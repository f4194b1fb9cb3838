import { hasPart, Part } from 'ssg:parts';
import DocFooter from '@theme/DocFooter';
import type { ReactNode } from 'react';
import type { Prose } from '../../../shared/src/page.ts';
import { useSite } from '../context.ts';
import { useClasses } from '../infima.tsx';
import { useStrings } from '../strings.ts';
import { Cards } from './Cards.tsx';
import { Tags } from './Post.tsx';
import { Body, type ContentByKind, Notices, Title, TitledBody } from './Prose.tsx';
import { useBuildStrings } from './strings.ts';

function VersionBanner({ banner }: { banner: NonNullable<ContentByKind<'doc'>['banner']> }): ReactNode {
  const text = useBuildStrings();
  const classes = useClasses();
  const { title } = useSite();
  const { latest } = banner;
  return (
    <p className={classes('ssg-banner', 'theme-doc-version-banner alert alert--warning')} role="note" data-no-search="">
      {text(`doc.${banner.type}`, { title, label: banner.label })}{' '}
      <a href={latest.href} data-space={banner.space} data-version={latest.name}>
        {text('doc.latest', { label: latest.label })}
      </a>
    </p>
  );
}

export function DocView({ doc }: { doc: ContentByKind<'doc'> }): ReactNode {
  const text = useStrings();
  // An owner's part may write a title from the front matter itself, and expects only a typed one among its children.
  const hasTitleApart = hasPart('DocItem/Content') && !doc.wasHeading;
  return (
    <>
      <Part name="DocVersionBanner" before={doc.banner && <VersionBanner banner={doc.banner} />} />
      <Notices prose={doc} />
      {(doc.versionBadge || doc.markdownUrl) && (
        <div className="ssg-doc-tools" data-no-search="">
          {doc.versionBadge && <span className="ssg-tag">{text('doc.version', { label: doc.versionBadge })}</span>}
          {doc.markdownUrl && (
            <button type="button" className="ssg-button" data-action="copy-page" data-url={doc.markdownUrl}>
              {text('doc.copy')}
            </button>
          )}
        </div>
      )}
      <Part name="DocItem/Content" before={hasTitleApart && <Title prose={doc} />}>
        {hasTitleApart ? <Body prose={doc} /> : <TitledBody prose={doc} />}
      </Part>
      <Part
        name="DocItem/Footer"
        before={<Tags post={doc} />}
        after={<DocFooter editUrl={doc.editUrl} lastUpdated={doc.lastUpdated} lastUpdatedBy={doc.lastUpdatedBy} />}
      />
    </>
  );
}

export function CategoryView({ category }: { category: ContentByKind<'category'> }): ReactNode {
  return (
    <>
      <Part name="DocVersionBanner" before={category.banner && <VersionBanner banner={category.banner} />} />
      <h1>{category.title}</h1>
      {category.description && <p className="ssg-lead">{category.description}</p>}
      <Cards cards={category.cards} />
    </>
  );
}

export function MarkdownView({ prose }: { prose: Prose }): ReactNode {
  return (
    <>
      <Notices prose={prose} />
      <TitledBody prose={prose} />
      <DocFooter editUrl={prose.editUrl} lastUpdated={prose.lastUpdated} lastUpdatedBy={prose.lastUpdatedBy} />
    </>
  );
}
