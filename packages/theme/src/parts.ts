/** Where an owner's theme parts go in. A site that has any gets another module with these exports in place of this one. */
import { createElement, Fragment, type ReactNode } from 'react';

export interface PartProps {
  name: string;
  /** Tells several of one name apart. */
  id?: string;
  /** What the owner's component is given, besides `children`. */
  props?: object;
  /** What the theme shows before and after the children. */
  before?: ReactNode;
  children?: ReactNode;
  after?: ReactNode;
}

/** Something in the article that React has to take over. */
export interface LivePart {
  container: HTMLElement;
  element: ReactNode;
}

export interface Live {
  findParts(article: HTMLElement): LivePart[];
  /** Gives what takes them away again. */
  mount(parts: LivePart[], onCrash: (error: unknown) => void): () => void;
}

export const hasPart = (_name: string): boolean => false;

export function Part({ before, children, after }: PartProps): ReactNode {
  return createElement(Fragment, null, before, children, after);
}

/** Set when all that is live in an article has to be inside the owner's `Root`. */
export const live: Live | undefined = undefined;
