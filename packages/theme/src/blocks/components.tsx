/** For blocks that stand inside code, as in `list.map(…)`. The compiler turns all others into this markup itself. */
import Link from 'ssg:link';
import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { classNames } from '../class-names.ts';

const createBox =
  (ownClass: string) =>
  ({ className, ...rest }: ComponentProps<'div'>): ReactNode => (
    <div className={classNames(ownClass, className)} {...rest} />
  );

export const Steps = createBox('ssg-steps');
export const Cards = createBox('ssg-tiles');
export const FileTree = createBox('ssg-files');

type CardProps = Omit<ComponentProps<'div'>, 'title'> & {
  title?: ReactNode;
  href?: string;
  to?: string;
  description?: ReactNode;
};

export function Card({ to, href = to, title = href, description, className, children, ...rest }: CardProps): ReactNode {
  return (
    <div className={classNames('ssg-tile', className)} {...rest}>
      {title && <strong className="ssg-tile-title">{href ? <Link to={href}>{title}</Link> : title}</strong>}
      {(description || children) && (
        <div className="ssg-tile-text">
          {description}
          {children}
        </div>
      )}
    </div>
  );
}

type BadgeProps = ComponentProps<'span'> & { type?: string; text?: ReactNode };

export function Badge({ type, text, className, children, ...rest }: BadgeProps): ReactNode {
  return (
    <span className={classNames('ssg-badge', className)} data-type={type} {...rest}>
      {text}
      {children}
    </span>
  );
}

/** A block that may stand in an `MDXProvider`, whose table `useTable` gives. */
export const preferProvided =
  (useTable: () => Record<string, ComponentType>, name: string, usual: ComponentType): ComponentType =>
  (props) => {
    const Block = useTable()[name] ?? usual;
    return <Block {...props} />;
  };
