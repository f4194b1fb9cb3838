import type { KeyboardEvent, ReactNode, SyntheticEvent } from 'react';
import type { SidebarItem } from '../../../shared/src/page.ts';
import type { useClasses } from '../infima.tsx';
import type { useStrings } from '../strings.ts';
import useIsBrowser from '../use-is-browser.ts';
import { type Branches, branchKey, type Category, resolvePlace } from './sidebar-tree.ts';

export interface SidebarState {
  path: string;
  /** The page's path, or the hash of the section being read. */
  current: string;
  /** The categories that lead to the current place. */
  trail: Branches;
  branches: Branches;
  remember(changed: Branches): void;
  requestAll(): void;
  /** Stands for what was left out, once the whole sidebar has been asked for. */
  pending: ReactNode;
  /** A sidebar has most of a page's elements, so its items share these and call no hooks. */
  text: ReturnType<typeof useStrings>;
  classes: ReturnType<typeof useClasses>;
}

interface Props {
  parentKey: string;
  level: number;
  state: SidebarState;
}

function ariaCurrent(href: string, { path, current }: SidebarState): 'page' | 'location' | undefined {
  if (resolvePlace(href, path) === current) return current === path ? 'page' : 'location';
}

const itemClasses = (kind: string, level: number): string =>
  `theme-doc-sidebar-item-${kind} theme-doc-sidebar-item-${kind}-level-${level} menu__list-item`;

const showLabel = ({ label, tag }: { label: string; tag?: string }): ReactNode =>
  tag ? (
    <span>
      {label} <small className="ssg-menu-tag">{tag}</small>
    </span>
  ) : (
    label
  );

interface LinkButtonProps {
  className?: string;
  href?: string;
  isExpanded: boolean;
  onPress(): void;
  children: ReactNode;
}

/** A link for readers without scripts, and a button for the others. */
function LinkButton({ className, href, isExpanded, onPress, children }: LinkButtonProps): ReactNode {
  function press(event: SyntheticEvent): void {
    event.preventDefault();
    onPress();
  }
  const asButton = useIsBrowser() && {
    role: 'button',
    onClick: press,
    onKeyDown: (event: KeyboardEvent) => event.key === ' ' && press(event),
  };
  return (
    <a className={className} href={href ?? '#'} aria-expanded={isExpanded} {...asButton}>
      {children}
    </a>
  );
}

function showCategory(category: Category, index: number, { parentKey, level, state }: Props): ReactNode {
  const { text, classes } = state;
  const { label, href, collapsible } = category;
  const key = branchKey(parentKey, category);
  const items = category.items ?? state.branches[key]?.items;
  const isOpen = !collapsible || (state.branches[key]?.isOpen ?? !category.collapsed);
  // A branch that was left out looks closed until the reader asks for it.
  const isShown = isOpen && Boolean(items || state.pending);
  const canToggle = collapsible || !isShown;
  const current = href ? ariaCurrent(href, state) : undefined;
  const link = classes(
    '',
    'menu__link',
    collapsible && 'menu__link--sublist',
    !href && canToggle && 'menu__link--sublist-caret',
    key in state.trail && 'menu__link--active',
  );

  function toggle(): void {
    state.remember({ [key]: { isOpen: !isShown, items } });
    if (!items) state.requestAll();
  }

  return (
    <li
      key={index}
      className={classes(category.className, itemClasses('category', level), !isShown && 'menu__list-item--collapsed')}
    >
      <div
        className={classes(
          'ssg-menu-category',
          'menu__list-item-collapsible',
          current && 'menu__list-item-collapsible--active',
        )}
      >
        {href && (
          <a className={link} href={href} aria-current={current}>
            {showLabel(category)}
          </a>
        )}
        {href && canToggle && (
          <button
            type="button"
            className={classes('', 'menu__caret')}
            aria-label={text('sidebar.toggle', { label })}
            aria-expanded={isShown}
            onClick={toggle}
          />
        )}
        {!href && canToggle && (
          <LinkButton className={link} href={category.firstHref} isExpanded={isShown} onPress={toggle}>
            {showLabel(category)}
          </LinkButton>
        )}
        {!href && !canToggle && <span className={link}>{showLabel(category)}</span>}
      </div>
      {items ? (
        <SidebarList items={items} parentKey={key} level={level + 1} state={state} hidden={!isShown} />
      ) : (
        isShown && state.pending
      )}
    </li>
  );
}

function showItem(item: SidebarItem, index: number, props: Props): ReactNode {
  const { level, state } = props;
  const { text, classes } = state;
  switch (item.type) {
    case 'category':
      return showCategory(item, index, props);
    case 'html':
      return <li key={index} className={item.className} dangerouslySetInnerHTML={{ __html: item.html }} />;
    case 'more':
      return (
        <li key={index} className="ssg-menu-more">
          {state.pending || (
            <LinkButton
              className={classes('', 'menu__link')}
              href={item.href}
              isExpanded={false}
              onPress={state.requestAll}
            >
              {text('sidebar.more')}
            </LinkButton>
          )}
        </li>
      );
    case 'link': {
      const current = ariaCurrent(item.href, state);
      return (
        <li key={index} className={classes(item.className, itemClasses('link', level))}>
          <a
            className={classes('', 'menu__link', current && 'menu__link--active')}
            href={item.href}
            aria-current={current}
          >
            {item.badge && (
              <span className="ssg-menu-badge" data-badge={item.badge.toLowerCase()}>{`${item.badge} `}</span>
            )}
            {showLabel(item)}
          </a>
        </li>
      );
    }
  }
}

export function SidebarList(props: Props & { items: SidebarItem[]; hidden?: boolean }): ReactNode {
  const { items, hidden, level, state } = props;
  const { classes } = state;
  return (
    <ul className={classes('', level === 1 && 'theme-doc-sidebar-menu', 'menu__list')} hidden={hidden}>
      {items.map((item, index) => showItem(item, index, props))}
    </ul>
  );
}
