/** Sends a draft from the browser, and tells what came of it. */
import type { ApiConsoleStrings as Strings } from '../../../../../shared/src/api.ts';
import type { Pair } from '../../../../../shared/src/openapi/call.ts';
import { listMultipartPieces } from '../../../../../shared/src/openapi/multipart.ts';
import { createRequest, type HttpRequest } from '../../../../../shared/src/openapi/request.ts';
import { completeCall, type Draft } from './draft.ts';
import { fill } from './elements.ts';

export interface Outcome {
  status?: string;
  milliseconds?: number;
  headers?: Pair[];
  text?: string;
  message?: string;
}

const MAX_LENGTH = 500_000;

function createBody({ call, files }: Draft, { body }: HttpRequest): BodyInit | undefined {
  if (!body || !call.body) return undefined;
  if ('text' in body) return body.text;
  if (body.kind === 'form') return new URLSearchParams(body.fields);
  if (body.kind === 'file') return files.get(call.body);
  // `FormData` would make a file of every part that has a type.
  const boundary = `boundary-${crypto.getRandomValues(new Uint32Array(3)).join('')}`;
  const filled = body.parts.filter((part) => part.text || files.has(part));
  const pieces = listMultipartPieces(filled, boundary, (part) => {
    const file = files.get(part) as File;
    return { name: file.name, type: file.type, content: file };
  });
  return new Blob(pieces, { type: `multipart/form-data; boundary=${boundary}` });
}

/** Throws if the browser refuses a method, a header or the address. */
function prepare(draft: Draft, signal: AbortSignal): { request: Request; unsent: string[] } {
  const http = createRequest(completeCall(draft, 'request'));
  const { method, url, headers, login } = http;
  if (login?.kind === 'basic') {
    const bytes = new TextEncoder().encode(`${login.user}:${login.secret}`);
    headers.push(['Authorization', `Basic ${btoa(String.fromCharCode(...bytes))}`]);
  }
  // A redirect would take a key to a server that the description does not name.
  const privacy = {
    credentials: 'omit',
    cache: 'no-store',
    referrerPolicy: 'no-referrer',
    redirect: 'manual',
  } as const;
  const request = new Request(url, { method, headers, body: createBody(draft, http), signal, ...privacy });
  const unsent = headers.map(([name]) => name).filter((name) => !request.headers.has(name));
  if (login?.kind === 'digest') unsent.push('Digest');
  if (http.hasCertificate) unsent.push('mTLS');
  return { request, unsent };
}

/** A browser does not say why a request failed. If the server answers one that needs no permission, it was CORS. */
async function explainFailure(server: string, strings: Strings, signal: AbortSignal): Promise<string> {
  const probe = {
    method: 'HEAD',
    mode: 'no-cors',
    credentials: 'omit',
    cache: 'no-store',
    referrerPolicy: 'no-referrer',
    signal,
  } as const;
  const isReachable = await fetch(server, probe).then(Boolean, () => false);
  if (signal.aborted) return strings.stopped;
  return isReachable ? fill(strings.cors, { origin: location.origin }) : strings.unreachable;
}

/** Gives the text so far after each piece, since a stream may never end. */
async function* readBody({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  while (reader && text.length <= MAX_LENGTH) {
    const { value } = await reader.read();
    if (value === undefined) return;
    text += value;
    yield text;
  }
  await reader?.cancel();
}

async function receive(
  response: Response,
  started: number,
  strings: Strings,
  show: (outcome: Outcome) => void,
): Promise<void> {
  const head = { status: `${response.status} ${response.statusText}`.trim(), headers: [...response.headers] };
  const report = (text: string, message?: string): void =>
    show({ ...head, milliseconds: Math.round(performance.now() - started), text: text.slice(0, MAX_LENGTH), message });
  let text = '';
  try {
    report(text);
    for await (text of readBody(response)) report(text, text.length > MAX_LENGTH ? strings.cut : undefined);
  } catch {
    report(text, strings.stopped);
  }
}

/** Calls `show` as often as there is more to tell. */
export async function send(
  draft: Draft,
  strings: Strings,
  signal: AbortSignal,
  show: (outcome: Outcome) => void,
): Promise<void> {
  let prepared: ReturnType<typeof prepare>;
  try {
    prepared = prepare(draft, signal);
  } catch (error) {
    return show({ message: fill(strings.invalid, { reason: (error as Error).message }) });
  }
  const { request, unsent } = prepared;
  const warning = unsent.length > 0 && fill(strings.unsent, { names: unsent.join(', ') });
  const showWithWarning = (outcome: Outcome): void =>
    show({ ...outcome, message: [outcome.message, warning].filter(Boolean).join(' ') });

  show({ message: strings.sending });
  const { server } = draft.call;
  const started = performance.now();
  const response = await fetch(request).catch(() => undefined);
  if (!response) return showWithWarning({ message: await explainFailure(server, strings, signal) });
  if (response.type === 'opaqueredirect') return showWithWarning({ message: strings.redirected });
  await receive(response, started, strings, showWithWarning);
}
