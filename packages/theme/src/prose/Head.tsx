import { Children, Fragment, isValidElement, type ReactNode, useContext } from 'react';
import { type HeadCollector, HeadContext } from '../context.ts';

interface TagProps {
  name?: string;
  content?: string;
  children?: ReactNode;
}

function collect(children: ReactNode, head: HeadCollector): void {
  for (const tag of Children.toArray(children)) {
    if (!isValidElement<TagProps>(tag) || tag.type === 'html' || tag.type === 'body') continue;
    if (tag.type === Fragment) collect(tag.props.children, head);
    else if (tag.type === 'title') head.title = Children.toArray(tag.props.children).join('');
    else if (tag.type === 'meta' && tag.props.name === 'description') head.description = tag.props.content;
    else head.tags.push(tag);
  }
}

/** Adds tags to the page's head when it is built. */
export default function Head({ children }: { children?: ReactNode }): ReactNode {
  const head = useContext(HeadContext);
  if (head) collect(children, head);
  return null;
}
