/** Dates are read, and written in English, without `Date.parse` and locale data, which differ between machines. */
import { type Language, listIntlLocales } from '../../../shared/src/language.ts';
import type { Time } from '../../../shared/src/page.ts';
import { type Found, fail, type Place, warning } from '../diagnostic.ts';

const MONTHS = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
];
const CLOCK =
  /(?:T|,?\s+(?:at\s+)?)(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*([ap]m)?\s*(?:Z|UTC|GMT)?([+-]\d\d?:?(?:\d\d)?)?$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;

const monthNumber = (name = ''): number =>
  MONTHS.findIndex((month) => name.length > 2 && month.toLowerCase().startsWith(name.toLowerCase())) + 1;

/** Year, month and day. */
function calendarDay(text: string): number[] | 'ambiguous' | undefined {
  const yearFirst = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return yearFirst.slice(1).map(Number);

  const wholeMonth = /^(\d{4})(?:-(\d\d))?$/.exec(text);
  if (wholeMonth) return [Number(wholeMonth[1]), Number(wholeMonth[2] ?? 1), 1];

  const yearLast = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/.exec(text);
  if (yearLast) {
    const [first, second, year] = [Number(yearLast[1]), Number(yearLast[3]), Number(yearLast[4])];
    // Where dots are used, the day always comes first.
    if (yearLast[2] === '.' || first > 12 || first === second) return [year, second, first];
    return second > 12 ? [year, first, second] : 'ambiguous';
  }

  const [name, ...otherWords] = text.replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/gi, '').match(/[a-z]+/gi) ?? [];
  const numbers: string[] = text.match(/\d+/g) ?? [];
  const year = numbers.find((number) => number.length === 4);
  const [day = '1', ...otherNumbers] = numbers.filter((number) => number.length !== 4);
  const isPlain = otherWords.length === 0 && otherNumbers.length === 0 && numbers.length <= 2;
  return isPlain ? [Number(year), monthNumber(name), Number(day)] : undefined;
}

/** `+02:00`, `-0500` or `+2`, in minutes. `NaN` for one that no place has. */
function zoneOffset(zone = ''): number {
  const [, sign, hours = 0, minutes = 0] = /^([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? [];
  const offset = Number(hours) * 60 + Number(minutes);
  return Number(minutes) >= 60 || offset > 14 * 60 ? Number.NaN : (sign === '-' ? -1 : 1) * offset;
}

/** Takes the time of day off the end. `time` is in milliseconds from midnight UTC, or `NaN` if there is no such time. */
function splitClock(text: string): { rest: string; time: number } {
  const [clock = '', hour = 0, minute = 0, second = 0, half, zone] = CLOCK.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const minutes = hours * 60 + Number(minute) - zoneOffset(zone);
  const isInRange =
    Number(hour) * 60 + Number(minute) <= 24 * 60 &&
    !(half && Number(hour) > 12) &&
    Number(minute) < 60 &&
    Number(second) < 61;
  return {
    rest: text.slice(0, text.length - clock.length),
    time: isInRange ? minutes * 60_000 + Math.round(Number(second) * 1000) : Number.NaN,
  };
}

/** A date without a zone is in UTC. */
export function parseDate(typed: string, place: Place): Found<Date> {
  const { rest, time } = splitClock(typed.trim().replace(WEEKDAY, ''));
  const found = calendarDay(rest);
  const hint = 'Write it as year-month-day, such as 2025-04-03 or 2025-04-03T14:30+02:00.';
  if (found === 'ambiguous') {
    fail(place, `The date "${typed}" is ambiguous: either number could be the month.`, hint);
  }

  const [year = 0, month = 0, day = 0] = found ?? [];
  const isInRange = year > 999 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
  if (!isInRange || Number.isNaN(time)) fail(place, `"${typed}" is not a date.`, hint);
  const midnight = new Date(Date.UTC(year, month - 1, day));
  const value = new Date(midnight.getTime() + time);
  if (midnight.getUTCDate() === day) return { value, diagnostics: [] };
  // Docusaurus lets 30 February run on into March, and published sites depend on that.
  const message = `That month has no day ${day}, so "${typed}" is read as ${formatDay(midnight, { lang: 'en' }).text}.`;
  return { value, diagnostics: [warning(place, message, 'Correct the date.')] };
}

const isPlainEnglish = ({ lang, calendar = 'gregory' }: Language): boolean =>
  /^en\b/i.test(lang) && calendar === 'gregory';

/** Persian and Thai would default to other calendars. */
function formatInLanguage(
  date: Date,
  { lang, calendar = 'gregory' }: Language,
  options: Intl.DateTimeFormatOptions,
): Time {
  const text = date.toLocaleString(listIntlLocales(lang), { year: 'numeric', day: 'numeric', calendar, ...options });
  return { iso: date.toISOString(), text };
}

/** `March 1, 2023`, in UTC. */
export function formatDay(date: Date, language: Language): Time {
  if (!isPlainEnglish(language)) return formatInLanguage(date, language, { month: 'long', timeZone: 'UTC' });
  return {
    iso: date.toISOString(),
    text: `${MONTHS[date.getUTCMonth()]} ${date.getUTCDate()}, ${date.getUTCFullYear()}`,
  };
}

/** `25 Dec 2026, 07:29`. In English only numbers are taken from `Intl`: its words include "Sept", and its hours "24". */
export function formatMoment(date: Date, timeZone: string, language: Language): Time {
  const clock = { timeZone, hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
  if (!isPlainEnglish(language)) return formatInLanguage(date, language, { ...clock, month: 'short' });
  const format = new Intl.DateTimeFormat('en-US', {
    ...clock,
    year: 'numeric',
    month: 'numeric',
    day: 'numeric',
  });
  const { year, month, day, hour, minute } = Object.fromEntries(
    format.formatToParts(date).map(({ type, value }) => [type, value]),
  );
  return {
    iso: date.toISOString(),
    text: `${day} ${MONTHS[Number(month) - 1]?.slice(0, 3)} ${year}, ${hour}:${minute}`,
  };
}
