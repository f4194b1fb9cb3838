/** From an entry in `plugins` to the object that holds its hooks. */

import { mkdirSync, rmSync, symlinkSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { asRecord, type Conversion, type Unchecked } from '../config/conversion.ts';
import { describeLocale } from '../config/locales.ts';
import type { ListedPlugin } from '../config/plugins.ts';

/** What plugins are told about the site. */
export function createContext(siteConfig: Unchecked, locale: string, conversion: Conversion): Unchecked {
  const { dir, file } = conversion;
  return {
    siteDir: dir,
    siteConfigPath: file,
    // A wrapper is started before the output's folder is known. `withOutDirAt` makes this path lead there.
    outDir: join(dir, `node_modules/.cache/ssg-plugins/output-${process.pid}`),
    generatedFilesDir: join(dir, 'node_modules/.cache/ssg-plugins'),
    ...describeLocale(siteConfig, locale, conversion),
  };
}

/** Makes `alias` a link to the output's folder while `run` lasts. */
export async function withOutDirAt<Result>(alias: string, outDir: string, run: () => Result): Promise<Awaited<Result>> {
  rmSync(alias, { recursive: true, force: true });
  mkdirSync(dirname(alias), { recursive: true });
  symlinkSync(outDir, alias, 'junction');
  try {
    return await run();
  } finally {
    unlinkSync(alias);
  }
}

export const loadFactory = ({ code }: ListedPlugin, { loader, file }: Conversion): unknown =>
  typeof code === 'string' ? loader.load(code, file) : code;

/** The folder that the paths which a plugin gives start from. */
export const findFolder = ({ code }: ListedPlugin, { dir }: Conversion): string =>
  typeof code === 'string' ? dirname(code) : dir;

function validate(schema: unknown, value: unknown): unknown {
  const check = Object(schema).validate?.(value, { allowUnknown: true, convert: false });
  if (check?.error instanceof Error) throw check.error;
  // A schema that is a stand-in gives a stand-in.
  return typeof check?.value === 'object' ? check.value : value;
}

/** Calls a plugin's function and gives its hooks, or nothing for a plugin that switches itself off. */
export async function startPlugin(
  entry: ListedPlugin,
  context: Unchecked,
  conversion: Conversion,
): Promise<Unchecked | undefined> {
  const factory = loadFactory(entry, conversion);
  if (typeof factory !== 'function') throw new Error('its module exports no function');
  const { validateOptions, validateThemeConfig } = Object(factory);
  const siteConfig = asRecord(context.siteConfig);
  const themeConfig = asRecord(siteConfig.themeConfig);
  Object.assign(themeConfig, validateThemeConfig?.({ validate, themeConfig }));
  const options = { id: 'default', ...(validateOptions?.({ validate, options: entry.options }) ?? entry.options) };
  // An older plugin is a class.
  const isClass = /^class\b/.test(Function.prototype.toString.call(factory));
  const hooks = await (isClass ? Reflect.construct(factory, [context, options]) : factory(context, options));
  // Docusaurus's hooks find these on `this`.
  return hooks ? Object.assign(hooks, { options, path: findFolder(entry, conversion) }) : undefined;
}
