import { type ReactNode, useCallback, useMemo, useRef, useState } from 'react';
import type { Sidebar as SidebarData, SidebarItem } from '../../../shared/src/page.ts';
import { useStrings } from '../strings.ts';
import { Pending } from './Pending.tsx';
import { SidebarList, type SidebarState } from './SidebarList.tsx';
import { type Branches, branchesTo, hashesIn } from './sidebar-tree.ts';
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
  const ref = useRef<HTMLElement>(null);

  const [wantsWhole, setWantsWhole] = useState(false);
  const loadWhole = useCallback(() => fetchItems(sidebar.wholeUrl), [sidebar.wholeUrl]);
  const whole = useLazy(loadWhole, wantsWhole);
  const items = whole.value ?? sidebar.items;

  const current = useHashBeingRead(useMemo(() => hashesIn(items, path), [items, path])) ?? path;
  useCurrentLinkInView(ref, hidden ? undefined : current);

  // Arriving at a place opens the way to it, and leaves the other categories as the reader had them.
  const [memory, setMemory] = useState(() => ({ place: current, branches: branchesTo(current, items, path) }));
  const remember = (changed?: Branches): void =>
    setMemory({ place: current, branches: { ...memory.branches, ...changed } });
  if (memory.place !== current) remember(branchesTo(current, items, path));

  const state: SidebarState = {
    path,
    current,
    branches: memory.branches ?? {},
    remember,
    requestWhole: () => setWantsWhole(true),
    pending: wantsWhole && <Pending failure={whole.failure} />,
  };
  return (
    <nav ref={ref} className="ssg-menu" aria-label={sidebar.title ?? text('sidebar.label')} hidden={hidden}>
      {sidebar.title && <p className="ssg-menu-title">{sidebar.title}</p>}
      <SidebarList items={items} parentKey="" state={state} />
    </nav>
  );
}
