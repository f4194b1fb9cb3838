import type { ReactNode } from 'react';
import type { NavItem, NavLink, Space } from '../../../shared/src/page.ts';
import { useVersionInEffect } from '../preferences.ts';
import { ConfiguredLink } from '../shell/ConfiguredLink.tsx';
import { Dropdown } from '../shell/Dropdown.tsx';
import { SearchButton } from '../shell/SearchButton.tsx';
import { useStrings } from '../strings.ts';

export interface NavbarItemProps {
  item: NavItem;
  spaces: Space[];
  placement: 'bar' | 'drawer';
}

function VersionedLink({ link, spaces }: { link: NavLink; spaces: Space[] }): ReactNode {
  const version = useVersionInEffect(spaces.find((space) => space.id === link.byVersion?.space));
  const href = (version && link.byVersion?.hrefs[version]) || link.href;
  return <ConfiguredLink link={{ ...link, href }} className="ssg-nav-link" />;
}

function VersionSwitcher({ item, spaces }: { item: NavItem & { type: 'versions' }; spaces: Space[] }): ReactNode {
  const text = useStrings();
  const version = useVersionInEffect(spaces.find((space) => space.id === item.space));
  const label = (
    <>
      <span className="ssg-version-prefix">{`${text('navbar.version')} `}</span>
      {item.options.find((option) => option.name === version)?.label}
    </>
  );
  return (
    <Dropdown label={label} className="ssg-version-switcher">
      {item.options.map(({ name, label, href }) => (
        <li key={name}>
          <a
            className="ssg-nav-link"
            href={href}
            aria-current={name === version || undefined}
            data-space={item.space}
            data-version={name}
          >
            {label}
          </a>
        </li>
      ))}
    </Dropdown>
  );
}

export default function NavbarItem({ item, spaces }: NavbarItemProps): ReactNode {
  switch (item.type) {
    case 'link':
      return <VersionedLink link={item} spaces={spaces} />;
    case 'versions':
      return <VersionSwitcher item={item} spaces={spaces} />;
    case 'search':
      return <SearchButton spaces={spaces} />;
    case 'html':
      return <div dangerouslySetInnerHTML={{ __html: item.html }} />;
    case 'dropdown':
      return (
        <Dropdown label={item.label} className={item.className}>
          {item.items.map((link, index) => (
            <li key={index}>
              <VersionedLink link={link} spaces={spaces} />
            </li>
          ))}
        </Dropdown>
      );
  }
}
