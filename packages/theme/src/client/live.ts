/** Only `ssg dev` loads this: it updates the page after a save, and shows what is wrong with it. */

interface Report {
  canShow: boolean;
  problems: { severity: string; place: string; message: string; hint?: string }[];
}

const STYLE = `
  aside { position: fixed; z-index: 1000; inset: auto 1rem 1rem auto; box-sizing: border-box; overflow: auto;
    width: min(32rem, 100vw - 2rem); max-height: 40vh; padding: 1rem 1.25rem; border-radius: 0.75rem;
    border-top: 4px solid #f5b841; background: #14191d; color: #e8edf0; font: 14px/1.5 system-ui, sans-serif; }
  aside[role='alert'] { inset: 12vh 0 auto; margin: auto; width: min(48rem, 100vw - 2rem); max-height: 76vh;
    border-color: #ff7b72; box-shadow: 0 0 0 100vmax rgb(0 0 0 / 60%); }
  button { float: right; border: 1px solid #56626b; border-radius: 0.375rem; background: none; color: inherit; font: inherit; cursor: pointer; }
  code { display: block; color: #7fd8cd; font: 600 13px/1.5 ui-monospace, monospace; }
  p { margin: 0.25rem 0; white-space: pre-wrap; overflow-wrap: anywhere; }
  small { display: block; margin-bottom: 0.75rem; color: #aab6be; font: inherit; }`;

const overlay = document.createElement('div');
let latest = 0;

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

function show({ problems }: Report): void {
  if (problems.length === 0) {
    overlay.remove();
    return;
  }
  const close = element('button', 'Close');
  close.onclick = () => overlay.remove();
  const items = problems.flatMap(({ place, message, hint = '' }) => [
    element('code', place),
    element('p', message),
    element('small', hint),
  ]);
  const panel = element('aside', close, ...items);
  panel.role = problems.some(({ severity }) => severity === 'error') ? 'alert' : 'status';
  overlay.id = 'ssg-overlay';
  overlay.replaceChildren(element('style', `#ssg-overlay { ${STYLE} }`), panel);
  document.body.append(overlay);
}

/** Checking anchors renders other pages, so it comes last, when this one is already up to date. */
async function check(hasChanged: boolean): Promise<void> {
  const turn = ++latest;
  const ask = async (extra: string): Promise<Report> =>
    (await fetch(`/__ssg/problems?path=${encodeURIComponent(location.pathname)}${extra}`)).json();
  const report = await ask('');
  if (hasChanged && report.canShow) {
    if (document.getElementById('ssg-runtime')) dispatchEvent(new Event('ssg:refresh'));
    else location.reload();
  }
  if (turn === latest) show(report);
  await new Promise((resolve) => setTimeout(resolve, 200));
  const full = turn === latest && (await ask('&anchors'));
  if (full && turn === latest && full.problems.length > report.problems.length) show(full);
}

const checkQuietly = (hasChanged: boolean): void => void check(hasChanged).catch(() => {});

// A browser allows few connections to one server, so a tab in the background gives its own up.
let events: EventSource | undefined;
let hasConnected = false;
function connect(): void {
  events?.close();
  if (document.hidden && hasConnected) return;
  events = new EventSource('/__ssg/events');
  events.onmessage = () => checkQuietly(true);
  events.onopen = () => {
    checkQuietly(hasConnected);
    hasConnected = true;
  };
}
connect();
document.addEventListener('visibilitychange', connect);

let path = location.pathname;
new MutationObserver(() => {
  if (path !== location.pathname) checkQuietly(false);
  path = location.pathname;
}).observe(document.body, { childList: true, subtree: true });

export {};
