/** A site has one language, so these only fill values into the message as written. */
import { createElement, Fragment, type ReactNode } from 'react';

type Values = Record<string, ReactNode>;

function fill(message: string, values: Values = {}): ReactNode[] {
  return message.split(/(\{\w+\})/).map((part, index) => (index % 2 ? (values[part.slice(1, -1)] ?? part) : part));
}

export function translate({ id, message }: { id?: string; message?: string }, values?: Values): string {
  return fill(message ?? id ?? '', values).join('');
}

export default function Translate(props: { id?: string; values?: Values; children?: string }): ReactNode {
  return createElement(Fragment, null, ...fill(props.children ?? props.id ?? '', props.values));
}
