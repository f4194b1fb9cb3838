/** Dates are read and written without `Date.parse` and locale data, which differ between machines. */
import type { Time } from '../../../theme/src/types.ts';
import { type Diagnostic, fail, type Place, warning } from '../diagnostic.ts';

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
  /(?:T|,?\s+(?:at\s+)?)(\d{1,2}):(\d\d)(?::(\d\d)(\.\d+)?)?\s*([ap]m)?\s*(?:Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?)?$/i;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/i;

const monthNumber = (name = ''): number =>
  MONTHS.findIndex((month) => name.length > 2 && month.toLowerCase().startsWith(name.toLowerCase())) + 1;

/** Year, month and day. */
function calendarDay(text: string): number[] | 'ambiguous' | undefined {
  const yearFirst = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return yearFirst.slice(1).map(Number);

  const yearLast = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/.exec(text);
  if (yearLast) {
    const [first, second, year] = [Number(yearLast[1]), Number(yearLast[3]), Number(yearLast[4])];
    // Where dots are used, the day always comes first.
    if (yearLast[2] === '.' || first > 12 || first === second) return [year, second, first];
    return second > 12 ? [year, first, second] : 'ambiguous';
  }

  const [name, ...otherWords] = text.replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/gi, '').match(/[a-z]+/gi) ?? [];
  const numbers: string[] = text.match(/\d+/g) ?? [];
  const [day, year] = numbers.sort((a, b) => a.length - b.length);
  return otherWords.length === 0 && numbers.length === 2 && year?.length === 4
    ? [Number(year), monthNumber(name), Number(day)]
    : undefined;
}

/** A date without a zone is in UTC. */
export function parseDate(typed: string, locate: () => Place, diagnostics: Diagnostic[]): Date {
  const text = typed.trim().replace(WEEKDAY, '');
  const [
    clock = '',
    hour = '0',
    minute = '0',
    second = '0',
    fraction = '0',
    half,
    sign,
    zoneHour = '0',
    zoneMinute = '0',
  ] = CLOCK.exec(text) ?? [];
  const found = calendarDay(text.slice(0, text.length - clock.length));
  const hint = 'Write it as year-month-day, such as 2025-04-03 or 2025-04-03T14:30+02:00.';
  if (found === 'ambiguous')
    fail(locate(), `The date "${typed}" is ambiguous: either number could be the month.`, hint);

  const [year = 0, month = 0, day = 0] = found ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const local = new Date(
    Date.UTC(year, month - 1, day, hours, Number(minute), Number(second), Number(fraction) * 1000),
  );
  const isInRange =
    year > 999 && month >= 1 && month <= 12 && day >= 1 && day <= 31 && hours <= 24 && Number(minute) < 60;
  if (!isInRange) fail(locate(), `"${typed}" is not a date.`, hint);
  // Docusaurus lets 30 February run on into March, and published sites depend on that.
  if (local.getUTCDate() !== day && hours < 24) {
    diagnostics.push(
      warning(
        locate(),
        `That month has no day ${day}, so "${typed}" is read as ${dayOf(local).text}.`,
        'Correct the date.',
      ),
    );
  }
  return new Date(local.getTime() - (sign === '-' ? -1 : 1) * (Number(zoneHour) * 60 + Number(zoneMinute)) * 60_000);
}

/** `March 1, 2023`, in UTC. */
export function dayOf(date: Date): Time {
  return {
    iso: date.toISOString(),
    text: `${MONTHS[date.getUTCMonth()]} ${date.getUTCDate()}, ${date.getUTCFullYear()}`,
  };
}

/** `25 Dec 2026, 07:29`. Only numbers are taken from `Intl`: its words include "Sept", and its hours "24". */
export function momentOf(date: Date, timeZone: string): Time {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: 'numeric',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
  const { year, month, day, hour, minute } = Object.fromEntries(
    format.formatToParts(date).map(({ type, value }) => [type, value]),
  );
  return {
    iso: date.toISOString(),
    text: `${day} ${MONTHS[Number(month) - 1]?.slice(0, 3)} ${year}, ${hour}:${minute}`,
  };
}
