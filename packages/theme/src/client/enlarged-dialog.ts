/** Fetched when it is first wanted. It imports nothing, as shared code would become a file that every doc fetches. */
export function enlarge(picture: Element, fullWidth: number, closeLabel: string): void {
  // A reader on a slow line may press twice.
  if (!picture.isConnected || document.querySelector('.ssg-enlarged')) return;
  const dialog = Object.assign(document.createElement('dialog'), { className: 'ssg-enlarged' });
  dialog.ariaLabel = picture.getAttribute('alt') || document.title;
  const button = Object.assign(document.createElement('button'), { className: 'ssg-icon-button ssg-close' });
  button.ariaLabel = closeLabel;
  const copy = picture.cloneNode(true) as Element;
  for (const name of ['style', 'class', 'height', 'data-enlargeable', 'tabindex']) copy.removeAttribute(name);
  dialog.style.setProperty('--width', `${fullWidth}px`);
  dialog.append(button, copy);

  const open = new AbortController();
  const close = (): void => dialog.close();
  dialog.addEventListener('click', close);
  addEventListener('ssg:location', close, open);
  dialog.addEventListener('close', () => {
    open.abort();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}
