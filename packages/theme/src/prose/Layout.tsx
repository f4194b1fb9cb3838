import { type ReactNode, useContext } from 'react';
import { HeadContext } from '../context.ts';

interface Props {
  title?: string;
  description?: string;
  wrapperClassName?: string;
  children?: ReactNode;
}

/** Only names the page: the navbar and footer are around every page anyway. */
export default function Layout({ title, description, wrapperClassName, children }: Props): ReactNode {
  const head = useContext(HeadContext);
  if (head && title) head.title = title;
  if (head && description) head.description = description;
  if (head && wrapperClassName) head.wrapperClassName = wrapperClassName;
  return children;
}
