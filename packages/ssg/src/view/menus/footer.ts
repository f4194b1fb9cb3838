import type { Footer, Time } from '../../../../shared/src/page.ts';
import type { LinkConfig } from '../../config/menu-schema.ts';
import { attempt, collect, fail } from '../../diagnostic.ts';
import { findPlace } from '../../input/text.ts';
import { formatMoment, parseDate } from '../../model/dates.ts';
import { type History, sourceDateEpoch } from '../../model/history.ts';
import { type MenuState, menuLink, resolveLogo } from './links.ts';

function lastUpdated({ config, linker: { findings } }: MenuState, history: History): Time | undefined {
  const setting = config.footer.lastUpdated;
  if (!setting) return undefined;
  const { time, timeZone = 'UTC' } = setting === true ? {} : setting;
  const date = time
    ? collect(findings.diagnostics, parseDate(time, findPlace(config.file, time)))
    : (sourceDateEpoch() ?? history.lastCommit() ?? new Date());
  try {
    return formatMoment(date, timeZone, config);
  } catch {
    fail(
      findPlace(config.file, timeZone),
      `There is no time zone "${timeZone}".`,
      'Give a name such as "Europe/Paris" or "UTC".',
    );
  }
}

export function resolveFooter(state: MenuState, history: History): Footer {
  const { links, logo, copyright } = state.config.footer;
  const item = (link: LinkConfig): Footer['columns'][number]['items'][number] =>
    (link.to ?? link.href) === undefined ? { html: link.html ?? '' } : menuLink(state, link);
  const loose = links.flatMap((link) => ('items' in link ? [] : item(link)));
  const columns = links.flatMap((link) => ('items' in link ? { title: link.title, items: link.items.map(item) } : []));
  return {
    logo: resolveLogo(state, logo),
    columns: [...columns, ...(loose.length > 0 ? [{ items: loose }] : [])],
    copyright,
    lastUpdated: attempt(state.linker.findings.diagnostics, () => lastUpdated(state, history)),
  };
}
