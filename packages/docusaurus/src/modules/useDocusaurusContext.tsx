import { useMemo } from 'react';
import type { Site } from '../../../shared/src/page.ts';
import { useSite } from '../../../theme/src/context.ts';

interface DocusaurusContext {
  siteConfig: Pick<Site, 'title' | 'tagline' | 'url' | 'baseUrl' | 'customFields'> & {
    themeConfig: Pick<Site, 'navbar' | 'footer' | 'colorMode'>;
  };
  i18n: { currentLocale: string; defaultLocale: string; locales: string[] };
}

export default function useDocusaurusContext(): DocusaurusContext {
  const site = useSite();
  return useMemo(() => {
    const { title, tagline, url, baseUrl, customFields, navbar, footer, colorMode, lang } = site;
    const i18n = { currentLocale: lang, defaultLocale: lang, locales: [lang] };
    const themeConfig = { navbar, footer, colorMode };
    return { siteConfig: { title, tagline, url, baseUrl, customFields, themeConfig }, i18n };
  }, [site]);
}
