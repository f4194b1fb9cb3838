import type { KeyboardEvent, ReactNode, SyntheticEvent } from 'react';
import type { SidebarItem } from '../../../shared/src/page.ts';
import { useStrings } from '../strings.ts';
import useIsBrowser from '../use-is-browser.ts';
import { type Branches, branchKey, type Category, resolvePlace } from './sidebar-tree.ts';

export interface SidebarState {
  path: string;
  /** The page's path, or the hash of the section being read. */
  current: string;
  branches: Branches;
  remember(changed: Branches): void;
  requestWhole(): void;
  /** Stands for what was left out, once the whole sidebar has been asked for. */
  pending: ReactNode;
}

interface Props {
  parentKey: string;
  state: SidebarState;
}

function ariaCurrent(href: string, { path, current }: SidebarState): 'page' | 'location' | undefined {
  if (resolvePlace(href, path) === current) return current === path ? 'page' : 'location';
}

interface LinkButtonProps {
  href?: string;
  isExpanded: boolean;
  onPress(): void;
  children: ReactNode;
}

/** A link for readers without scripts, and a button for the others. */
function LinkButton({ href, isExpanded, onPress, children }: LinkButtonProps): ReactNode {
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
    <a href={href ?? '#'} aria-expanded={isExpanded} {...asButton}>
      {children}
    </a>
  );
}

function CategoryItem({ category, parentKey, state }: Props & { category: Category }): ReactNode {
  const text = useStrings();
  const { label, href, collapsible } = category;
  const key = branchKey(parentKey, category);
  const items = category.items ?? state.branches[key]?.items;
  const isOpen = !collapsible || (state.branches[key]?.isOpen ?? !category.collapsed);
  // A branch that was left out looks closed until the reader asks for it.
  const isShown = isOpen && Boolean(items || state.pending);
  const canToggle = collapsible || !isShown;

  function toggle(): void {
    state.remember({ [key]: { isOpen: !isShown, items } });
    if (!items) state.requestWhole();
  }

  return (
    <li className={category.className}>
      <div className="ssg-menu-category">
        {href && (
          <a href={href} aria-current={ariaCurrent(href, state)}>
            {label}
          </a>
        )}
        {href && canToggle && (
          <button
            type="button"
            aria-label={text('sidebar.toggle', { label })}
            aria-expanded={isShown}
            onClick={toggle}
          />
        )}
        {!href && canToggle && (
          <LinkButton href={category.firstHref} isExpanded={isShown} onPress={toggle}>
            {label}
          </LinkButton>
        )}
        {!href && !canToggle && <span>{label}</span>}
      </div>
      {items ? <SidebarList items={items} parentKey={key} state={state} hidden={!isShown} /> : isShown && state.pending}
    </li>
  );
}

function Item({ item, parentKey, state }: Props & { item: SidebarItem }): ReactNode {
  const text = useStrings();
  switch (item.type) {
    case 'category':
      return <CategoryItem category={item} parentKey={parentKey} state={state} />;
    case 'html':
      return <li className={item.className} dangerouslySetInnerHTML={{ __html: item.html }} />;
    case 'more':
      return (
        <li className="ssg-menu-more">
          {state.pending || (
            <LinkButton href={item.href} isExpanded={false} onPress={state.requestWhole}>
              {text('sidebar.more')}
            </LinkButton>
          )}
        </li>
      );
    case 'link':
      return (
        <li className={item.className}>
          <a href={item.href} aria-current={ariaCurrent(item.href, state)}>
            {item.badge && (
              <span className="ssg-menu-badge" data-badge={item.badge.toLowerCase()}>{`${item.badge} `}</span>
            )}
            {item.label}
          </a>
        </li>
      );
  }
}

export function SidebarList({ items, hidden, ...rest }: Props & { items: SidebarItem[]; hidden?: boolean }): ReactNode {
  return (
    <ul hidden={hidden}>
      {items.map((item, index) => (
        <Item key={index} item={item} {...rest} />
      ))}
    </ul>
  );
}
