import { type ReactNode, useCallback, useContext, useEffect, useState } from 'react';
import type { Space } from '../../../shared/src/page.ts';
import { retryableImport } from '../client/retryable-import.ts';
import { NavigateContext, useSite } from '../context.ts';
import { versionInEffect } from '../preferences.ts';
import { useStrings } from '../strings.ts';
import { Modal } from './Modal.tsx';
import { Pending } from './Pending.tsx';
import { useLazy } from './use-lazy.ts';

const loadDialog = retryableImport(() => import('../search/SearchDialog.tsx'));

function isShortcut(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return event.key === 'k';
  const target = event.target as HTMLElement;
  return event.key === '/' && !target.isContentEditable && !target.matches('input, textarea, select');
}

export function SearchButton({ spaces }: { spaces: Space[] }): ReactNode {
  const site = useSite();
  const text = useStrings();
  const navigate = useContext(NavigateContext);
  const [isOpen, setOpen] = useState(false);
  const { value: loaded, failure } = useLazy(loadDialog, isOpen);
  const [typed, setTyped] = useState('');
  const close = useCallback(() => {
    setOpen(false);
    setTyped('');
  }, []);

  useEffect(() => {
    function openOnShortcut(event: KeyboardEvent): void {
      if (!isShortcut(event)) return;
      event.preventDefault();
      setOpen(true);
    }
    const listening = new AbortController();
    addEventListener('keydown', openOnShortcut, listening);
    addEventListener('popstate', close, listening);
    return () => listening.abort();
  }, [close]);

  return (
    <>
      <button
        type="button"
        className="ssg-search-button"
        aria-label={text('navbar.search')}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        aria-keyshortcuts="/ Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <span>{text('navbar.search')}</span>
      </button>
      {isOpen && !loaded && (
        <Modal className="ssg-search" label={text('navbar.search')} isOpen onClose={close}>
          <div className="ssg-search-panel">
            <span className="ssg-search-icon" />
            <input aria-label={text('navbar.search')} onChange={(event) => setTyped(event.target.value)} />
            <Pending failure={failure} />
          </div>
        </Modal>
      )}
      {isOpen && loaded && (
        <loaded.default
          typed={typed}
          versions={Object.fromEntries(spaces.map((space) => [space.id, versionInEffect(site, space)]))}
          navigate={navigate}
          onClose={close}
        />
      )}
    </>
  );
}
