import { Part } from 'ssg:parts';
import type { ReactNode } from 'react';
import { DateText } from '../shell/DateText.tsx';
import { useStrings } from '../strings.ts';
import { Authors, PostDate, Tags } from './Post.tsx';
import { Body, type ContentByKind } from './Prose.tsx';

function Excerpt({ post }: { post: ContentByKind<'posts'>['posts'][number] }): ReactNode {
  const text = useStrings();
  const header = (
    <>
      <PostDate post={post} />
      <h2>
        <a href={post.href} {...post.language}>
          {post.title}
        </a>
      </h2>
    </>
  );
  const footer = (
    <>
      <Tags post={post} />
      <footer>
        <Authors authors={post.authors} />
        {post.truncated && (
          <a className="ssg-read-more" href={post.href} aria-label={text('blog.readMoreAbout', { title: post.title })}>
            {text('blog.readMore')}
          </a>
        )}
      </footer>
    </>
  );
  return (
    <section className="ssg-excerpt">
      <Part name="BlogPostItem" id={post.href} before={header} after={footer}>
        <Body prose={post} />
      </Part>
    </section>
  );
}

export function PostsView({ list }: { list: ContentByKind<'posts'> }): ReactNode {
  return (
    <>
      <header className="ssg-list-header">
        <h1>{list.title}</h1>
        {list.description && list.description !== list.title && <p className="ssg-lead">{list.description}</p>}
        {list.author && <Authors authors={[list.author]} />}
        <div>
          {list.related.map(({ label, href }) => (
            <a key={href} className="ssg-button" href={href}>
              {label}
            </a>
          ))}
        </div>
      </header>
      {list.posts.map((post) => (
        <Excerpt key={post.href} post={post} />
      ))}
    </>
  );
}

export function ArchiveView({ archive }: { archive: ContentByKind<'archive'> }): ReactNode {
  return (
    <>
      <h1>{archive.title}</h1>
      {archive.years.map(({ year, posts }) => (
        <section key={year} className="ssg-archive-year">
          <h2>{year}</h2>
          <ul>
            {posts.map(({ label, href, date }) => (
              <li key={href}>
                <a href={href}>{label}</a> <DateText time={date} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

export function TermsView({ list }: { list: ContentByKind<'terms'> }): ReactNode {
  return (
    <>
      <h1>{list.title}</h1>
      <ul className="ssg-tags">
        {list.terms.map(({ label, href, count }, index) => (
          <li key={index}>
            <a className="ssg-tag" href={href}>
              {label} <b>{count}</b>
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
