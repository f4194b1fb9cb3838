import type { Link } from '../../../shared/src/page.ts';
import { isExternal } from '../../../shared/src/urls.ts';
import { type Found, type Place, warning } from '../diagnostic.ts';

/** Each one's name, and what stands before a handle in a profile's address. */
const SERVICES = new Map([
  ['bluesky', ['Bluesky', 'https://bsky.app/profile/']],
  ['email', ['Email', 'mailto:']],
  ['github', ['GitHub', 'https://github.com/']],
  ['instagram', ['Instagram', 'https://www.instagram.com/']],
  ['linkedin', ['LinkedIn', 'https://www.linkedin.com/in/']],
  ['mastodon', ['Mastodon', 'https://mastodon.social/@']],
  ['stackoverflow', ['Stack Overflow', 'https://stackoverflow.com/users/']],
  ['threads', ['Threads', 'https://www.threads.net/@']],
  ['twitch', ['Twitch', 'https://twitch.tv/']],
  ['twitter', ['Twitter', 'https://twitter.com/']],
  ['x', ['X', 'https://x.com/']],
  ['youtube', ['YouTube', 'https://youtube.com/@']],
]);

export function viewSocials(socials: Record<string, string>, place: Place, emailLabel: string): Found<Link[]> {
  const found: Found<Link[]> = { value: [], diagnostics: [] };
  for (const [name, typed] of Object.entries(socials)) {
    const [label = name, prefix] = SERVICES.get(name.toLowerCase()) ?? [];
    const href = isExternal(typed) ? typed : prefix && prefix + typed.replace(/^@/, '');
    if (href) found.value.push({ label: prefix === 'mailto:' ? emailLabel : label, href });
    else found.diagnostics.push(warning(place, `The author's "${name}" link is left out.`, 'Give its whole URL.'));
  }
  return found;
}
