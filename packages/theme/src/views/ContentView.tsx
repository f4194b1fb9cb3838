import { Part } from 'ssg:parts';
import NotFound from '@theme/NotFound';
import type { ReactNode } from 'react';
import type { Content } from '../../../shared/src/page.ts';
import { ApiView } from './api/ApiView.tsx';
import { ArchiveView, PostsView, TermsView } from './BlogLists.tsx';
import { CategoryView, DocView, MarkdownView } from './Docs.tsx';
import { PostView } from './Post.tsx';

export function ContentView({ content }: { content: Content }): ReactNode {
  switch (content.kind) {
    case 'doc':
      return <DocView doc={content} />;
    case 'category':
      return <CategoryView category={content} />;
    case 'markdown':
      return <MarkdownView prose={content} />;
    case 'post':
      return <PostView post={content} />;
    case 'posts':
      return <PostsView list={content} />;
    case 'archive':
      return <ArchiveView archive={content} />;
    case 'terms':
      return <TermsView list={content} />;
    case 'api':
      return <ApiView content={content} />;
    case 'notFound':
      return <Part name="NotFound" before={<Part name="NotFound/Content" before={<NotFound />} />} />;
  }
}
