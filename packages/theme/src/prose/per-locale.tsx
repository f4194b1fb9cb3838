import { type ComponentType, useContext, useMemo } from 'react';
import { PageContext } from '../context.ts';

/** Locales share the module of a Markdown file that a component imports. `create` makes its component for one of them. */
export const perLocale =
  (create: (locale?: string) => ComponentType): ComponentType =>
  (props) => {
    const locale = useContext(PageContext)?.site.locale;
    const Content = useMemo(() => create(locale), [locale]);
    return <Content {...props} />;
  };
