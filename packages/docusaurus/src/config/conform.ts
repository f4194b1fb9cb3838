/** Cuts a draft down to what the schema accepts, and reports each cut. */
import set from 'lodash-es/set.js';
import type * as z from 'zod';
import { configSchema } from '../../../ssg/src/config/schema.ts';
import { isObject, valueAt } from '../../../ssg/src/input/values.ts';
import { adviseOnOption, UNNEEDED_OPTION } from './advice.ts';
import { asRecord, type Conversion, isPlain, report, type Unchecked } from './conversion.ts';
import { UNKNOWN_TEXT } from './stand-in.ts';

type Path = PropertyKey[];

/** The options for which `null` is a value. Elsewhere it stands for an option that is not set. */
const NULLABLE = /^(feedOptions|archiveBasePath|sidebarPath|changefreq|priority|lastmod)$/;

/** What is under these keys is the owner's own, and is passed on as it is. */
const OPAQUE = /^(customFields|props|postcssPlugins|\w*(remark|rehype)Plugins)$/i;

export const isEmpty = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  ((isPlain(value) || Array.isArray(value)) && Object.keys(value).length === 0);

/** An owner knows an item of a list by its name better than by its number. */
function itemStep(item: unknown, index: number): string {
  const { id, label, title, tagName } = asRecord(item);
  return `[${[id, label, title, tagName].find((name) => typeof name === 'string') ?? index}]`;
}

function lose(steps: string[], conversion: Conversion, reason = 'ssg has no such option'): void {
  const needles = steps.filter((step) => !/^\[\d+\]$/.test(step)).map((step) => step.replace(/^\[(.*)\]$/s, '$1'));
  const name = steps.join('.').replaceAll('.[', '[');
  report(conversion, name, needles, `"${name}" is left out: ${reason}.`, adviseOnOption(steps.at(-1) ?? ''));
}

/** Reports options that ssg does not have. */
export function leaveOut(path: string[], options: Unchecked, conversion: Conversion): void {
  for (const [key, value] of Object.entries(options)) {
    if (isEmpty(value)) continue;
    // A check that only warns is not missed.
    if (UNNEEDED_OPTION.test(key) || (/^on(Inline|Untruncated)/.test(key) && value !== 'throw'))
      conversion.unneeded.add(key);
    // These only group settings, which are what the owner knows by name.
    else if (/^(docs|blog|sidebar)$/.test(key) && isObject(value)) leaveOut([...path, key], value, conversion);
    else lose([...path, key], conversion);
  }
}

/** A copy to cut, without what came from a stand-in. */
function copyKnown(value: unknown, path: string[], conversion: Conversion): unknown {
  if (OPAQUE.test(path.at(-1) ?? '')) return value ?? undefined;
  const origin = conversion.loader.origins.get(value as object);
  if (origin?.isStandIn) return lose(path, conversion, `it comes from "${origin.from}", which is missing`);
  if (typeof value === 'string' && value.includes(UNKNOWN_TEXT)) {
    return lose(path, conversion, 'it depends on a missing package');
  }
  if (value === null) return path.some((key) => NULLABLE.test(key)) ? null : undefined;
  if (Array.isArray(value)) {
    const items = value.map((item, index) => copyKnown(item, [...path, itemStep(item, index)], conversion));
    return items.filter((item) => item !== undefined);
  }
  if (!isPlain(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, copyKnown(item, [...path, key], conversion)]);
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

function cut(config: Unchecked, { path, reason }: Objection, conversion: Conversion): void {
  const [parentPath, key] = [path.slice(0, -1), String(path.at(-1))];
  const value = valueAt(config, path);
  // What lacks a required key, or is of a type that ssg does not have, goes as a whole.
  if (value === undefined || (reason && /^(type|tagName)$/.test(key) && typeof path.at(-2) === 'number')) {
    const whole = value === undefined ? `it has no usable "${key}"` : `ssg has no ${key} "${value}" there`;
    cut(config, { path: parentPath, reason: whole }, conversion);
    return;
  }
  const steps = path.map((step, depth) =>
    typeof step === 'number' ? itemStep(valueAt(config, path.slice(0, depth + 1)), step) : String(step),
  );
  if (reason) lose(steps, conversion, reason);
  else leaveOut(steps.slice(0, -1), { [key]: value }, conversion);

  const parent = valueAt(config, parentPath);
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete (parent as Unchecked)[key];
}

/** Docusaurus reads `'true'` and `'10'` as the boolean and the number that it needs, as in a value from the environment. */
function readAsMeant(value: unknown): boolean | number | undefined {
  const text = typeof value === 'string' ? value.trim().toLowerCase() : '';
  if (/^(true|false)$/.test(text)) return text === 'true';
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

export function conform(draft: Unchecked, conversion: Conversion): Unchecked {
  const config = copyKnown(draft, [], conversion) as Unchecked;
  // One cut at a time, since a cut moves the items after it and can leave its parent incomplete.
  for (;;) {
    const [issue] = configSchema.safeParse(config).error?.issues ?? [];
    const [objection] = issue ? listObjections(issue, []) : [];
    if (!objection) break;
    const meant = objection.reason ? readAsMeant(valueAt(config, objection.path)) : undefined;
    if (meant === undefined) cut(config, objection, conversion);
    else set(config, objection.path, meant);
  }
  return config;
}
