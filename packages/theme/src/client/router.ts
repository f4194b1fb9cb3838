/** Navigation without page loads. Each page's own HTML is its chunk, so there is no list of routes. */
import { createElement } from 'react';
import type { Navigate } from '../context.ts';
import { Pending } from '../shell/Pending.tsx';
import { translateFor } from '../strings.ts';
import { show, showAgain, showInstead } from './display.tsx';
import { adoptHead, loadStyles, swapHead } from './head.ts';
import { announce, arrive, revealHashTarget } from './landing.ts';
import { linkAt, pagePath } from './links.ts';
import { finishProgress, startProgress } from './progress.ts';
import { enterHistoryEntry, trackScrollPositions, writeHistoryEntry } from './scroll-memory.ts';
import { forgetVisits, loadVisit, rememberVisit, type Visit } from './visits.ts';

let first: Visit;
/** The path of the page on the screen. Undefined while a spinner or an error stands in for it. */
let shownPath: string | undefined;
let latestNavigation = 0;

/** Supersedes any navigation under way. Returns a test of whether this one is still the latest. */
function beginNavigation(): () => boolean {
  finishProgress();
  const navigation = ++latestNavigation;
  return () => navigation === latestNavigation;
}

/** Undefined when only a full load can show the page: it is not ours, or it needs scripts that are not running. */
async function prepare(path: string): Promise<Visit | undefined> {
  const visit = await loadVisit(path);
  if (!visit || visit.page.needsFullLoad || visit.scripts.some((script) => !first.scripts.includes(script))) return;
  await Promise.all([loadStyles(visit), ...(visit.page.dataFiles ?? []).map((url) => import(url))]);
  return visit;
}

function swapIn(visit: Visit, display = show): void {
  shownPath = location.pathname;
  swapHead(visit);
  display(visit);
}

function locationChanged(): void {
  dispatchEvent(new Event('ssg:location'));
}

export const navigate: Navigate = async (href, { replace = false } = {}) => {
  const url = new URL(href, location.href);
  const path = pagePath(url, first.page.site);
  const isLatest = beginNavigation();
  startProgress(translateFor(first.page.site)('loading'));
  const visit = path ? await prepare(path).catch(() => undefined) : undefined;
  if (!isLatest()) return;
  finishProgress();
  if (!visit) return replace ? location.replace(url) : location.assign(url);

  if (visit.page.kind !== 'notFound') url.pathname = visit.page.path;
  const isOnScreen = url.pathname === shownPath && url.search === location.search;
  writeHistoryEntry(url, replace || url.href === location.href);
  if (!isOnScreen) {
    // An API reference unpacks these parts itself, once the first screen is shown.
    swapIn({ ...visit, html: visit.html.replaceAll('ssg-later>', 'noscript>') });
    announce(visit.title);
  }
  arrive();
  locationChanged();
};

/** After Back or Forward the address has already changed, so the old page cannot stay. */
async function showCurrentAddress(scrollPosition: number | undefined): Promise<void> {
  const isLatest = beginNavigation();
  shownPath = undefined;
  // A page from the cache arrives before this runs, and no spinner flashes.
  const spinner = setTimeout(() => isLatest() && showInstead(createElement(Pending)), 50);
  try {
    const visit = await prepare(location.pathname);
    if (!isLatest()) return;
    if (!visit) return location.reload();
    swapIn(visit);
    announce(visit.title);
    arrive(scrollPosition);
  } catch (error) {
    const retry = () => showCurrentAddress(scrollPosition);
    if (isLatest()) showInstead(createElement(Pending, { failure: { error, retry } }));
  } finally {
    clearTimeout(spinner);
  }
}

function onPopState(): void {
  const scrollPosition = enterHistoryEntry();
  if (location.pathname === shownPath) {
    beginNavigation();
    if (scrollPosition === undefined) revealHashTarget();
    else scrollTo(0, scrollPosition);
  } else {
    showCurrentAddress(scrollPosition);
  }
  locationChanged();
}

function onClick(event: MouseEvent): void {
  const link = linkAt(event);
  const isModified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || isModified || event.defaultPrevented) return;
  const url = new URL(link.href);
  if (!pagePath(url, first.page.site)) return;
  // The browser follows links within the page by itself, and `popstate` tells us.
  if (link.href.includes('#') && url.pathname === location.pathname && url.search === location.search) return;

  event.preventDefault();
  // Another version of a doc most likely has the section being read.
  if (link.dataset.version) url.hash = location.hash;
  navigate(url.href);
}

/** Sent by `ssg dev` when a source has changed. If that touches this page, its `detail` is given the swap to run. */
async function refresh(event: Event): Promise<void> {
  forgetVisits();
  const runSwap = (event as CustomEvent<((swap: () => void) => void) | null>).detail;
  if (!runSwap) return;
  const isLatest = beginNavigation();
  const visit = await prepare(location.pathname).catch(() => undefined);
  if (!isLatest()) return;
  if (!visit) return location.reload();
  runSwap(() => swapIn(visit, showAgain));
}

/** Hosts answer `/x/index.html` with the page `/x/`, and `/x.html` with the not-found page. Both mean `/x/`. */
async function settleAddress(): Promise<void> {
  const url = new URL(location.href);
  const path = pagePath(url, first.page.site);
  if (!path || path === url.pathname || url.pathname === `${first.page.site.baseUrl}404.html`) return;
  url.pathname = path;
  if (first.page.kind !== 'notFound') {
    history.replaceState(history.state, '', url);
    shownPath = path;
    rememberVisit(path, Promise.resolve(first));
  } else if (await loadVisit(path).then(Boolean, () => false)) {
    navigate(url.href, { replace: true });
  }
}

export function startRouter(visit: Visit): void {
  first = visit;
  shownPath = location.pathname;
  rememberVisit(shownPath, Promise.resolve(first));
  adoptHead(first);
  trackScrollPositions();
  revealHashTarget();
  document.addEventListener('click', onClick);
  addEventListener('popstate', onPopState);
  addEventListener('ssg:refresh', refresh);
  settleAddress();
}

export function prefetch(link: HTMLAnchorElement): void {
  const path = pagePath(new URL(link.href), first.page.site);
  // Nothing waits for the result, and the cache forgets a failure by itself.
  if (path && path !== shownPath) loadVisit(path);
}
