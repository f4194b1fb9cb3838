import { live } from 'ssg:parts';
import type { ComponentType } from 'react';
import { hydrateRoot } from 'react-dom/client';
import type { Page } from '../../../shared/src/page.ts';
import { type Navigate, NavigateContext, SurroundingsContext } from '../context.ts';
import type { LivePart } from '../parts.ts';
import { retryableImport } from './retryable-import.ts';
import { restoreTabs } from './tabs.ts';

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

async function loadIsland(container: HTMLElement): Promise<LivePart> {
  const { default: components } = await loadIslandModule(container.dataset.module ?? '');
  const Island = components[Number(container.dataset.island)] as ComponentType;
  return { container, element: <Island /> };
}

/** Starts to fetch the code that this article needs. Most articles need none. */
export function loadEnhancements(
  article: HTMLElement,
  page: Page,
  navigate: Navigate,
  onCrash: (error: unknown) => void,
): Promise<Enhancement>[] {
  if (page.kind === 'api')
    return [loadApi().then((api) => () => api.enhanceApi(article, retryableImport, () => restoreTabs(page.site)))];

  const islands = Array.from(article.querySelectorAll<HTMLElement>('[data-island]'), loadIsland);
  if (live) {
    const { findParts, mount } = live;
    const start = (loaded: LivePart[]) => () => {
      const stop = mount([...findParts(article), ...loaded], onCrash);
      restoreTabs(page.site);
      return stop;
    };
    return article.querySelector('[data-island], [data-part]') ? [Promise.all(islands).then(start)] : [];
  }
  return islands.map(async (island) => {
    const { container, element } = await island;
    return () => {
      const root = hydrateRoot(
        container,
        <SurroundingsContext value={page}>
          <NavigateContext value={navigate}>{element}</NavigateContext>
        </SurroundingsContext>,
        { identifierPrefix: container.dataset.prefix, onUncaughtError: onCrash, onRecoverableError },
      );
      return () => root.unmount();
    };
  });
}

/** React has mended the page, as when the owner's markup differs in the browser. By default that counts as uncaught. */
export function onRecoverableError(error: unknown): void {
  console.error(error);
}
