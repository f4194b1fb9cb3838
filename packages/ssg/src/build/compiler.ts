import type { Site } from '../../../shared/src/page.ts';
import type { Config } from '../config/load.ts';
import { hasErrors } from '../diagnostic.ts';
import { digest, digestFile } from '../hash.ts';
import { type Article, emptyArticle } from '../markdown/article.ts';
import type { Job } from '../markdown/compile.ts';
import { pluginsBySection } from '../markdown/plugins.ts';
import type { Cache } from './cache.ts';
import { createPool } from './pool.ts';

export interface Compiler {
  compile(job: Job): Promise<Article>;
  close(): void;
}

/** Only a page that names such a file can read it, and then its result depends on where the page is. */
const MAY_READ_FILES = /\.(mdx?|markdown|json)["'`]|raw-loader|\?raw|require\((?!['"][^'"]*['"]\))/i;

export const isFresh = ({ dependencies }: Article): boolean =>
  Object.entries(dependencies).every(([file, hash]) => digestFile(file) === hash);

/** Compiles each distinct source once: from memory, else from the cache, else in a thread. */
export function createCompiler(config: Config, site: Site, themeCode: Promise<string>, cache: Cache): Compiler {
  const { limits, baseUrl, siteDir, markdown } = config;
  const settings = {
    limits,
    baseUrl,
    siteDir,
    mermaid: markdown.mermaid,
    format: markdown.format,
    magicComments: markdown.magicComments,
  };
  const plugins = pluginsBySection(config);
  const configRequest = plugins.size > 0 ? { dir: config.dir, config: config.file } : undefined;
  const setup = themeCode.then((code) => ({ settings, site, themeCode: code, configRequest }));
  const pool = createPool(setup, limits);
  const settingsKey = setup.then((known) => digest(JSON.stringify(known), 32));
  settingsKey.catch(() => {});
  const inProgress = new Map<string, Promise<Article>>();

  async function produce(key: string, job: Job): Promise<Article> {
    // A plugin can read anything, so nothing that it touched is kept.
    const mayCache = !plugins.has(job.section);
    const stored = mayCache ? cache.read(key) : undefined;
    const cached: Article | undefined = stored && JSON.parse(stored);
    if (cached && isFresh(cached)) return cached;

    const outcome = await pool.run(job);
    if (typeof outcome !== 'string') return { ...emptyArticle, diagnostics: outcome };
    const article: Article = JSON.parse(outcome);
    if (mayCache && !hasErrors(article.diagnostics)) cache.write(key, outcome);
    return article;
  }

  return {
    async compile(job) {
      const { file, format, frontMatter, body } = job.source;
      const hasPlugins = plugins.has(job.section);
      const location = hasPlugins || (format === 'mdx' && MAY_READ_FILES.test(body)) ? [file, job.section] : [];
      const key = digest(
        JSON.stringify([await settingsKey, location, format, frontMatter, job.postTitle, job.asModule]) + body,
        32,
      );
      const article = inProgress.get(key) ?? produce(key, job).finally(() => inProgress.delete(key));
      inProgress.set(key, article);
      return article;
    },
    close: pool.close,
  };
}
