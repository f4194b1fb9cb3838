import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { classNames } from '../class-names.ts';
import { useClasses } from '../infima.tsx';

interface Props {
  label: ReactNode;
  ariaLabel?: string;
  className?: string;
  isInDrawer?: boolean;
  onOpen?(): void;
  /** `<li>` elements. */
  children: ReactNode;
}

/** A button that discloses a list of links. Without scripts, the stylesheet opens it on hover and focus. */
export function Dropdown({ label, ariaLabel, className, isInDrawer, onOpen, children }: Props): ReactNode {
  const classes = useClasses();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeUnlessIn = (element: Element | null | undefined) => (event: Event) => {
      if (!element?.contains(event.target as Node)) setOpen(false);
    };
    addEventListener('click', closeUnlessIn(button.current), listening);
    addEventListener('focusin', closeUnlessIn(button.current?.parentElement), listening);
    return () => listening.abort();
  }, [isOpen]);

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isOpen) return;
    // Inside the drawer, Escape would close that too.
    event.preventDefault();
    setOpen(false);
    button.current?.focus();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens for keys pressed on the controls inside
    <div className={classes('ssg-dropdown', !isInDrawer && 'navbar__item dropdown')} onKeyDown={closeOnEscape}>
      <button
        ref={button}
        type="button"
        className={classes(classNames('ssg-nav-link', className), isInDrawer ? 'menu__link' : 'navbar__link')}
        aria-label={ariaLabel}
        aria-expanded={isOpen}
        onClick={() => {
          if (!isOpen) onOpen?.();
          setOpen(!isOpen);
        }}
      >
        {label}
      </button>
      <ul className={classes('', isInDrawer ? 'menu__list' : 'dropdown__menu')}>{children}</ul>
    </div>
  );
}
