import type { Page, Site } from '../../../shared/src/page.ts';

export interface BootSettings {
  storagePrefix: string;
  colorMode: Site['colorMode'];
  announcementId?: string;
  failedText: string;
  adviceText: string;
}

/**
 * Runs before the first paint, and even when the runtime cannot be loaded. Its source text is
 * inlined into every page, so it may use nothing from outside its own body.
 */
export function boot(settings: BootSettings): void {
  const flags = document.documentElement.dataset;
  const { defaultMode, disableSwitch, respectPrefersColorScheme } = settings.colorMode;
  const systemDark = matchMedia('(prefers-color-scheme: dark)');

  function stored(name: string): string | null {
    try {
      return localStorage.getItem(settings.storagePrefix + name);
    } catch {
      return null;
    }
  }

  function applyColorMode(): void {
    const chosen = disableSwitch ? null : stored('theme');
    if (chosen === 'light' || chosen === 'dark') flags.theme = chosen;
    else if (respectPrefersColorScheme) flags.theme = systemDark.matches ? 'dark' : 'light';
    else flags.theme = defaultMode;
  }

  function applyStored(): void {
    applyColorMode();
    if (stored('announcement') === settings.announcementId) flags.announcementDismissed = '';
  }

  const readPage = (): Page => JSON.parse(document.getElementById('ssg-page')?.textContent ?? '');

  /** Hosts answer `/x.html` with the not-found page. That stays hidden until it is known that there is no `/x/`. */
  async function forwardToFolder(): Promise<void> {
    const url = new URL(location.href);
    url.pathname = url.pathname.replace(/\.html$/, '/');
    const asking = readPage().kind === 'notFound' && fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(5000) });
    if (asking && (await asking.catch(() => undefined))?.ok) return location.replace(url);
    delete flags.forwarding;
    dispatchEvent(new Event('ssg:staying'));
  }

  function explainWrongBaseUrl(): void {
    const page = readPage();
    const configured = page.site.baseUrl;
    const route = page.path.slice(configured.length - 1);
    const here = location.pathname.replace(/\/index\.html$/, '/').replace(/(\/[^/.]+)$/, '$1/');
    // A not-found page does not know its own route, so the first folder is the best guess.
    const guess = here.replace(/^(\/[^/]+\/).*/, '$1');
    const suggested = here.endsWith(route) ? `${here.slice(0, -route.length)}/` : guess;
    // Where the stylesheet was found, the base URL is right.
    const isStyled = getComputedStyle(document.documentElement).getPropertyValue('--ssg-flow');
    if (suggested === configured || isStyled || 'forwarding' in flags) return;

    const banner = document.createElement('p');
    const advice = settings.adviceText.split('{configured}').join(configured).split('{suggested}').join(suggested);
    banner.role = 'alert';
    banner.textContent = `${settings.failedText} ${advice}`;
    // The stylesheet is missing for the same reason as the runtime.
    banner.style.cssText = 'padding:20px;border:3px solid #b42318;background:#fef3f2;color:#111;font:18px sans-serif';
    document.body.prepend(banner);
  }

  flags.js = '';
  applyStored();
  addEventListener('storage', applyStored);
  if (respectPrefersColorScheme) systemDark.addEventListener('change', applyColorMode);
  if (/\.html$/.test(location.pathname) && !/\/(index|404)\.html$/.test(location.pathname)) {
    flags.forwarding = '';
    document.addEventListener('readystatechange', forwardToFolder, { once: true });
  }

  addEventListener('DOMContentLoaded', () => {
    if ('ssgShared' in globalThis) return;
    // Without the runtime, readers get the layout that needs no scripts.
    delete flags.js;
    explainWrongBaseUrl();
  });
}
