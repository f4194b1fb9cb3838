/** The console's building blocks. Whatever they are given is set as text. */

type Child = Node | string | false | undefined;

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | undefined> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(name, value);
  element.append(...children.filter((child): child is Node | string => !!child));
  return element;
}

export const fill = (text: string, values: Record<string, string | number>): string =>
  text.replace(/\{(\w+)\}/g, (mark, name: string) => String(values[name] ?? mark));

export const createRow = (name: string, control: HTMLElement, note?: string | false): HTMLElement =>
  create('label', {}, create('span', {}, name, note && create('small', {}, ` ${note}`)), control);

export const createGroup = (title: string, ...children: Child[]): HTMLElement =>
  create('fieldset', {}, create('legend', {}, title), ...children);

/** It has no name and no autocomplete, so the browser neither submits nor keeps what is typed. */
export function createInput(
  tag: 'input' | 'textarea',
  value: string,
  onInput: (value: string) => void,
  attributes: Record<string, string | undefined> = {},
): HTMLElement {
  const input = create(tag, { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false', ...attributes });
  input.value = value;
  input.addEventListener('input', () => onInput(input.value));
  return input;
}

export function createSelect(labels: string[], onChoose: (index: number) => void, chosen = 0): HTMLElement {
  const select = create('select', {}, ...labels.map((label) => create('option', {}, label)));
  select.selectedIndex = chosen;
  select.addEventListener('input', () => onChoose(select.selectedIndex));
  return select;
}

export function createCodeBlock(code: HTMLElement, copyLabel: string): HTMLElement {
  const copy = create('button', { type: 'button', 'data-action': 'copy', 'aria-label': copyLabel });
  return create('div', { class: 'ssg-code' }, create('pre', { tabindex: '0' }, code), copy);
}

export const createPanel = (title: string, ...children: Child[]): HTMLElement =>
  create('div', { class: 'ssg-api-panel' }, create('p', { class: 'ssg-api-panel-title' }, title), ...children);
