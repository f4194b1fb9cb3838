import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { SidebarItem } from '../../../shared/src/page.ts';
import { useSite } from '../context.ts';
import { useClasses } from '../infima.tsx';
import { useStrings } from '../strings.ts';
import { SidebarList, type SidebarState } from './SidebarList.tsx';
import { type Branches, closeSiblings, findBranches, listHashes } from './sidebar-tree.ts';
import { useCurrentLinkInView, useHashBeingRead } from './use-reading-position.ts';

export interface SidebarProps {
  sidebar: SidebarItem[];
  /** The address of the page being read. */
  path: string;
  title?: string;
  isHidden?: boolean;
  /** Asks for the items that a large sidebar left out. */
  onMore?(): void;
  /** Stands for those items while they are on their way. */
  pending?: ReactNode;
}

export function Sidebar({ sidebar: items, path, title, isHidden: hidden, onMore, pending }: SidebarProps): ReactNode {
  const text = useStrings();
  const classes = useClasses();
  const isExclusive = useSite().sidebar?.autoCollapseCategories;
  const ref = useRef<HTMLElement>(null);

  const current = useHashBeingRead(useMemo(() => listHashes(items, path), [items, path])) ?? path;
  useCurrentLinkInView(ref, hidden ? undefined : current);

  // Arriving at a place opens the way to it, and leaves the other categories as the reader had them.
  const trail = useMemo(() => findBranches(current, items, path) ?? {}, [current, items, path]);
  const [memory, setMemory] = useState({ place: current, branches: trail });
  const remember = (changed: Branches): void =>
    setMemory({
      place: current,
      branches: { ...memory.branches, ...(isExclusive && closeSiblings(changed, items)), ...changed },
    });
  if (memory.place !== current) remember(trail);

  const state: SidebarState = {
    path,
    current,
    trail,
    branches: memory.branches,
    remember,
    requestAll: () => onMore?.(),
    pending,
    text,
    classes,
  };
  return (
    <nav ref={ref} className={classes('ssg-menu', 'menu')} aria-label={title ?? text('sidebar.label')} hidden={hidden}>
      {title && <p className="ssg-menu-title">{title}</p>}
      <SidebarList items={items} parentKey="" level={1} state={state} />
    </nav>
  );
}
