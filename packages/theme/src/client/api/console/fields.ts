/** The console's inputs. Each writes into the draft. */

import type { ApiConsoleStrings as Strings } from '../../../../../shared/src/api.ts';
import {
  type Body,
  type CallChoices,
  type Credential,
  LOCATIONS,
  type Parameter,
  type Part,
  type Value,
} from '../../../../../shared/src/openapi/call.ts';
import { type Draft, findLogin } from './draft.ts';
import { create, createGroup, createInput, createRow, createSelect } from './elements.ts';

/** A list or an object is typed as JSON. Anything else is one item. */
function parseCompound(text: string): Value {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

function createParameterRow(parameter: Parameter, strings: Strings): HTMLElement {
  const { name, value, isRequired, isSent, choices } = parameter;
  const isCompound = typeof value !== 'string';
  const example = isCompound ? JSON.stringify(value) : value;
  function update(text: string): void {
    parameter.value = isCompound ? parseCompound(text) : text;
    parameter.isSent = isRequired || text !== '';
  }
  const start = isSent ? example : '';
  const options = choices && [...new Set([...(isRequired ? [] : ['']), ...choices, start])];
  const control = options
    ? createSelect(options, (index) => update(options[index] ?? ''), options.indexOf(start))
    : createInput('input', start, update, {
        placeholder: example,
        required: parameter.location === 'path' ? '' : undefined,
      });
  return createRow(name, control, isRequired && strings['flag.required']);
}

function listCredentialRows(draft: Draft, credential: Credential, strings: Strings): HTMLElement[] {
  if (credential.kind === 'certificate') return [];
  const login = findLogin(draft, credential);
  const createLoginInput = (key: 'user' | 'secret'): HTMLElement =>
    createInput('input', login[key], (text) => Object.assign(login, { [key]: text }), {
      type: key === 'secret' ? 'password' : 'text',
    });
  if (credential.kind === 'key') return [createRow(credential.scheme, createLoginInput('secret'))];
  return [
    createRow(strings.username, createLoginInput('user')),
    createRow(strings.password, createLoginInput('secret')),
  ];
}

function createFileInput({ files }: Draft, holder: Body | Part): HTMLElement {
  const input = create('input', { type: 'file' });
  files.delete(holder);
  input.addEventListener('input', () => (input.files?.[0] ? files.set(holder, input.files[0]) : files.delete(holder)));
  return input;
}

function listBodyRows(draft: Draft, body: Body, strings: Strings): HTMLElement[] {
  if (body.kind === 'file') return [createRow(body.mediaType, createFileInput(draft, body))];
  if (body.kind === 'form') return body.fields.map((field) => createParameterRow(field, strings));
  if (body.kind === 'multipart') {
    return body.parts.map((part) => {
      if (part.text === undefined) return createRow(part.name, createFileInput(draft, part));
      return createRow(
        part.name,
        createInput(part.text.includes('\n') ? 'textarea' : 'input', part.text, (text) =>
          Object.assign(part, { text }),
        ),
      );
    });
  }
  // A text area turns every line break into a line feed, and multipart needs its own.
  const lineBreak = body.text.includes('\r\n') ? '\r\n' : '\n';
  const rows = String(Math.min(body.text.split('\n').length + 1, 16));
  const update = (text: string): unknown => Object.assign(body, { text: text.replaceAll('\n', lineBreak) });
  return [createRow(body.mediaType, createInput('textarea', body.text, update, { rows }))];
}

/** The rows of the chosen alternative, under a list to choose from if there are several. */
function createAlternatives(name: string, labels: string[], choose: (index: number) => HTMLElement[]): HTMLElement[] {
  const rows = create('div', {}, ...choose(0));
  if (labels.length < 2) return [rows];
  return [
    createRow(
      name,
      createSelect(labels, (index) => rows.replaceChildren(...choose(index))),
    ),
    rows,
  ];
}

function createSecurityGroup(draft: Draft, { security }: CallChoices, strings: Strings): HTMLElement {
  const labels = security.map((all) => all.map(({ scheme }) => scheme).join(' + ') || strings.anonymous);
  const rows = createAlternatives(strings.security, labels, (index) => {
    draft.call.credentials = security[index] ?? [];
    return draft.call.credentials.flatMap((credential) => listCredentialRows(draft, credential, strings));
  });
  return createGroup(strings.security, ...rows, create('p', {}, strings.private));
}

function createBodyGroup(draft: Draft, { bodies }: CallChoices, strings: Strings): HTMLElement {
  const rows = createAlternatives(
    strings.example,
    bodies.map(({ label }) => label),
    (index) => {
      draft.call.body = bodies[index]?.body;
      return draft.call.body ? listBodyRows(draft, draft.call.body, strings) : [];
    },
  );
  return createGroup(strings.body, ...rows);
}

export function listFields(draft: Draft, choices: CallChoices, strings: Strings): HTMLElement[] {
  const { servers, security, parameters, bodies } = choices;
  const server = createSelect(
    servers,
    (index) => Object.assign(draft.call, { server: servers[index] }),
    servers.indexOf(draft.call.server),
  );
  const groups = LOCATIONS.flatMap((location) => {
    const own = parameters.filter((parameter) => parameter.location === location);
    return own.length > 0
      ? createGroup(strings[location], ...own.map((parameter) => createParameterRow(parameter, strings)))
      : [];
  });
  return [
    createRow(strings.server, server),
    ...(security.flat().length > 0 ? [createSecurityGroup(draft, choices, strings)] : []),
    ...groups,
    ...(bodies.length > 0 ? [createBodyGroup(draft, choices, strings)] : []),
  ];
}
