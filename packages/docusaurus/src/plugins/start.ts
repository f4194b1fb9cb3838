/** From an entry in `plugins` to the object that holds its hooks. */

import { dirname, join } from 'node:path';
import {
  type Diagnostic,
  error,
  errorMessage,
  notHonoured,
  type Rank,
  SiteError,
} from '../../../ssg/src/diagnostic.ts';
import { findPlace } from '../../../ssg/src/input/text.ts';
import { asDraft, type Conversion, type Draft } from '../config/conversion.ts';
import { describeLocale } from '../config/locales.ts';
import type { Entry } from '../config/plugins.ts';
import { namePackage } from '../config/resolve.ts';

/** What plugins are told about the site. */
export function createContext(siteConfig: Draft, locale: string, conversion: Conversion): Draft {
  const { dir, file } = conversion;
  return {
    siteDir: dir,
    siteConfigPath: file,
    outDir: join(dir, 'build'),
    generatedFilesDir: join(dir, 'node_modules/.cache/ssg-plugins'),
    ...describeLocale(siteConfig, locale, conversion),
  };
}

export const loadFactory = ({ code }: Entry, { loader, file }: Conversion): unknown =>
  typeof code === 'string' ? loader.load(code, file) : code;

/** The folder that the paths which a plugin gives start from. */
export const findFolder = ({ code }: Entry, { dir }: Conversion): string =>
  typeof code === 'string' ? dirname(code) : dir;

function validate(schema: unknown, value: unknown): unknown {
  const check = Object(schema).validate?.(value, { allowUnknown: true, convert: false });
  if (check?.error instanceof Error) throw check.error;
  // A schema that is a stand-in gives a stand-in.
  return typeof check?.value === 'object' ? check.value : value;
}

/** Gives nothing for a plugin that switches itself off. */
export async function startPlugin(entry: Entry, context: Draft, conversion: Conversion): Promise<Draft | undefined> {
  const factory = loadFactory(entry, conversion);
  if (typeof factory !== 'function') throw new Error('its module exports no function');
  const { validateOptions, validateThemeConfig } = Object(factory);
  const siteConfig = asDraft(context.siteConfig);
  const themeConfig = asDraft(siteConfig.themeConfig);
  Object.assign(themeConfig, validateThemeConfig?.({ validate, themeConfig }));
  const options = { id: 'default', ...(validateOptions?.({ validate, options: entry.options }) ?? entry.options) };
  // An older plugin is a class.
  const isClass = /^class\b/.test(Function.prototype.toString.call(factory));
  return (await (isClass ? Reflect.construct(factory, [context, options]) : factory(context, options))) ?? undefined;
}

export const describeLoss = (
  entry: Entry,
  { file }: Conversion,
  rank: Rank,
  part: string,
  message: string,
  hint: string,
): Diagnostic =>
  notHonoured(
    rank,
    `plugin:${entry.name}:${part}`,
    findPlace(file, entry.name.replace(/^\.\//, '')),
    `The plugin "${entry.name}" ${message}`,
    hint,
  );

/**
 * Runs a step of a plugin, and gives what went wrong. A fault in the site's own code is an error. A package, or code
 * that calls on what ssg does not have, is only reported: the owner cannot mend it, and the rest of the site is whole.
 */
export async function guard(
  entry: Entry,
  step: string,
  conversion: Conversion,
  run: () => unknown,
): Promise<Diagnostic[]> {
  const { loader } = conversion;
  const before = loader.uses.length;
  let failure: { thrown: unknown } | undefined;
  try {
    await run();
  } catch (thrown) {
    failure = { thrown };
  }
  const lacking = [...new Set(loader.uses.slice(before))].map((from) => `"${from}"`).join(', ');
  const hint = lacking ? 'Install what is missing. No @docusaurus package is run.' : 'Check that you can do without.';
  if (!failure) {
    return lacking
      ? [
          describeLoss(
            entry,
            conversion,
            'content',
            step,
            `calls on ${lacking} in "${step}", and gets no result.`,
            hint,
          ),
        ]
      : [];
  }
  const { thrown } = failure;
  const message = `failed in "${step}"${lacking && `, where it calls on ${lacking}`}: ${errorMessage(thrown).split('\n')[0]}`;
  const isPackage = typeof entry.code === 'string' && namePackage(entry.code);
  if (lacking || isPackage) return [describeLoss(entry, conversion, 'content', step, message, hint)];
  if (thrown instanceof SiteError) return thrown.diagnostics;
  return [
    error(loader.locate(thrown) ?? findPlace(conversion.file, entry.name), `The plugin "${entry.name}" ${message}`),
  ];
}
