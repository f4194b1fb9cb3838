/** What a compiled article depends on. */
import { makeKey } from '../cache/cache.ts';
import { listApiRoots } from '../config/api-roots.ts';
import type { Config } from '../config/types.ts';
import { MAY_NEED_PROVIDER } from '../markdown/blocks/names.ts';
import type { CompileJob } from '../markdown/compile.ts';
import { listAdmonitionKeywords } from '../markdown/plugins.ts';
import { MAY_INCLUDE } from '../markdown/source/lines.ts';
import type { Source } from '../markdown/source/source.ts';
import type { CompileSettings } from '../markdown/unit.ts';

/** Only a page that names such a file can read it, and then its result depends on where the page is. */
const MAY_READ_FILES = /\.(mdx?|markdown|json)["'`]|raw-loader|\?raw|require\((?!['"][^'"]*['"]\))/i;

export const mayReadFiles = ({ format, body }: Source): boolean =>
  (format === 'mdx' && (MAY_READ_FILES.test(body) || MAY_NEED_PROVIDER.test(body))) || MAY_INCLUDE.test(body);

export function selectSettings(config: Config): CompileSettings {
  const { limits, rootUrl: baseUrl, siteDir, markdown } = config;
  return {
    limits,
    baseUrl,
    siteDir,
    apiRoutes: listApiRoots(config.openapi).map(({ root }) => root),
    mermaid: markdown.mermaid,
    infima: Boolean(config.infima),
    admonitionKeywords: listAdmonitionKeywords(config),
    maintainCase: config.keptTheme?.maintainCase,
    format: markdown.format,
    magicComments: markdown.magicComments,
    defaultLanguage: markdown.defaultLanguage,
  };
}

/** `pluginRun` is set where the owner's plugins touch the article, and tells one run of them from another. */
export function makeArticleKey(settingsKey: string, request: CompileJob, pluginRun?: unknown[]): string {
  const { section, postTitle, summary, asModule, isForTitle, form = 'html', layers, ownBlocks } = request;
  const { file, format, frontMatter, body } = request.source;
  const location = (pluginRun || mayReadFiles(request.source)) && [file, layers];
  const touchedBy = pluginRun && [pluginRun, section, isForTitle];
  const inputs = [format, frontMatter, postTitle, summary, asModule, form, ownBlocks, location, touchedBy];
  return makeKey(settingsKey, JSON.stringify(inputs), body);
}
