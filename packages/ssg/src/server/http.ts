/** What `ssg serve` and `ssg dev` have in common: listening, and answering as a static host does. */
import { createReadStream, statSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { lookup } from 'mrmime';
import { decodeUrl, splitUrl } from '../../../shared/src/urls.ts';
import { isCopy, type OutputFile } from '../bundle/assets.ts';
import { errorMessage, fail } from '../diagnostic.ts';

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface Address {
  host: string;
  port?: number;
}

/** A site's files by path, without `baseUrl`. */
export interface Files {
  baseUrl: string;
  /** Whether all pages are folders, whose addresses end in a slash. */
  addsSlash: boolean;
  get(path: string): Promise<OutputFile | undefined>;
  /** Whether `path/index.html` exists. */
  hasIndex(path: string): boolean;
}

const FIRST_PORT = 3000;
const PORTS_TO_TRY = 100;

export function send(response: ServerResponse, status: number, name: string, file: OutputFile): void {
  const type = name.endsWith('.ico') ? 'image/x-icon' : (lookup(name) ?? 'application/octet-stream');
  response.writeHead(status, {
    'content-type': /^text\/|json|xml/.test(type) ? `${type}; charset=utf-8` : type,
    'content-length': isCopy(file) ? statSync(file.copyOf).size : Buffer.byteLength(file),
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
  });
  if (response.req.method === 'HEAD') response.end();
  else if (!isCopy(file)) response.end(file);
  else pipeline(createReadStream(file.copyOf), response, () => {});
}

export async function answer(request: IncomingMessage, response: ServerResponse, files: Files): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD')
    return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
  const { path: typed, query } = splitUrl(request.url ?? '/');
  const redirect = (status: number, location: string): void =>
    void response.writeHead(status, { location: location + query }).end();
  const base = decodeUrl(files.baseUrl);
  const decoded = decodeUrl(typed);
  if (base !== '/' && (decoded === '/' || `${decoded}/` === base)) return redirect(302, files.baseUrl);

  const isInSite = decoded.startsWith(base) && !/(^|\/)\.\.?(\/|$)|[\\\0]|\/\//.test(decoded);
  const path = decoded.slice(base.length - 1);
  const name = path.endsWith('/') ? `${path}index.html` : path;
  const file = isInSite ? await files.get(name) : undefined;
  if (file !== undefined) return send(response, 200, name, file);
  for (const ending of isInSite && !files.addsSlash && !path.endsWith('/') ? ['.html', '/index.html'] : []) {
    const page = await files.get(path + ending);
    if (page !== undefined) return send(response, 200, ending, page);
  }
  if (isInSite && !path.endsWith('/') && files.hasIndex(path)) return redirect(301, `${typed}/`);
  // A locale has its own, at the top of its folder.
  const nearest = isInSite ? await files.get(path.replace(/^(\/[^/]+(?=\/))?.*/s, '$1/404.html')) : undefined;
  send(response, 404, '404.html', nearest ?? (await files.get('/404.html')) ?? 'Not found');
}

/** Without a port, takes the first free one. Gives the server's origin. */
export async function listen({ host, port }: Address, handler: Handler): Promise<string> {
  const server = createServer((request, response) => {
    handler(request, response).catch((thrown) =>
      response.headersSent ? response.destroy() : send(response, 500, 'error.txt', errorMessage(thrown)),
    );
  });
  for (let candidate = port ?? FIRST_PORT; !server.listening; candidate++) {
    const problem = await new Promise<NodeJS.ErrnoException | undefined>((resolve) => {
      server.removeAllListeners('error').removeAllListeners('listening');
      server.once('error', resolve).listen(candidate, host, () => resolve(undefined));
    });
    if (problem && problem.code !== 'EADDRINUSE')
      fail({}, `Cannot listen on ${host}:${candidate}: ${problem.code}.`, 'Choose another --host or --port.');
    if (problem && (port !== undefined || candidate >= FIRST_PORT + PORTS_TO_TRY)) {
      fail({}, `Port ${candidate} is in use.`, 'Stop what uses it, or choose another with --port.');
    }
  }
  const shownHost = /^(0\.0\.0\.0|::)$/.test(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return `http://${shownHost}:${(server.address() as AddressInfo).port}`;
}
