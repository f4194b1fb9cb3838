/** The theme and all islands share one copy of this module, so it is the only place for a context that spans them. */
import { createContext, type ReactNode, useContext } from 'react';
import type { Site, Surroundings } from '../../shared/src/page.ts';

/** What `<Layout>` and `<Head>` write to while a page is rendered on the server. */
export interface HeadCollector {
  title?: string;
  description?: string;
  wrapperClassName?: string;
  tags: ReactNode[];
  ids: string[];
  links: string[];
}

export type Navigate = (href: string, options?: { replace?: boolean }) => void;

export const SurroundingsContext = createContext<Surroundings | undefined>(undefined);

/** Empty in the browser, where the head comes finished with each page. */
export const HeadContext = createContext<HeadCollector | undefined>(undefined);

export const NavigateContext = createContext<Navigate>((href) => location.assign(href));

export function useSurroundings(): Surroundings {
  const surroundings = useContext(SurroundingsContext);
  if (!surroundings) throw new Error('Theme components work only inside a page that ssg renders.');
  return surroundings;
}

export function useSite(): Site {
  return useSurroundings().site;
}
