/** The runtime's entry point. */
import * as ReactDomClient from 'react-dom/client';
import { sharedModules } from '../shared.ts';
import { listenForActions } from './actions.ts';
import { hydrate } from './display.tsx';
import { listenForPictures } from './pictures.ts';
import { startPrefetching } from './prefetch.ts';
import { navigate, startRouter } from './router.ts';
import { listenForTabs } from './tabs.ts';
import { readVisit } from './visits.ts';

Object.assign(globalThis, { ssgShared: { ...sharedModules, 'react-dom/client': ReactDomClient } });

function start(): void {
  const first = readVisit(document);
  if (!first) return;
  listenForActions(first.page.site);
  listenForTabs(first.page.site);
  hydrate(first, navigate).then(() => {
    startRouter(first);
    startPrefetching();
    listenForPictures(first.page.site);
    document.documentElement.dataset.hydrated = '';
    dispatchEvent(new Event('ssg:ready'));
  });
}

// The boot script may be about to leave this page, which a write to the history could cancel.
if ('forwarding' in document.documentElement.dataset) addEventListener('ssg:staying', start);
else start();
