import type { ReactNode } from 'react';
import type { Logo as LogoData } from '../../../shared/src/page.ts';
import { useSite } from '../context.ts';
import ThemedImage from '../prose/ThemedImage.tsx';

/** The link home, in the navbar (with a title) and in the footer (without). */
export default function Logo({ logo, title }: { logo?: LogoData; title?: string }): ReactNode {
  const site = useSite();
  if (!logo && !title) return null;
  return (
    <a className="ssg-logo" href={logo?.href ?? site.baseUrl}>
      {logo && (
        <ThemedImage
          sources={{ light: logo.src, dark: logo.srcDark ?? logo.src }}
          // The link needs a name, but not the same one twice.
          alt={logo.alt === title ? '' : logo.alt || (title ? '' : site.title)}
          width={logo.width}
          height={logo.height}
        />
      )}
      {title && <span>{title}</span>}
    </a>
  );
}
