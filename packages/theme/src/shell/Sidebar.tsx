import { type ReactNode, useCallback, useMemo, useRef, useState } from 'react';
import type { Sidebar as SidebarData, SidebarItem } from '../../../shared/src/page.ts';
import { useSite } from '../context.ts';
import { useClasses } from '../infima.tsx';
import { useStrings } from '../strings.ts';
import { Pending } from './Pending.tsx';
import { SidebarList, type SidebarState } from './SidebarList.tsx';
import { type Branches, closeSiblings, findBranches, listHashes } from './sidebar-tree.ts';
import { useLazy } from './use-lazy.ts';
import { useCurrentLinkInView, useHashBeingRead } from './use-reading-position.ts';

interface Props {
  sidebar: SidebarData;
  path: string;
  hidden?: boolean;
}

async function fetchItems(url: string | undefined): Promise<SidebarItem[] | undefined> {
  if (!url) return;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${response.status} ${url}`);
  return response.json();
}

export function Sidebar({ sidebar, path, hidden }: Props): ReactNode {
  const text = useStrings();
  const classes = useClasses();
  const isExclusive = useSite().sidebar?.autoCollapseCategories;
  const ref = useRef<HTMLElement>(null);

  const [wantsWhole, setWantsWhole] = useState(false);
  const loadWhole = useCallback(() => fetchItems(sidebar.wholeUrl), [sidebar.wholeUrl]);
  const whole = useLazy(loadWhole, wantsWhole);
  const items = whole.value ?? sidebar.items;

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
    requestWhole: () => setWantsWhole(true),
    pending: wantsWhole && <Pending failure={whole.failure} />,
  };
  return (
    <nav
      ref={ref}
      className={classes('ssg-menu', 'menu')}
      aria-label={sidebar.title ?? text('sidebar.label')}
      hidden={hidden}
    >
      {sidebar.title && <p className="ssg-menu-title">{sidebar.title}</p>}
      <SidebarList items={items} parentKey="" level={1} state={state} />
    </nav>
  );
}
