/** Redoc spells a title in its own way, so only letters and digits are compared. */
const loosen = (title: string): string =>
  title
    .replaceAll('&', 'and')
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

/**
 * What a fragment made for Redoc names, without the tag or section on the way there:
 * `tag/Claims/operation/create` is `operation/create`. Any other fragment gives nothing.
 */
export function toRedocKey(fragment: string): string | undefined {
  const exact = /(?:^|\/)((?:operation|paths|schema)\/.+)$/s.exec(fragment)?.[1];
  if (exact) return exact;
  const [kind, ...titles] = fragment.split('/');
  const title = kind === 'tag' ? titles[0] : kind === 'section' ? titles.at(-1) : undefined;
  return title && `${kind}/${loosen(title)}`;
}

/** The anchor that a key most likely has. A page lists only those that have another. */
export const guessAnchor = (key: string): string => key.replace(/^operation\//, '').replace(/^schema\//, 'schema-');
