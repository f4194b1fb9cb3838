import { type ReactNode, useContext } from 'react';
import { classNames } from '../class-names.ts';
import { HeadContext } from '../context.ts';

interface Props {
  title?: string;
  description?: string;
  wrapperClassName?: string;
  noFooter?: boolean;
  children?: ReactNode;
}

/** Renders nothing of its own: the navbar and footer are around every page anyway. */
export default function Layout({ title, description, wrapperClassName, noFooter, children }: Props): ReactNode {
  const head = useContext(HeadContext);
  if (head && title) head.title = title;
  if (head && description) head.description = description;
  if (head && (wrapperClassName || noFooter))
    head.wrapperClassName = classNames(wrapperClassName, noFooter && 'ssg-no-footer');
  return children;
}
