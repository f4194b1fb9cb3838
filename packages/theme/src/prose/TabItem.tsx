import { createContext, type ReactNode, useContext } from 'react';

export interface Tab {
  value: string | number;
  label?: ReactNode;
  default?: boolean;
  /** For the tab's button. */
  attributes?: Record<string, unknown>;
}

export const TabsContext = createContext<{ tabs: Tab[]; selected?: Tab } | undefined>(undefined);

export default function TabItem(props: Tab & { className?: string; children?: ReactNode }): ReactNode {
  const parent = useContext(TabsContext);
  if (!parent) return <div className={props.className}>{props.children}</div>;

  const value = String(props.value);
  const tab = parent.tabs.find((candidate) => String(candidate.value) === value);
  return (
    <div
      role="tabpanel"
      className={props.className}
      // Also the panel's visible heading in print and without scripts.
      aria-label={typeof tab?.label === 'string' ? tab.label : value}
      data-value={value}
      hidden={!tab || tab !== parent.selected}
      suppressHydrationWarning
    >
      {props.children}
    </div>
  );
}
