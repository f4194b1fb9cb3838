/**
 * Moves each Docusaurus option to its place in an ssg config. Whatever is not named here is passed on or given to
 * `leaveOut`, so that no option can be lost silently.
 */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { SASS, TRANSLATIONS } from './advice.ts';
import { leaveOut } from './conform.ts';
import { convertDocs, convertSingle, existingPaths } from './content.ts';
import { asDraft, asList, type Draft, type Migration, note, report } from './migration.ts';
import { sortPlugins } from './plugins.ts';
import { convertHeadTags, convertNavbar } from './theme.ts';

const SEVERITY_KEYS = ['onBrokenLinks', 'onBrokenAnchors', 'onBrokenMarkdownLinks', 'onDuplicateRoutes'];

const without = (draft: Draft, key: string): Draft => ({ ...draft, [key]: undefined });

/** Gives `lang`, unless it is the default. */
function convertLanguages(i18n: Draft, migration: Migration): string | undefined {
  const main = String(i18n.defaultLocale || 'en');
  const others = asList(i18n.locales).filter((locale) => locale !== main);
  if (others.length > 0) {
    report(migration, ['i18n'], `The locales ${others.join(', ')} in "i18n" did not carry over.`, TRANSLATIONS);
  } else if (Object.keys(i18n).length > 0) {
    migration.unneeded.add('i18n');
  }
  if (!/^en\b/.test(main)) {
    report(migration, ['i18n'], `The interface is in English, not "${main}".`, 'Translate it with "strings".');
  }
  return main === 'en' ? undefined : main;
}

function convertMarkdown(markdown: Draft, magicComments: unknown, migration: Migration): Draft {
  const folders = createRequire(migration.file).resolve.paths('mermaid') ?? [];
  if (markdown.mermaid && !folders.some((folder) => existsSync(join(folder, 'mermaid')))) {
    report(migration, ['mermaid'], 'Diagrams need the "mermaid" package.', 'Run "npm install mermaid".');
  }
  leaveOut(['markdown', 'hooks'], without(asDraft(markdown.hooks), 'onBrokenMarkdownLinks'), migration);
  // An owner's own words for highlighting a line should get the theme's class for it.
  const comments = asList(magicComments)
    .map(asDraft)
    .map((kind) =>
      kind.className === 'theme-code-block-highlighted-line' ? { ...kind, className: 'ssg-marked' } : kind,
    );
  const format = markdown.format ?? 'mdx';
  return { ...without(markdown, 'hooks'), format, magicComments: comments.length > 0 ? comments : undefined };
}

function convertCss(themes: Draft[], migration: Migration): unknown[] {
  const listed = themes.flatMap(({ customCss }) => asList(customCss));
  return existingPaths('customCss', listed, migration).filter((path) => {
    const isCss = !/\.(s[ac]ss|less)$/.test(String(path));
    if (!isCss) report(migration, ['customCss'], `"${path}" in "customCss" did not carry over.`, SASS);
    return isCss;
  });
}

export async function convert(site: Draft, migration: Migration): Promise<Draft> {
  const { presets, plugins, themes, themeConfig, i18n, trailingSlash, scripts, stylesheets, ...top } = site;
  const { navbar, prism, metadata, image, colorMode, announcementBar, tableOfContents, footer, ...look } =
    asDraft(themeConfig);
  const { magicComments, ...prismRest } = asDraft(prism);
  const { docs, blog, pages, theme, redirects, rest } = sortPlugins(
    presets,
    [plugins, themes].flatMap(asList),
    migration,
  );
  const markdown = asDraft(top.markdown);

  if (trailingSlash !== true) {
    note(migration, ['trailingSlash'], 'Every address now ends in a slash. Static hosts redirect the ones without.');
  }

  const config: Draft = {
    ...top,
    lang: convertLanguages(asDraft(i18n), migration),
    image,
    staticDirectories: top.staticDirectories && existingPaths('staticDirectories', top.staticDirectories, migration),
    onBrokenMarkdownLinks: asDraft(markdown.hooks).onBrokenMarkdownLinks ?? top.onBrokenMarkdownLinks,
    markdown: convertMarkdown(markdown, magicComments, migration),
    docs: await convertDocs(docs, migration),
    blog: await convertSingle('blog', blog, migration),
    pages: await convertSingle('pages', pages, migration),
    customCss: convertCss(theme, migration),
    colorMode,
    announcementBar,
    tableOfContents,
    navbar: convertNavbar(navbar, migration),
    footer,
    headTags: [...asList(top.headTags), ...convertHeadTags(metadata, stylesheets, scripts)],
    redirects: redirects.flatMap((options) => asList(options.redirects)),
  };
  for (const key of SEVERITY_KEYS) if (config[key] === 'log') config[key] = 'warn';

  leaveOut(['themeConfig'], look, migration);
  leaveOut(['themeConfig', 'prism'], prismRest, migration);
  leaveOut(['presets'], rest, migration);
  for (const options of theme) leaveOut(['theme'], without(options, 'customCss'), migration);
  for (const options of redirects) leaveOut(['client-redirects'], without(options, 'redirects'), migration);
  return config;
}
