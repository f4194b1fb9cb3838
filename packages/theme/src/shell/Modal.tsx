import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from 'react';

interface Props {
  label: string;
  className?: string;
  isOpen: boolean;
  onClose(): void;
  children: ReactNode;
}

/** A modal `<dialog>` alone would let Tab leave for the browser's own controls. */
function wrapFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== 'Tab') return;
  const controls = [...event.currentTarget.querySelectorAll<HTMLElement>('a[href], button, input')];
  const stops = controls.filter((control) => control.offsetParent);
  if (event.shiftKey) stops.reverse();
  if (stops.length > 0 && document.activeElement !== stops.at(-1)) return;
  event.preventDefault();
  stops[0]?.focus();
}

/** Holds focus, and closes on Escape or a click on the backdrop. The children must fill it. */
export function Modal({ label, className, isOpen, onClose, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!isOpen || !dialog) return;
    dialog.showModal();
    return () => dialog.close();
  }, [isOpen]);

  return (
    <dialog
      ref={ref}
      className={className}
      aria-label={label}
      onCancel={onClose}
      onKeyDown={wrapFocus}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      {children}
    </dialog>
  );
}
