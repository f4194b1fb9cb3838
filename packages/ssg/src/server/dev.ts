import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { resolve } from 'node:path';
import type { ConfigRequest } from '../config/load.ts';
import { decodeUrl, routeOf } from '../config/url.ts';
import { type Diagnostic, error, hasErrors, messageOf, SiteError, tidy } from '../diagnostic.ts';
import type { Route } from '../model/types.ts';
import { NOT_FOUND } from '../render/route.ts';
import { type Address, answer, listen, send } from './http.ts';
import { errorPage, forBrowser, LIVE_PATH, liveScript } from './live.ts';
import { createSession } from './session.ts';
import type { Snapshot } from './snapshot.ts';
import { createWatcher } from './watch.ts';

export type DevOptions = ConfigRequest & Address & { poll?: boolean };

/** The site as it is now, or why it cannot be read. */
type State = Snapshot | Diagnostic[];

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|::1)$/;

/** A page on another site must not read this one, by pointing its own name at our address or by a plain request. */
function isOwnRequest({ headers }: IncomingMessage, host: string): boolean {
  const asked = URL.parse(`http://${headers.host}`);
  const name = asked?.hostname.replace(/^\[|\]$/g, '') ?? '';
  const isKnown =
    LOOPBACK.test(name) ||
    name === host ||
    (!LOOPBACK.test(host) && (isIP(name) > 0 || name === hostname().toLowerCase()));
  return isKnown && (headers.origin === undefined || URL.parse(headers.origin)?.host === asked?.host);
}

/** Gives the site's address. `report` gets all that is wrong, again each time that it is found. */
export async function startDevServer(
  options: DevOptions,
  report: (diagnostics: Diagnostic[]) => void,
  onChange: () => void,
): Promise<string> {
  const browsers = new Set<ServerResponse>();
  let state: Promise<State> = Promise.resolve([]);
  let isStale = true;
  // A page that was rendered just before a change still asks for its files just after.
  let recentAssets: Snapshot['assets'][] = [];
  let firstPaths: string[] | undefined = [
    resolve(options.dir ?? '.'),
    ...(options.config ? [resolve(options.config)] : []),
  ];

  const watcher = createWatcher(options.poll ?? false, {
    onTouch: () => {
      isStale = true;
    },
    onProblem: (problem) => report([problem]),
    async onSettled(files) {
      onChange();
      const now = await current();
      for (const browser of browsers) browser.write('data: change\n\n');
      // The author wants to hear of a mistake even if no browser shows that page.
      if (Array.isArray(now) || files.length > 5) return;
      for (const file of files)
        await problemsOf(
          now,
          now.renderer.table.routes.get(now.renderer.table.pathByFile.get(file.normalize()) ?? ''),
          false,
        );
    },
  });
  const watch = (paths: Iterable<string>): void => void (firstPaths ? firstPaths.push(...paths) : watcher.add(paths));
  const takeSnapshot = createSession(options, watch);

  function current(): Promise<State> {
    if (!isStale) return state;
    isStale = false;
    state = state.then(takeSnapshot).then(
      (snapshot) => {
        recentAssets = [snapshot.assets, ...recentAssets.slice(0, 2)];
        report(snapshot.diagnostics);
        return snapshot;
      },
      (thrown) => {
        const diagnostics = thrown instanceof SiteError ? thrown.diagnostics : [error({}, messageOf(thrown))];
        report(diagnostics);
        watch(diagnostics.flatMap(({ file }) => file ?? []));
        return diagnostics;
      },
    );
    return state;
  }

  /** `html` is absent when errors keep the page from being shown. */
  async function problemsOf(
    now: State,
    route: Route | undefined,
    withAnchors: boolean,
  ): Promise<{ html?: string; diagnostics: Diagnostic[] }> {
    if (Array.isArray(now)) return { diagnostics: now };
    // A page whose file could not be read has no route.
    if (!route && hasErrors(now.diagnostics)) return { diagnostics: now.diagnostics };
    const outcome = await now.render(route ?? NOT_FOUND);
    const own = [...outcome.diagnostics, ...(withAnchors ? await now.brokenAnchors(outcome) : [])];
    report(own);
    const concernsPage = ({ severity, file }: Diagnostic): boolean =>
      severity === 'error' || file === route?.place.file;
    return {
      html: hasErrors(own) ? undefined : outcome.page?.html,
      diagnostics: tidy([...now.diagnostics.filter(concernsPage), ...own]),
    };
  }

  async function answerLive(url: URL, response: ServerResponse): Promise<void> {
    if (url.pathname.endsWith('/live.js')) return send(response, 200, 'live.js', await liveScript());
    if (url.pathname.endsWith('/events')) {
      browsers.add(response.on('close', () => browsers.delete(response)));
      return void response
        .writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' })
        .write('retry: 500\n\n');
    }
    const now = await current();
    const path = decodeUrl(url.searchParams.get('path') ?? '');
    const route = Array.isArray(now)
      ? undefined
      : now.renderer.table.routes.get(routeOf(path.slice(decodeUrl(now.renderer.config.baseUrl).length)));
    const { html, diagnostics } = await problemsOf(now, route, url.searchParams.has('anchors'));
    send(
      response,
      200,
      'problems.json',
      JSON.stringify({ canShow: html !== undefined, problems: diagnostics.map(forBrowser) }),
    );
  }

  async function answerSite(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const now = await current();
    if (Array.isArray(now)) throw new SiteError(now);
    const { config, table, files } = now.renderer;
    await answer(request, response, {
      baseUrl: config.baseUrl,
      hasIndex: (path) =>
        table.routes.has(`${path}/`) || table.redirects.has(`${path}/`) || files.has(`${path}/index.html`),
      async get(path) {
        const route = path.endsWith('/index.html') ? table.routes.get(path.slice(0, -'index.html'.length)) : undefined;
        if (!route && path !== NOT_FOUND.path)
          return recentAssets.find((assets) => assets.has(path))?.get(path) ?? now.file(path);
        const { html, diagnostics } = await problemsOf(now, route, false);
        if (html === undefined) throw new SiteError(diagnostics);
        return html;
      },
    });
  }

  const { origin } = await listen(options, async (request, response) => {
    if (!isOwnRequest(request, options.host))
      return send(response, 403, 'refused.txt', 'This server only answers requests from its own pages.');
    try {
      await (request.url?.startsWith(LIVE_PATH)
        ? answerLive(new URL(request.url, origin), response)
        : answerSite(request, response));
    } catch (thrown) {
      if (!(thrown instanceof SiteError)) throw thrown;
      send(response, 500, 'error.html', errorPage(thrown.diagnostics));
    }
  });

  const first = await current();
  watcher.add(firstPaths);
  firstPaths = undefined;
  return origin + (Array.isArray(first) ? '/' : first.renderer.config.baseUrl);
}
