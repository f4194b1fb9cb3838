/**
 * Some values stand in every page and change with nearly every commit: the footer's time, and hashed file names.
 * Pages are rendered and cached with marks in their place. The values need no escaping in HTML or JSON.
 */
export type LateValues = Record<string, string>;

export const markLate = (name: string): string => `@@ssg-late-7f3a9c51:${name}@@`;

const LATE_MARKS = new RegExp(markLate('(\\w+)'));

/** There is one more piece than there are names. */
export function cutAtLateMarks(html: string): { pieces: string[]; names: string[] } {
  const both = html.split(LATE_MARKS);
  return { pieces: both.filter((_, index) => index % 2 === 0), names: both.filter((_, index) => index % 2 === 1) };
}

export function fillLate(pieces: Uint8Array[], names: string[], values: LateValues): Buffer {
  return Buffer.concat(pieces.flatMap((piece, index) => [piece, Buffer.from(values[names[index] ?? ''] ?? '')]));
}
