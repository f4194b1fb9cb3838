/** What Sass says while it compiles: `@warn`, `@debug`, and deprecations in the owner's own files. */
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Diagnostic, note, type Place, warning } from '../../diagnostic.ts';
import { compareText } from '../../order.ts';
import { isOwnerFile } from '../owner-files.ts';

export interface Span {
  url?: URL;
  start: { line: number };
}

interface Logger {
  warn(text: string, details: { deprecation: boolean; span?: Span; stack?: string }): void;
  debug(text: string, details: { span: Span }): void;
}

/** A line of Sass's stack trace. Groups: a path from the working directory, and a line. */
const FRAME = /^(.+?) (\d+):\d+ {2}/gm;

export const placeSpan = ({ url, start }: Span): Place => ({
  file: url?.protocol === 'file:' ? fileURLToPath(url) : undefined,
  line: start.line + 1,
});

const isOwn = ({ file }: Place): boolean => !file || isOwnerFile(file);

/** Each message is kept once: at its first place, in whatever order the stylesheets are compiled. */
function addOnce(warnings: Diagnostic[], added: Diagnostic): void {
  const known = warnings.find(({ message }) => message === added.message);
  if (!known) warnings.push(added);
  else if ((compareText(added.file ?? '', known.file ?? '') || (added.line ?? 0) - (known.line ?? 0)) < 0)
    Object.assign(known, added);
}

/** Its first sentence is the same for all uses. Advice on the one at hand follows, and a link. */
function describeDeprecation(text: string, place: Place): Diagnostic {
  const [sentence = ''] = text.split(/(?<=\.)\s|\n\n/);
  const link = /https:\S+/.exec(text)?.[0];
  const hint = `Only one use is shown.${link ? ` See ${link}` : ''}`;
  return warning(place, `Sass: ${sentence.replaceAll('\n', ' ')}`, hint);
}

/** `correct` turns a place in what was compiled into one in the owner's files. */
export function createLogger(warnings: Diagnostic[], correct: (place: Place) => Place): Logger {
  return {
    warn(text, { deprecation, span, stack = '' }) {
      if (span && !isOwn(placeSpan(span))) return;
      const frames = Array.from(stack.matchAll(FRAME), ([, path = '', line]) => ({
        file: resolve(path),
        line: Number(line),
      }));
      // A package's `@warn` is about how it is used, so it stands at the owner's line that led to it.
      const place = correct(span ? placeSpan(span) : (frames.find(isOwn) ?? {}));
      addOnce(warnings, deprecation ? describeDeprecation(text, place) : warning(place, `Sass: ${text}`));
    },
    debug(text, { span }) {
      if (isOwn(placeSpan(span))) addOnce(warnings, note(correct(placeSpan(span)), `Sass: ${text}`));
    },
  };
}
