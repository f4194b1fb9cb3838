import { Children, Fragment, isValidElement, type ReactNode } from 'react';
import { classNames } from '../class-names.ts';
import { useClasses } from '../infima.tsx';
import { type Tab, TabsContext } from './TabItem.tsx';

interface Props {
  groupId?: string;
  values?: Tab[];
  /** `null` starts with no tab chosen. */
  defaultValue?: string | number | null;
  /** The name of a query parameter that holds the choice, or `true` to use `groupId`. */
  queryString?: string | boolean;
  className?: string;
  children?: ReactNode;
}

/** The items of a partial come in a fragment. */
function itemsIn(children: ReactNode): Tab[] {
  return Children.toArray(children).flatMap((child) => {
    if (!isValidElement<Tab & { children?: ReactNode }>(child)) return [];
    if (child.type === Fragment) return itemsIn(child.props.children);
    return child.props.value === undefined ? [] : [child.props];
  });
}

/** Has no state: the runtime switches tabs in the document, which may happen before an island hydrates. */
export default function Tabs({ groupId, values, defaultValue, queryString, className, children }: Props): ReactNode {
  const classes = useClasses();
  const tabs = values ?? itemsIn(children);
  const isDefault = (tab: Tab): boolean => String(tab.value) === String(defaultValue);
  const initial = tabs.find(isDefault) ?? tabs.find((tab) => tab.default) ?? tabs[0];
  const selected = defaultValue === null ? undefined : initial;
  return (
    <div
      className={classes(classNames('ssg-tabs', className), 'tabs-container')}
      data-group={groupId}
      data-query={queryString === true ? groupId : queryString || undefined}
    >
      <div role="tablist" className={classes('', 'tabs')}>
        {tabs.map((tab, index) => (
          <button
            key={index}
            {...tab.attributes}
            className={classes(
              tab.attributes?.className as string | undefined,
              'tabs__item',
              tab === selected && 'tabs__item--active',
            )}
            type="button"
            role="tab"
            aria-selected={tab === selected}
            tabIndex={tab === initial ? 0 : -1}
            data-value={tab.value}
            suppressHydrationWarning
          >
            {tab.label ?? tab.value}
          </button>
        ))}
      </div>
      <TabsContext value={{ tabs, selected }}>{children}</TabsContext>
    </div>
  );
}
