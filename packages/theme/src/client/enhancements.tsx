import type { ComponentType } from 'react';
import { hydrateRoot } from 'react-dom/client';
import type { Page } from '../../../shared/src/page.ts';
import { type Navigate, NavigateContext, SurroundingsContext } from '../context.ts';
import { retryableImport } from './retryable-import.ts';

/** Brings a part of the article to life, and returns what stops it again. */
type Enhancement = () => () => void;
type IslandModule = { default: ComponentType[] };

const loadApi = retryableImport(() => import('./api.ts'));
const islandLoaders = new Map<string, () => Promise<IslandModule>>();

function loadIslandModule(url: string): Promise<IslandModule> {
  const load = islandLoaders.get(url) ?? retryableImport<IslandModule>(() => import(url), url);
  islandLoaders.set(url, load);
  return load();
}

/** Starts to fetch the code that this article needs. Most articles need none. */
export function loadEnhancements(
  article: HTMLElement,
  page: Page,
  navigate: Navigate,
  onCrash: (error: unknown) => void,
): Promise<Enhancement>[] {
  if (page.kind === 'api') return [loadApi().then((api) => () => api.enhanceApi(article))];

  const surroundings = { site: page.site, path: page.path };
  return [...article.querySelectorAll<HTMLElement>('[data-island]')].map(async (island) => {
    const { default: components } = await loadIslandModule(island.dataset.module ?? '');
    const Island = components[Number(island.dataset.island)] as ComponentType;
    return () => {
      const root = hydrateRoot(
        island,
        <SurroundingsContext value={surroundings}>
          <NavigateContext value={navigate}>
            <Island />
          </NavigateContext>
        </SurroundingsContext>,
        { identifierPrefix: island.dataset.prefix, onUncaughtError: onCrash },
      );
      return () => root.unmount();
    };
  });
}
