import { Part } from 'ssg:parts';
import Logo from '@theme/Logo';
import type { ReactNode } from 'react';
import type { NavItem, Page } from '../../../shared/src/page.ts';
import { useClasses } from '../infima.tsx';
import { useColorMode } from '../preferences.ts';
import { useStrings } from '../strings.ts';
import { Drawer } from './Drawer.tsx';
import { NavbarItems } from './NavbarItems.tsx';
import { useScrollingDown } from './use-scrolling-down.ts';

function ColorModeToggle(): ReactNode {
  const text = useStrings();
  const { colorMode, setColorMode } = useColorMode();
  const label = text(colorMode === 'dark' ? 'navbar.toLight' : 'navbar.toDark');
  return (
    <button
      type="button"
      className="ssg-icon-button ssg-color-toggle"
      aria-label={label}
      title={label}
      onClick={() => setColorMode(colorMode === 'dark' ? 'light' : 'dark')}
    />
  );
}

function withSearch({ navbar, site }: Page): NavItem[] {
  if (!site.search) return navbar.filter((item) => item.type !== 'search');
  return navbar.some((item) => item.type === 'search') ? navbar : [...navbar, { type: 'search', position: 'right' }];
}

export function Navbar({ page }: { page: Page }): ReactNode {
  const text = useStrings();
  const { navbar, colorMode } = page.site;
  const classes = useClasses();
  const isAway = useScrollingDown(navbar.hideOnScroll);
  const items = withSearch(page);
  const side = (position: NavItem['position']): ReactNode => (
    <ul className={classes(`ssg-navbar-items ssg-${position}`, `navbar__items navbar__items--${position}`)}>
      <NavbarItems items={items.filter((item) => item.position === position)} spaces={page.spaces} placement="bar" />
    </ul>
  );
  return (
    <header
      className={classes('ssg-navbar', 'navbar navbar--fixed-top', navbar.style && `navbar--${navbar.style}`)}
      data-style={navbar.style}
      data-away={isAway || undefined}
    >
      <nav className={classes('', 'navbar__inner')} aria-label={text('navbar.label')}>
        <Drawer page={page} />
        <Part name="Navbar/Logo" before={<Logo logo={navbar.logo} title={navbar.title} />} />
        {side('left')}
        {side('right')}
        {!colorMode.disableSwitch && <ColorModeToggle />}
      </nav>
    </header>
  );
}
