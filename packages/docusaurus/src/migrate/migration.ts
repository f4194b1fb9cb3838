import { type Diagnostic, warning } from '../../../ssg/src/diagnostic.ts';
import { findPlace } from '../../../ssg/src/input/text.ts';
import { isObject } from '../../../ssg/src/input/validate.ts';

/** A part of either config. Nothing has checked the Docusaurus one, so any value can be anything. */
export type Draft = Record<string, unknown>;

/** The import that a value came from. */
export interface Origin {
  /** A package, or the absolute path of a file. */
  from: string;
  name: string;
  /** On what a stand-in returned: the arguments of the calls that led to it. */
  args?: unknown[];
}

/** What the steps of a migration share. */
export interface Migration {
  /** The Docusaurus config, and its folder. */
  file: string;
  dir: string;
  /** The text of the config and of the files that it imports. */
  source: string;
  origins: WeakMap<object, Origin>;
  /** What the new config imports, in the order of first use. */
  imports: Origin[];
  diagnostics: Diagnostic[];
  /** Options and plugins whose job is done without them. */
  unneeded: Set<string>;
}

export const asDraft = (value: unknown): Draft => (isObject(value) ? value : {});

/** Configs switch entries off with `condition && entry`. */
export const asList = (value: unknown): unknown[] => [value].flat().filter(Boolean);

/** `plugin` or `[plugin, options]`. */
export const asEntry = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

/** Tells the owner of something to act on. `keys` lead to its line in the config. */
export function report(migration: Migration, keys: string[], message: string, hint: string): void {
  migration.diagnostics.push(warning(findPlace(migration.file, ...keys), message, hint));
}

/** Tells the owner of a difference that needs no action. */
export function note(migration: Migration, keys: string[], message: string): void {
  migration.diagnostics.push({ severity: 'note', ...findPlace(migration.file, ...keys), message });
}

export function listFindings({ diagnostics, unneeded, file }: Migration): Diagnostic[] {
  const findings = diagnostics.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const message = `Left out, because ssg does not need them: ${[...unneeded].join(', ')}.`;
  return unneeded.size > 0 ? [...findings, { severity: 'note', file, message }] : findings;
}
