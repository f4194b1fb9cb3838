/** The console for trying a request. It is fetched when a reader first asks for it. */
import type { ApiConsoleStrings as Strings } from '../../../../../shared/src/api.ts';
import type { CallChoices } from '../../../../../shared/src/openapi/call.ts';
import { createRequest } from '../../../../../shared/src/openapi/request.ts';
import { writeSamples } from '../../../../../shared/src/openapi/samples.ts';
import { colour } from '../colour.ts';
import { completeCall, type Draft } from './draft.ts';
import { create, createCodeBlock, createPanel, fill } from './elements.ts';
import { listFields } from './fields.ts';
import { type Outcome, send } from './send.ts';

/** What a reader has filled in for each operation, while its page is on the screen. */
const drafts = new WeakMap<HTMLElement, { draft: Draft; choices: CallChoices }>();

function startDraft(button: HTMLElement): { draft: Draft; choices: CallChoices } {
  const choices: CallChoices = JSON.parse(button.dataset.call ?? '');
  choices.servers = choices.servers.map((url) => (url.includes('://') ? url : location.origin + url));
  const { method, path, parameters, servers } = choices;
  const call = { method, path, parameters, server: servers[0] ?? '', credentials: [] };
  return { choices, draft: { call, realm: servers.join(' '), files: new Map() } };
}

/** The runtime switches these tabs as it does those in the page. */
function createSamples(
  draft: Draft,
  language: string | undefined,
  strings: Strings,
): { panel: HTMLElement; redraw(): void } {
  const write = () => writeSamples(createRequest(completeCall(draft, 'sample')));
  const labels = write().map(({ label }) => label);
  const chosen = labels.find((label) => label === language) ?? labels[0];
  const codes = labels.map(() => create('code'));
  const tabs = labels.map((label) => {
    const state = { 'aria-selected': String(label === chosen), tabindex: label === chosen ? '0' : '-1' };
    return create('button', { type: 'button', role: 'tab', 'data-value': label, ...state }, label);
  });
  const panels = labels.map((label, index) => {
    const attributes = {
      role: 'tabpanel',
      'aria-label': label,
      'data-value': label,
      hidden: label === chosen ? undefined : '',
    };
    return create('div', attributes, createCodeBlock(codes[index] as HTMLElement, strings.copy));
  });
  const tabSet = create('div', { class: 'ssg-tabs' }, create('div', { role: 'tablist' }, ...tabs), ...panels);
  function redraw(): void {
    for (const [index, { text }] of write().entries()) colour(codes[index] as HTMLElement, text);
  }
  redraw();
  return { panel: createPanel(strings.request, tabSet), redraw };
}

/** Spaces out JSON without parsing its numbers, which would round the long ones. Other text stays as it is. */
function indentJson(text: string): string {
  try {
    JSON.parse(text);
  } catch {
    return text;
  }
  let depth = 0;
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[[{]\s*[\]}]|[[\]{},:]|\s+/g, (token) => {
    if (token === '[' || token === '{') return `${token}\n${'  '.repeat(++depth)}`;
    if (token === ']' || token === '}') return `\n${'  '.repeat(--depth)}${token}`;
    if (token === ',') return `,\n${'  '.repeat(depth)}`;
    return token === ':' ? ': ' : token.trim();
  });
}

function createResponse(strings: Strings): { panel: HTMLElement; show(outcome: Outcome): void } {
  const summary = create('p', { role: 'status', class: 'ssg-api-outcome' });
  const details = create('div');
  const panel = createPanel(strings.response, summary, details);
  panel.hidden = true;
  function show({ status, milliseconds = 0, headers = [], text, message }: Outcome): void {
    const code = status && create('code', { class: `ssg-api-status ssg-api-status-${status.charAt(0)}` }, status);
    const time = ` ${fill(strings.time, { milliseconds })} `;
    const blocks = [headers.map((pair) => pair.join(': ')).join('\n'), text && indentJson(text)];
    panel.hidden = false;
    summary.replaceChildren(...(code ? [code, time] : []), message ?? '');
    details.replaceChildren(
      ...blocks.filter(Boolean).map((block) => createCodeBlock(create('code', {}, block), strings.copy)),
    );
  }
  return { panel, show };
}

export function openConsole(reference: HTMLElement, button: HTMLElement, lifetime: AbortSignal): void {
  if (reference.querySelector('dialog')) return;
  const strings: Strings = JSON.parse(reference.dataset.strings ?? '');
  const entry = button.closest('.ssg-api-entry') as HTMLElement;
  const { draft, choices } = drafts.get(button) ?? startDraft(button);
  drafts.set(button, { draft, choices });

  const fields = create('div', { class: 'ssg-api-inputs' }, ...listFields(draft, choices, strings));
  const samples = createSamples(
    draft,
    entry.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]')?.dataset.value,
    strings,
  );
  const response = createResponse(strings);
  const submit = create('button', { class: 'ssg-button primary' }, strings.send);
  const close = create('button', { type: 'button', class: 'ssg-button' }, strings.close);
  const title = entry.firstElementChild?.textContent ?? '';
  const route = create('p', { class: 'ssg-api-route' }, entry.querySelector('.ssg-api-route > *')?.cloneNode(true));
  const form = create(
    'form',
    {},
    create('div', { class: 'ssg-api-console-bar' }, create('div', {}, create('h2', {}, title), route), close, submit),
    create('div', { class: 'ssg-api-console-body' }, fields, create('div', {}, samples.panel, response.panel)),
  );
  const dialog = create('dialog', { class: 'ssg-api-console', 'aria-label': `${strings.open}: ${title}` }, form);

  let sending: AbortController | undefined;
  form.addEventListener('input', samples.redraw);
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (sending) return sending.abort();
    sending = new AbortController();
    submit.textContent = strings.cancel;
    await send(draft, strings, AbortSignal.any([sending.signal, lifetime]), response.show);
    sending = undefined;
    submit.textContent = strings.send;
    response.panel.scrollIntoView({ block: 'nearest' });
  });
  close.addEventListener('click', () => dialog.close());
  // Credentials leave the document with it.
  dialog.addEventListener('close', () => {
    sending?.abort();
    dialog.remove();
  });
  reference.append(dialog);
  dialog.showModal();
}
