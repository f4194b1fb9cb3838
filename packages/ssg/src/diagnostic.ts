import { distance } from 'fastest-levenshtein';

/** What an owner loses, the worst first. `content` includes addresses. */
const RANKS = ['content', 'behaviour', 'looks'] as const;
export type Rank = (typeof RANKS)[number];

/** Something to tell the author: what is wrong, where, and what to do about it. */
export interface Diagnostic {
  severity: 'error' | 'warning' | 'note';
  message: string;
  hint?: string;
  /** An absolute path. */
  file?: string;
  line?: number;
  /** A rank and an id are set on a line of the report of what is not honoured. `accept` in the config takes the id. */
  rank?: Rank;
  id?: string;
}

export type Place = Pick<Diagnostic, 'file' | 'line'>;

/** A result, with what was found to be wrong on the way to it. */
export interface Found<Value> {
  value: Value;
  diagnostics: Diagnostic[];
}

/** Files a step's diagnostics among the caller's own, and gives its value. */
export function collect<Value>(diagnostics: Diagnostic[], found: Found<Value>): Value {
  diagnostics.push(...found.diagnostics);
  return found.value;
}

/** Stops work that cannot go on. Anything else that is thrown is a fault of ours. */
export class SiteError extends Error {
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[]) {
    super(diagnostics.map((diagnostic) => diagnostic.message).join('\n'));
    this.diagnostics = diagnostics;
  }
}

export function error(place: Place, message: string, hint?: string): Diagnostic {
  return { severity: 'error', file: place.file, line: place.line, message, hint };
}

export function warning(place: Place, message: string, hint?: string): Diagnostic {
  return { ...error(place, message, hint), severity: 'warning' };
}

export function note(place: Place, message: string, hint?: string): Diagnostic {
  return { ...error(place, message, hint), severity: 'note' };
}

/** A line of the report: something that the site asks for and does not get. `id` stays the same from run to run. */
export function notHonoured(rank: Rank, id: string, place: Place, message: string, hint: string): Diagnostic {
  return { ...warning(place, message, hint), rank, id };
}

export const dropAccepted = (diagnostics: Diagnostic[], accepted: string[]): Diagnostic[] =>
  diagnostics.filter(({ id }) => id === undefined || !accepted.includes(id));

export function fail(place: Place, message: string, hint?: string): never {
  throw new SiteError([error(place, message, hint)]);
}

/** Applies one of the `onBroken*` settings. */
export function graded(
  setting: 'throw' | 'warn' | 'ignore',
  place: Place,
  message: string,
  hint?: string,
): Diagnostic[] {
  if (setting === 'ignore') return [];
  return [(setting === 'throw' ? error : warning)(place, message, hint)];
}

export const hasErrors = (diagnostics: Diagnostic[]): boolean =>
  diagnostics.some(({ severity }) => severity === 'error');

export const errorMessage = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));

/** An error's first line, without the excerpt of code or the stack that some tools add. */
export const summarizeError = (thrown: unknown): string => errorMessage(thrown).trimStart().replace(/\n.*/s, '');

/** Why the file system refused. Node goes on to name the call and an absolute path, which may be a temporary one. */
export const describeFileError = (thrown: unknown): string => errorMessage(thrown).replace(/,.*/s, '');

/** The diagnostics of a `SiteError`; anything else is thrown on. */
export function unwrapDiagnostics(thrown: unknown): Diagnostic[] {
  if (thrown instanceof SiteError) return thrown.diagnostics;
  throw thrown;
}

/** Runs one step and files its `SiteError`, so that the other steps still get to report theirs. */
export function attempt<T>(diagnostics: Diagnostic[], step: () => T): T | undefined {
  try {
    return step();
  } catch (thrown) {
    diagnostics.push(...unwrapDiagnostics(thrown));
    return undefined;
  }
}

/** `attempt`, for a step that has to be awaited. */
export async function attemptAsync<T>(diagnostics: Diagnostic[], step: () => Promise<T>): Promise<T | undefined> {
  try {
    return await step();
  } catch (thrown) {
    diagnostics.push(...unwrapDiagnostics(thrown));
    return undefined;
  }
}

/** Calls the owner's code. What that throws, or rejects with, becomes the error that `explain` gives. */
export function guardCall<T>(call: () => T, explain: (thrown: unknown) => Diagnostic): T {
  const refuse = (thrown: unknown): never => {
    throw thrown instanceof SiteError ? thrown : new SiteError([explain(thrown)]);
  };
  try {
    const result = call();
    return result instanceof Promise ? (result.catch(refuse) as T) : result;
  } catch (thrown) {
    return refuse(thrown);
  }
}

/** The nearest candidate, if one is near enough to be what was meant. */
export function findNearest(typed: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = Math.max(2, typed.length / 4) + 0.5;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= bestDistance) continue;
    const candidateDistance = distance(typed.toLowerCase(), candidate.toLowerCase());
    if (candidateDistance < bestDistance) [best, bestDistance] = [candidate, candidateDistance];
  }
  return best;
}

export function didYouMean(typed: string, candidates: Iterable<string>): string | undefined {
  const best = findNearest(typed, candidates);
  return best === undefined ? undefined : `Did you mean "${best}"?`;
}

/** The nearest match, then the valid choices. */
export function choices(typed: string, what: string, candidates: string[]): string {
  const shown = candidates.slice(0, 200).join(', ') + (candidates.length > 200 ? ', …' : '');
  return [didYouMean(typed, candidates), `Available ${what}: ${shown || '(none)'}`].filter(Boolean).join(' ');
}

export const countLineBreaks = (text: string): number => text.split('\n').length - 1;

/** The line of a character offset, counted from 1. */
export const lineAt = (text: string, offset: number): number => countLineBreaks(text.slice(0, offset)) + 1;

/** Each diagnostic once, in a fixed order: notes, warnings, the report, and errors last, nearest to the prompt. */
export function tidy(diagnostics: Diagnostic[]): Diagnostic[] {
  const byKey = new Map<string, Diagnostic>();
  for (const { severity, file, line, message, hint, rank, id } of diagnostics) {
    const order = ['note', 'warning', ...RANKS, 'error'].indexOf(rank ?? severity);
    const key = [order, file ?? '', String(line ?? 0).padStart(9), message].join('\0');
    byKey.set(key, { severity, file, line, message, hint, ...(rank && { rank, id }) });
  }
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, diagnostic]) => diagnostic);
}
