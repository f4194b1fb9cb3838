/** Cuts a draft down to what can be written and what the schema accepts, and reports each cut. */
import type * as z from 'zod';
import { configSchema } from '../../../ssg/src/config/schema.ts';
import { isObject, valueAt } from '../../../ssg/src/input/validate.ts';
import { optionAdvice, UNNEEDED_OPTION } from './advice.ts';
import { asDraft, type Draft, type Migration, report } from './migration.ts';
import { Code, Commented } from './print.ts';
import { UNKNOWN_TEXT } from './stand-in.ts';

type Path = PropertyKey[];

/** Where `null` is a value. Elsewhere it stands for an option that is not set. */
const NULLABLE = /^(customFields|feedOptions|remarkPlugins|rehypePlugins)$/;

const isPlain = (value: object): boolean =>
  Array.isArray(value) || [null, Object.prototype].includes(Object.getPrototypeOf(value));

const isEmpty = (value: unknown): boolean =>
  value === undefined || value === null || (isPlain(value) && Object.keys(value).length === 0);

/** An owner knows an item of a list by its name better than by its number. */
function itemStep(item: unknown, index: number): string {
  const { id, label, title, tagName } = asDraft(item);
  return `[${[id, label, title, tagName].find((name) => typeof name === 'string') ?? index}]`;
}

function lose(steps: string[], migration: Migration, reason?: string): void {
  const needles = steps.filter((step) => !/^\[\d+\]$/.test(step)).map((step) => step.replace(/^\[(.*)\]$/s, '$1'));
  const fallback = reason
    ? 'Set it by hand in the new config.'
    : 'ssg has no such option. Check that you can do without.';
  const message = `"${steps.join('.').replaceAll('.[', '[')}" did not carry over${reason ? `: ${reason}` : ''}.`;
  report(migration, needles, message, optionAdvice(steps.at(-1) ?? '') ?? fallback);
}

/** Reports options that ssg does not have. */
export function leaveOut(path: string[], options: Draft, migration: Migration): void {
  for (const [key, value] of Object.entries(options)) {
    if (isEmpty(value)) continue;
    if (UNNEEDED_OPTION.test(key)) migration.unneeded.add(key);
    // These only group settings, which are what the owner knows by name.
    else if (/^(docs|blog|sidebar)$/.test(key) && isObject(value)) leaveOut([...path, key], value, migration);
    else lose([...path, key], migration);
  }
}

/** A copy that holds only what can be written as data. */
function writable(value: unknown, path: string[], migration: Migration): unknown {
  if (typeof value === 'string' && value.includes(UNKNOWN_TEXT)) {
    return lose(path, migration, 'it depends on a missing package');
  }
  if (typeof value === 'function') {
    const from = migration.origins.get(value)?.from;
    return lose(path, migration, from ? `it is code from "${from}"` : 'it is code');
  }
  if (value === null) return path.some((key) => NULLABLE.test(key)) ? null : undefined;
  if (value instanceof Commented) return new Commented(writable(value.entry, path, migration));
  if (value instanceof Code || value instanceof RegExp || value instanceof Date) return value;
  if (typeof value !== 'object') return value;
  if (!isPlain(value)) return lose(path, migration, 'it is not plain data');
  if (Array.isArray(value)) {
    const items = value.map((item, index) => writable(item, [...path, itemStep(item, index)], migration));
    return items.filter((item) => item !== undefined);
  }
  const entries = Object.entries(value).map(([key, item]) => [key, writable(item, [...path, key], migration)]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

interface Objection {
  path: Path;
  /** Absent for a key that the schema does not know. */
  reason?: string;
}

/** Of a union's branches, the one that was meant has the fewest objections to what is there, and none to the whole. */
function listObjections(issue: z.core.$ZodIssue, parent: Path): Objection[] {
  const path = [...parent, ...issue.path];
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => ({ path: [...path, key] }));
  if (issue.code !== 'invalid_union') return [{ path, reason: issue.message.replace('Invalid input: ', '') }];
  const [meant] = issue.errors
    .map((branch) => branch.flatMap((inner) => listObjections(inner, path)))
    .filter((branch) => branch.every((objection) => objection.path.length > path.length))
    .sort((a, b) => a.length - b.length);
  return meant ?? [{ path, reason: 'ssg does not accept this value' }];
}

function cut(config: Draft, { path, reason }: Objection, migration: Migration): void {
  const [parentPath, key] = [path.slice(0, -1), String(path.at(-1))];
  const value = valueAt(config, path);
  // What lacks a required key, or is of a type that ssg does not have, goes as a whole.
  if (value === undefined || (reason && /^(type|tagName)$/.test(key) && typeof path.at(-2) === 'number')) {
    const whole = value === undefined ? `it has no usable "${key}"` : `ssg has no ${key} "${value}" there`;
    cut(config, { path: parentPath, reason: whole }, migration);
    return;
  }
  const steps = path.map((step, depth) =>
    typeof step === 'number' ? itemStep(valueAt(config, path.slice(0, depth + 1)), step) : String(step),
  );
  if (reason) lose(steps, migration, reason);
  else leaveOut(steps.slice(0, -1), { [key]: value }, migration);

  const parent = valueAt(config, parentPath);
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete (parent as Draft)[key];
}

export function conform(draft: Draft, migration: Migration): Draft {
  const config = writable(draft, [], migration) as Draft;
  // One cut at a time, since a cut moves the items after it and can leave its parent incomplete.
  for (;;) {
    const [issue] = configSchema.safeParse(config).error?.issues ?? [];
    const [objection] = issue ? listObjections(issue, []) : [];
    if (!objection) break;
    cut(config, objection, migration);
  }
  const isWorthWriting = ([key, value]: [string, unknown]): boolean => key === 'staticDirectories' || !isEmpty(value);
  return Object.fromEntries(Object.entries(config).filter(isWorthWriting));
}
