import { createContext, type ReactNode, useContext } from 'react';

export interface Tab {
  value: string | number;
  label?: ReactNode;
  default?: boolean;
  /** For the tab's button. */
  attributes?: Record<string, unknown>;
}

/** With `found`, the items only make themselves known there, by value. */
export const TabsContext = createContext<{ tabs: Tab[]; selected?: Tab; found?: Map<string, Tab> } | undefined>(
  undefined,
);

/** An item without a value goes by its label. */
export const withValue = (tab: Tab): Tab => ({ ...tab, value: tab.value ?? String(tab.label) });

export default function TabItem(props: Tab & { className?: string; children?: ReactNode }): ReactNode {
  const parent = useContext(TabsContext);
  if (!parent) return <div className={props.className}>{props.children}</div>;

  const own = withValue(props);
  const value = String(own.value);
  if (parent.found) return void parent.found.set(value, own);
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
