import { createElement, type ReactNode } from 'react';

/** Marks what need not be there in the first frame after a click: see `client/api/unpack.ts`. These do not nest. */
export const Later = ({ children }: { children: ReactNode }): ReactNode => createElement('ssg-later', null, children);
