import { FILE } from './examples.ts';
import { stringify } from './json.ts';
import type { Pair, SampleRequest } from './request.ts';

const PYTHON = { true: 'True', false: 'False', null: 'None' };

/** A JSON string is also a string literal of JavaScript and of Python. */
const quote = (text: string): string => JSON.stringify(text);
const shell = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** A map reads best, but only a list of pairs can repeat a name. */
function pairsLiteral(pairs: Pair[], indent: string, open = '[', close = ']'): string {
  if (new Set(pairs.map(([name]) => name)).size === pairs.length) return stringify(Object.fromEntries(pairs), indent);
  const lines = pairs.map((pair) => `${indent}  ${open}${pair.map(quote).join(', ')}${close},\n`);
  return `[\n${lines.join('')}${indent}]`;
}

function curl({ method, url, headers, basic, body }: SampleRequest): string {
  const verb = { GET: '', HEAD: '--head ' }[method] ?? `-X ${method} `;
  const lines = [`curl ${verb}${/[[\]]/.test(url) ? '--globoff ' : ''}${shell(url)}`];
  if (basic) lines.push(`-u ${shell(basic.join(':'))}`);
  for (const [name, value] of headers) lines.push(`-H ${shell(value ? `${name}: ${value}` : `${name};`)}`);
  if (body?.kind === 'json') lines.push(`-d ${shell(stringify(body.value, '  '))}`);
  if (body?.kind === 'text') lines.push(`--data-raw ${shell(body.text)}`);
  if (body?.kind === 'file') lines.push(`--data-binary @${FILE}`);
  if (body?.kind === 'form') {
    // curl encodes the value only.
    const encoded = (name: string): string => new URLSearchParams([[name, '']]).toString();
    for (const [name, value] of body.fields) lines.push(`--data-urlencode ${shell(encoded(name) + value)}`);
  }
  if (body?.kind === 'multipart') {
    // With -F, a value that starts with @ or < would name a file.
    for (const [name, value] of body.fields) lines.push(`--form-string ${shell(`${name}=${value}`)}`);
    for (const name of body.files) lines.push(`-F ${shell(`${name}=@${FILE}`)}`);
  }
  return lines.join(' \\\n  ');
}

function javascript({ method, url, headers, basic, body }: SampleRequest): string {
  const before: string[] = [];
  const options = method === 'GET' ? [] : [`method: ${quote(method)}`];
  const fields = headers.map(([name, value]) => `${quote(name)}: ${quote(value)}`);
  if (basic) fields.unshift(`"Authorization": "Basic " + btoa(${quote(basic.join(':'))})`);
  if (fields.length > 0) options.push(`headers: {\n    ${fields.join(',\n    ')}\n  }`);
  if (body?.kind === 'json') options.push(`body: JSON.stringify(${stringify(body.value, '  ')})`);
  if (body?.kind === 'text') options.push(`body: ${quote(body.text)}`);
  if (body?.kind === 'form') options.push(`body: new URLSearchParams(${pairsLiteral(body.fields, '  ')})`);
  if (body?.kind === 'file' || (body?.kind === 'multipart' && body.files.length > 0)) {
    before.push('import { openAsBlob } from "node:fs";', '', `const file = await openAsBlob(${quote(FILE)});`);
  }
  if (body?.kind === 'file') options.push('body: file');
  if (body?.kind === 'multipart') {
    before.push('const form = new FormData();');
    for (const pair of body.fields) before.push(`form.append(${pair.map(quote).join(', ')});`);
    for (const name of body.files) before.push(`form.append(${quote(name)}, file, "file");`);
    options.push('body: form');
  }
  const second = options.length > 0 ? `, {\n  ${options.join(',\n  ')}\n}` : '';
  const call = [
    `const url = ${quote(url)};`,
    `const response = await fetch(url${second});`,
    'console.log(await response.text());',
  ];
  return [...before, ...(before.length > 0 ? [''] : []), ...call].join('\n');
}

function python({ method, url, headers, basic, body }: SampleRequest): string {
  const hasShortcut = !['TRACE', 'QUERY'].includes(method);
  const values = hasShortcut ? [quote(url)] : [quote(method), quote(url)];
  const open = `open(${quote(FILE)}, "rb")`;
  if (basic) values.push(`auth=(${basic.map(quote).join(', ')})`);
  if (headers.length > 0) values.push(`headers=${pairsLiteral(headers, '  ')}`);
  if (body?.kind === 'json') values.push(`json=${stringify(body.value, '  ', PYTHON)}`);
  if (body?.kind === 'text') values.push(`data=${quote(body.text)}.encode()`);
  if (body?.kind === 'file') values.push(`data=${open}`);
  if (body?.kind === 'form') values.push(`data=${pairsLiteral(body.fields, '  ', '(', ')')}`);
  if (body?.kind === 'multipart') {
    // Fields go in `files` too: without a file, `data` alone would not be sent as multipart.
    const fields = body.fields.map(([name, value]) => `(${quote(name)}, (None, ${quote(value)}))`);
    const files = body.files.map((name) => `(${quote(name)}, ${open})`);
    values.push(`files=[\n    ${[...fields, ...files].join(',\n    ')}\n  ]`);
  }
  const call = `requests.${hasShortcut ? method.toLowerCase() : 'request'}(\n  ${values.join(',\n  ')}\n)`;
  return `import requests\n\nresponse = ${call}\nprint(response.text)`;
}

export const LANGUAGES = [
  { label: 'curl', language: 'bash', write: curl },
  { label: 'JavaScript', language: 'javascript', write: javascript },
  { label: 'Python', language: 'python', write: python },
];
