/** The runtime's entry point. */
import * as ReactDomClient from 'react-dom/client';
import { sharedModules } from '../shared.ts';
import { listenForActions } from './actions.ts';
import { hydrate } from './display.tsx';
import { startPrefetching } from './prefetch.ts';
import { navigate, startRouter } from './router.ts';
import { listenForTabs } from './tabs.ts';
import { readVisit } from './visits.ts';

Object.assign(globalThis, { ssgShared: { ...sharedModules, 'react-dom/client': ReactDomClient } });

const first = readVisit(document);
if (first) {
  listenForActions(first.page.site);
  listenForTabs(first.page.site);
  hydrate(first, navigate).then(() => {
    startRouter(first);
    startPrefetching();
    document.documentElement.dataset.hydrated = '';
    dispatchEvent(new Event('ssg:ready'));
  });
}
