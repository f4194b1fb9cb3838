import { Children, isValidElement, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';
import { useClasses } from '../infima.tsx';
import { useStrings } from '../strings.ts';
import AdmonitionTitle from './AdmonitionTitle.tsx';

const kinds = ['note', 'tip', 'info', 'important', 'warning', 'caution', 'danger'] as const;
const alerts = {
  note: 'secondary',
  tip: 'success',
  info: 'info',
  important: 'info',
  warning: 'warning',
  caution: 'warning',
  danger: 'danger',
};
const olderNames: Record<string, string> = { secondary: 'note', success: 'tip' };

interface Props {
  type?: string;
  title?: ReactNode;
  icon?: ReactNode;
  className?: string;
  id?: string;
  children?: ReactNode;
}

export default function Admonition({ type = 'note', title, icon, className, id, children }: Props): ReactNode {
  const text = useStrings();
  const classes = useClasses();
  const kind = kinds.find((name) => name === (olderNames[type] ?? type)) ?? 'info';
  const parts = Children.toArray(children);
  const markedUpTitle = parts.find((part) => isValidElement(part) && part.type === AdmonitionTitle);
  return (
    <div
      className={classes(
        classNames('ssg-admonition', className),
        `theme-admonition theme-admonition-${kind} alert alert--${alerts[kind]}`,
      )}
      id={id}
      data-type={kind}
      role="note"
    >
      <div className={classNames('ssg-admonition-title', icon !== undefined && 'ssg-own-icon')}>
        {icon && <span aria-hidden="true">{icon}</span>}
        {markedUpTitle ?? (title || text(`admonition.${kind}`))}
      </div>
      {parts.filter((part) => part !== markedUpTitle)}
    </div>
  );
}
