import { useMemo } from 'react';
import { useSite } from '../context.ts';
import type { Site } from '../types.ts';

const i18n = { currentLocale: 'en', defaultLocale: 'en', locales: ['en'] };

interface DocusaurusContext {
  siteConfig: Pick<Site, 'title' | 'tagline' | 'url' | 'baseUrl' | 'customFields'> & {
    themeConfig: Pick<Site, 'navbar' | 'footer' | 'colorMode'>;
  };
  i18n: typeof i18n;
}

export default function useDocusaurusContext(): DocusaurusContext {
  const site = useSite();
  return useMemo(() => {
    const { title, tagline, url, baseUrl, customFields, navbar, footer, colorMode } = site;
    const themeConfig = { navbar, footer, colorMode };
    return { siteConfig: { title, tagline, url, baseUrl, customFields, themeConfig }, i18n };
  }, [site]);
}
