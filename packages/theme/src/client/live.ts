/** Only `ssg dev` loads this: it updates the page after a save, and shows what is wrong with it. */
import type { Problem, Report, Seen } from '../../../shared/src/live.ts';
import { showProblems } from './live-overlay.ts';
import { readPlace, restorePlace } from './place.ts';

const STOPPED: Problem = {
  severity: 'warning',
  place: '',
  message: 'The server has stopped, so this page no longer follows your changes.',
  hint: 'It goes on by itself when "ssg dev" runs again.',
};
const PLACE_KEY = 'ssg:dev-place';

let path = location.pathname;
let seen: Seen | undefined;
let fromServer: Problem[] = [];
/** What has happened in this window since the page last changed. */
let fromBrowser: Problem[] = [];
let latest = 0;

const showAll = (): void => showProblems([...fromBrowser, ...fromServer]);

async function ask<Answer>(name: string, question: Record<string, string>): Promise<Answer> {
  return (await fetch(`/__ssg/${name}?${new URLSearchParams({ path: location.pathname, ...question })}`)).json();
}

function keepingPlace(swap: () => void): void {
  const place = readPlace();
  swap();
  restorePlace(place);
}

/** The browser would keep showing its copy of a file whose address is the same. */
function hasLoadedAny(hrefs: string[]): boolean {
  const loaded = new Set(performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname));
  return hrefs.some((href) => loaded.has(href));
}

function update(report: Report, before: Seen): void {
  const isChanged = report.seen.html !== before.html;
  const isRunning = 'hydrated' in document.documentElement.dataset;
  if (isChanged) fromBrowser = [];
  if (report.movedTo) {
    path = report.movedTo;
    history.replaceState(history.state, '', path + location.search + location.hash);
    fromBrowser = [{ severity: 'note', place: '', message: `This page has moved to ${decodeURI(path)}.` }];
  }
  if (hasLoadedAny(report.changedFiles) || (isChanged && !isRunning)) location.reload();
  else dispatchEvent(new CustomEvent('ssg:refresh', { detail: isChanged ? keepingPlace : null }));
}

/** Checking anchors renders other pages, so it comes last, unless this one is most likely up to date. */
async function check(isSecondLook: boolean): Promise<void> {
  const turn = ++latest;
  const report = await ask<Report>('problems', {
    ...(seen && { seen: JSON.stringify(seen) }),
    ...(isSecondLook && { anchors: '' }),
  });
  if (turn !== latest) return;
  // The page that stands in for one with errors has no runtime, and may be out of date from the start.
  const before = seen ?? (document.getElementById('ssg-runtime') ? undefined : { time: 0 });
  if (report.seen.html) seen = report.seen;
  if (report.seen.html && before) update(report, before);
  fromServer = report.problems;
  showAll();
  if (isSecondLook) return;
  await new Promise((resolve) => setTimeout(resolve, 200));
  const full = turn === latest && (await ask<Report>('problems', { anchors: '' }));
  if (!full || turn !== latest) return;
  fromServer = full.problems;
  showAll();
}

const checkQuietly = (isSecondLook = false): void => void check(isSecondLook).catch(() => {});

async function reportError(error: unknown): Promise<void> {
  if (!(error instanceof Error)) return;
  const frames = error.stack?.match(/\/assets\/[^\s/]+:\d+:\d+/g) ?? [];
  const problem = await ask<Problem>('thrown', { message: error.message.slice(0, 2000), stack: frames.join('\n') });
  if (!fromBrowser.some(({ message }) => message === problem.message)) fromBrowser.push(problem);
  showAll();
}

const reportQuietly = (error: unknown): void => void reportError(error).catch(() => {});
addEventListener('error', ({ error }) => reportQuietly(error));
addEventListener('unhandledrejection', ({ reason }) => reportQuietly(reason));
// An error that a boundary has caught is only logged.
const logError = console.error;
console.error = (...values) => {
  logError(...values);
  reportQuietly(values[0]);
};

// A browser allows few connections to one server, so a tab in the background gives its own up.
let events: EventSource | undefined;
let hasConnected = false;
function connect(): void {
  events?.close();
  if (document.hidden && hasConnected) return;
  events = new EventSource('/__ssg/events');
  events.onmessage = ({ data }) => checkQuietly(data === 'second-look');
  events.onopen = () => {
    hasConnected = true;
    checkQuietly();
  };
  events.onerror = () => {
    latest++;
    showProblems([STOPPED]);
  };
}
connect();
document.addEventListener('visibilitychange', connect);
performance.setResourceTimingBufferSize(100_000);

new MutationObserver(() => {
  if (path === location.pathname) return;
  [path, seen, fromBrowser] = [location.pathname, undefined, []];
  checkQuietly();
}).observe(document.body, { childList: true, subtree: true });

// Some changes take a reload.
addEventListener('beforeunload', () => {
  events?.close();
  sessionStorage.setItem(PLACE_KEY, JSON.stringify({ path, place: readPlace() }));
  // The page stays if the link was a download.
  setTimeout(connect, 3000);
});
const kept = JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? 'null');
const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (kept?.path === path && navigation?.type === 'reload') addEventListener('load', () => restorePlace(kept.place));
