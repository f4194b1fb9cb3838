/** The runtime's entry point. */
import { shared } from '../shared.ts';
import { listenForActions } from './actions.ts';
import { hydrate } from './display.tsx';
import { startPrefetching } from './prefetch.ts';
import { navigate, startRouter } from './router.ts';
import { listenForTabs } from './tabs.ts';
import { readVisit } from './visits.ts';

Object.assign(globalThis, { ssgShared: shared });

const first = readVisit(document);
if (first) {
  listenForActions(first.page.site);
  listenForTabs(first.page.site);
  hydrate(first, navigate).then(() => {
    startRouter(first);
    startPrefetching();
    document.documentElement.dataset.hydrated = '';
  });
}
