/**
 * Moves each Docusaurus option to its place in an ssg config. Whatever is not named here is passed on or given to
 * `leaveOut`, so that no option can be lost silently.
 */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { convertBrand } from './brand.ts';
import { leaveOut } from './conform.ts';
import { convertDocs, convertSingle, findSiteFiles, toSitePath } from './content.ts';
import { asDraft, asList, type Conversion, type Draft, report } from './conversion.ts';
import { convertLanguage } from './language.ts';
import type { SortedPlugins } from './plugins.ts';
import { findModule } from './resolve.ts';
import { convertHeadTags, convertNavbar } from './theme.ts';

const SEVERITY_KEYS = ['onBrokenLinks', 'onBrokenAnchors', 'onBrokenMarkdownLinks', 'onDuplicateRoutes'];

const without = (draft: Draft, key: string): Draft => ({ ...draft, [key]: undefined });

function convertMarkdown(markdown: Draft, magicComments: unknown, conversion: Conversion): Draft {
  const lacksMermaid = markdown.mermaid && !findModule('mermaid', conversion.file);
  if (lacksMermaid) {
    report(conversion, 'markdown.mermaid', ['mermaid'], 'Diagrams show as code without the "mermaid" package.', {
      rank: 'content',
      hint: 'Run "npm install mermaid".',
    });
  }
  leaveOut(['markdown', 'hooks'], without(asDraft(markdown.hooks), 'onBrokenMarkdownLinks'), conversion);
  // An owner's own words for highlighting a line should get the theme's class for it.
  const comments = asList(magicComments)
    .map(asDraft)
    .map((kind) =>
      kind.className === 'theme-code-block-highlighted-line' ? { ...kind, className: 'ssg-marked' } : kind,
    );
  return {
    ...without(markdown, 'hooks'),
    format: markdown.format ?? 'mdx',
    mermaid: lacksMermaid ? undefined : markdown.mermaid,
    magicComments: comments.length > 0 ? comments : undefined,
  };
}

export function convert(site: Draft, { builtIn, rest }: SortedPlugins, locale: string, conversion: Conversion): Draft {
  const { presets, plugins, themes, themeConfig, i18n, scripts, stylesheets, ...top } = site;
  const { navbar, prism, metadata, image, colorMode, announcementBar, tableOfContents, footer, ...look } =
    asDraft(themeConfig);
  const { magicComments, theme: lightTheme, darkTheme, ...prismRest } = asDraft(prism);
  const { docs, blog, pages, theme, redirects } = builtIn;
  const markdown = asDraft(top.markdown);
  const { dir } = conversion;

  const config: Draft = {
    ...top,
    ...convertLanguage(asDraft(i18n), locale, conversion),
    image,
    // Docusaurus passes over a static folder that is not there.
    staticDirectories:
      top.staticDirectories &&
      asList(top.staticDirectories)
        .filter((path) => existsSync(resolve(dir, String(path))))
        .map((path) => toSitePath(path, conversion)),
    onBrokenMarkdownLinks: asDraft(markdown.hooks).onBrokenMarkdownLinks ?? top.onBrokenMarkdownLinks,
    markdown: convertMarkdown(markdown, magicComments, conversion),
    docs: convertDocs(docs, conversion),
    blog: convertSingle('blog', blog, conversion),
    pages: convertSingle('pages', pages, conversion),
    customCss: findSiteFiles(
      'customCss',
      theme.flatMap(({ customCss }) => asList(customCss)),
      conversion,
    ),
    clientModules: findSiteFiles('clientModules', top.clientModules, conversion).map((path) => `./${path}`),
    themeDirectory: existsSync(join(dir, 'src/theme')) ? 'src/theme' : undefined,
    colorMode,
    announcementBar,
    tableOfContents,
    navbar: convertNavbar(asDraft(navbar)),
    footer,
    ...convertBrand(asDraft(top.future), asDraft(prism), asDraft(look.docs), conversion),
    headTags: [...asList(top.headTags), ...convertHeadTags(metadata, stylesheets, scripts)],
    redirects: redirects.flatMap((options) => asList(options.redirects)),
    accept: asDraft(asDraft(top.customFields).ssg).accept,
  };
  for (const key of SEVERITY_KEYS) if (config[key] === 'log') config[key] = 'warn';

  leaveOut(['themeConfig'], without(look, 'docs'), conversion);
  leaveOut(['themeConfig', 'docs'], without(asDraft(look.docs), 'sidebar'), conversion);
  leaveOut(['themeConfig', 'prism'], prismRest, conversion);
  leaveOut(['presets'], rest, conversion);
  for (const options of theme) leaveOut(['theme'], without(options, 'customCss'), conversion);
  for (const options of redirects) leaveOut(['client-redirects'], without(options, 'redirects'), conversion);
  return config;
}
