/** What to tell an owner about the options and plugins that ssg does not have. */

/** These set up Docusaurus's own machinery, or ask for what ssg always does. */
export const UNNEEDED_OPTION =
  /^(future|webpack|debug|svgr|ssrTemplate|baseUrlIssueBanner|additionalLanguages|mdx1Compat|dropdownActiveClassDisabled|organizationName|projectName|deploymentBranch|githubHost|githubPort)$/;

export const UNNEEDED_PLUGIN = /^(mermaid|debug|svgr|sitemap|css-cascade-layers|rsdoctor)$/;

type Advice = [name: RegExp, hint: string][];

const ANALYTICS = 'Put the snippet that the service gives you into "headTags".';
const SEARCH = 'ssg has its own search, which needs no service or setup.';
export const SASS = 'Compile the styles to CSS before the build, and list the result in "customCss".';
export const TRANSLATIONS = 'ssg has no translations. Build each language as its own site, with its own "baseUrl".';

const OPTIONS: Advice = [
  [/^(algolia|typesense|docsearch)$/, SEARCH],
  [/^(gtag|googleAnalytics|googleTagManager)$/, ANALYTICS],
  [/^(i18n|localeDropdown|editLocalizedFiles)$/, TRANSLATIONS],
  [/^(theme|darkTheme|style)$/, 'Colours come from the theme. Change them in a file in "customCss".'],
  [
    /^(createRedirects|fromExtensions|toExtensions)$/,
    'List the old addresses in "redirects", or in your host\'s rules.',
  ],
  [/^sidebarItemsGenerator$/, 'Order the items with "sidebar_position", or list them in the sidebars file.'],
  [/^clientModules$/, 'Put styles in "customCss". Put scripts in static/ and load them from "headTags".'],
  [/^editUrl$/, 'Set it to the URL of the site folder, or put "custom_edit_url" in the front matter of pages.'],
  [/^(preprocessor|parseFrontMatter|recmaPlugins|admonitions)$/, 'A remark plugin can do the same.'],
  [/^dropdownItems(Before|After)$/, 'Put these links in a navbar dropdown of their own.'],
  [/^activeBaseRegex$/, 'Use "activeBasePath".'],
  [/^sitemap$/, 'ssg writes a sitemap of all listed pages whenever "url" is set, and it has no options.'],
  [/^titleDelimiter$/, 'Page titles use the usual separator.'],
  [/^showLastUpdateAuthor$/, 'Only the date can be shown, with "showLastUpdateTime".'],
  [/^xslt$/, 'The feeds work in feed readers as before, but have no stylesheet for browsers.'],
  [/^on(Inline|Untruncated)/, 'ssg does not make this check. The pages are not affected.'],
  [/BasePath$/, 'These pages get their usual routes. Add "redirects" from the old ones.'],
  [/Component$/, 'ssg uses its own. "components" in the config replaces the parts that can be replaced.'],
];

const PLUGINS: Advice = [
  [/search|lunr|algolia/, SEARCH],
  [/analytics|gtag|tag-manager|plausible|umami|posthog|matomo|fathom/, ANALYTICS],
  [/openapi|redoc|scalar/, 'ssg has an API reference built in: set "openapi" to { path: \'your-description.yaml\' }.'],
  [/llms/, 'ssg writes llms.txt and a Markdown copy of each doc by itself.'],
  [/sass|less|tailwind|postcss/, SASS],
  [/ideal-image/, 'Replace <Image> with Markdown images.'],
  [/live-codeblock/, 'Live code blocks show as plain code. Write a component for those that must run.'],
  [/pwa/, 'ssg writes no service worker. Link a manifest from "headTags", and retire the old worker.'],
  [/remote-content|typedoc/, 'Produce these pages with a script that runs before the build.'],
];

const find = (advice: Advice, name: string): string | undefined => advice.find(([pattern]) => pattern.test(name))?.[1];

export const optionAdvice = (key: string): string | undefined => find(OPTIONS, key);

export const pluginAdvice = (name: string): string =>
  find(PLUGINS, name) ??
  'ssg runs no Docusaurus plugins. Use "headTags", a remark or rehype plugin, or a script before or after the build.';
