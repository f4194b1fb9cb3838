import { useSyncExternalStore } from 'react';
import { useSite } from '../../../theme/src/context.ts';
import useDocusaurusContext from './useDocusaurusContext.tsx';

export { useLayoutEffect as useIsomorphicLayoutEffect } from 'react';
export { useColorMode } from '../../../theme/src/preferences.ts';
export { default as Details } from '../../../theme/src/prose/Details.tsx';
export { useBlogPost } from './plugin-content-blog/client.tsx';
export { Collapsible, useCollapsible } from './support/Collapsible.tsx';
export { ThemeClassNames } from './support/class-names.ts';
export { filterDocCardListItems, useCurrentSidebarCategory } from './support/docs-page.ts';
export { useDocsPreferredVersion } from './support/docs-versions.ts';
export { HtmlClassNameProvider, PageMetadata } from './support/metadata.tsx';

export const useThemeConfig = (): object => useDocusaurusContext().siteConfig.themeConfig;

function watchWidth(onChange: () => void): () => void {
  addEventListener('resize', onChange);
  return () => removeEventListener('resize', onChange);
}

export function useWindowSize({ desktopBreakpoint = 996 } = {}): 'desktop' | 'mobile' | 'ssr' {
  return useSyncExternalStore(
    watchWidth,
    () => (innerWidth > desktopBreakpoint ? 'desktop' : 'mobile'),
    () => 'ssr',
  );
}

const PLURAL_FORMS: Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** A message has its language's plural forms in the order above, separated by `|`. */
export function usePluralForm(): { selectMessage(count: number, message: string): string } {
  const rules = new Intl.PluralRules(useSite().lang);
  const forms = PLURAL_FORMS.filter((form) => rules.resolvedOptions().pluralCategories.includes(form));
  return {
    selectMessage(count, message) {
      const texts = message.split('|');
      return texts[Math.min(forms.indexOf(rules.select(count)), texts.length - 1)] ?? message;
    },
  };
}

export function useDateTimeFormat(options?: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(useSite().lang, { calendar: 'gregory', ...options });
}
