/** `i18n`, for our config and for plugins. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { i18nSchema } from '../../../ssg/src/config/locale-schema.ts';
import { describeI18n, listLocales } from '../../../ssg/src/config/locales.ts';
import { asDraft, asList, type Conversion, type Draft } from './conversion.ts';

/** Docusaurus reads `i18n/en` without being told, and lets settings stand for locales that are switched off. */
export function convertLocales({ i18n, customFields }: Draft, { dir }: Conversion): Draft | undefined {
  const { defaultLocale = 'en', locales = [defaultLocale], localeConfigs, ...rest } = asDraft(i18n);
  const used = Object.entries(asDraft(localeConfigs)).filter(([name]) => asList(locales).includes(name));
  const isPlainEnglish = String([defaultLocale, locales]) === 'en,en' && used.length === 0;
  if (isPlainEnglish && !existsSync(join(dir, String(rest.path ?? 'i18n'), 'en'))) return undefined;
  return {
    defaultLocale,
    locales,
    ...rest,
    localeConfigs: used.length > 0 ? Object.fromEntries(used) : undefined,
    outdatedNotice: asDraft(asDraft(customFields).ssg).outdatedNotice,
  };
}

/** The part of the plugins' context that differs by locale. `siteConfig` has its defaults. */
export function describeLocale(siteConfig: Draft, name: string, conversion: Conversion): Draft {
  const written = convertLocales(siteConfig, conversion);
  // What is wrong with it is reported when the config is converted.
  const i18n =
    written && (i18nSchema.safeParse(written).data ?? i18nSchema.safeParse({ ...written, localeConfigs: {} }).data);
  const site = { url: String(siteConfig.url), baseUrl: String(siteConfig.baseUrl), lang: name };
  const { value: locales } = listLocales(i18n, { ...site, siteDir: conversion.dir, file: conversion.file });
  const { url, baseUrl, dir } = locales.find((locale) => locale.name === name) ?? {};
  return {
    siteConfig: Object.assign(siteConfig, { url, baseUrl }),
    baseUrl,
    localizationDir: dir,
    i18n: describeI18n(locales, name, i18n?.path),
  };
}
