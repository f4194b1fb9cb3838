import { hrefOf } from '../../../shared/src/urls.ts';
import type { Route } from '../model/types.ts';
import { stringOf } from '../render/strings.ts';
import { archiveView, postOf, postsView } from './blog.ts';
import { neighbours, pageView, type State, type View } from './common.ts';
import { categoryView, docView, taggedView } from './docs.ts';

export async function viewOf(state: State, route: Route): Promise<View> {
  const { config, ui } = state.renderer;
  switch (route.kind) {
    case 'doc':
      return docView(state, route);
    case 'category':
      return categoryView(state, route);
    case 'tagged':
      return taggedView(state, route);
    case 'post': {
      const { body, view } = pageView(state, route.page);
      return {
        ...view,
        ...neighbours(state, route.page),
        content: { kind: 'post', ...postOf(state, route.page, body) },
      };
    }
    case 'posts':
      return postsView(state, route);
    case 'archive':
      return archiveView(state);
    case 'terms': {
      const title = stringOf(config, route.of === 'tags' ? 'blog.allTags' : 'blog.allAuthors');
      const terms = route.terms.map(({ label, path, count }) => ({
        label,
        count,
        href: path && hrefOf(config.baseUrl, path),
      }));
      return { title, content: { kind: 'terms', title, terms } };
    }
    case 'markdown': {
      const { prose, view } = pageView(state, route.page);
      return { ...view, content: { kind: 'markdown', ...prose } };
    }
    case 'react':
      return { content: { kind: 'react', html: state.bodies[0]?.html ?? '' } };
    case 'api':
      return {
        title: route.api.title,
        description: route.api.description,
        content: { kind: 'api', ...route.api.content },
      };
    case 'notFound':
      return {
        title: config.strings['notFound.title'] ?? ui.defaultStrings['notFound.title'],
        content: { kind: 'notFound' },
      };
  }
}
