import type { Card } from '../../../shared/src/page.ts';
import { createTranslator, runtimeStrings } from '../../../shared/src/strings.ts';
import type { Route } from '../model/types.ts';
import { apiView } from './api.ts';
import { archiveView, postsView, viewPost } from './blog.ts';
import { neighbours, pageView, type State, type View } from './common.ts';
import { categoryView, docView, taggedView } from './docs.ts';
import { viewLastUpdate } from './last-update.ts';

export function viewContent(state: State, route: Route, cards: Card[]): View {
  const { config, urls, text } = state;
  switch (route.kind) {
    case 'doc':
      return docView(state, route);
    case 'category':
      return categoryView(state, route, cards);
    case 'tagged':
      return taggedView(state, route, cards);
    case 'post': {
      const { article, view } = pageView(state, route.page);
      return {
        ...view,
        ...neighbours(state, route.page),
        content: {
          kind: 'post',
          ...viewPost(state, route.page, article, route.blog),
          ...viewLastUpdate(state, route.page, route.blog.config),
        },
      };
    }
    case 'posts':
      return postsView(state, route);
    case 'archive':
      return archiveView(state, route.blog);
    case 'terms': {
      const title = text(route.of === 'tags' ? 'blog.allTags' : 'blog.allAuthors');
      const terms = route.terms.map(({ label, path, count }) => ({
        label,
        count,
        href: path && urls.page(path),
      }));
      return { title, content: { kind: 'terms', title, terms } };
    }
    case 'markdown': {
      const { prose, view } = pageView(state, route.page);
      return { ...view, content: { kind: 'markdown', ...prose, ...viewLastUpdate(state, route.page, route.config) } };
    }
    case 'react':
      return { content: { kind: 'react', html: '' } };
    case 'api':
      return apiView(state, route);
    case 'notFound':
      return {
        title: createTranslator(runtimeStrings, config.strings)('notFound.title'),
        content: { kind: 'notFound' },
      };
  }
}
