import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import picomatch from 'picomatch';
import { postcssCandidates } from '../../config/find.ts';
import type { PostcssPlugin } from '../../config/style-schema.ts';
import type { Config } from '../../config/types.ts';
import { error, errorMessage, fail, guardCall, summarizeError } from '../../diagnostic.ts';
import { importDefault } from '../../input/module.ts';
import { findPlace } from '../../input/text.ts';
import type { Stylesheet } from './sass.ts';
import { requireFromSite } from './site-package.ts';
import { lowerTailwind3Reset, lowerTailwind4Reset } from './tailwind.ts';

export type PostcssConfig = Pick<Config, 'siteDir'> &
  Partial<Pick<Config, 'file' | 'postcssConfig' | 'postcssPlugins'>>;

interface Message {
  type: string;
  file?: string;
  dir?: string;
  glob?: string;
}

/** What we use of the site's `postcss`. */
type Postcss = (plugins: unknown[]) => {
  process(css: string, options: object): PromiseLike<{ css: string; messages: Message[] }>;
};

export type RunPostcss = (css: string, file: string) => Promise<Stylesheet>;

/** A config lists its plugins, or maps their names to options. `false` switches one off in both. */
async function readPlugins(file: string, inputs: string[]): Promise<PostcssPlugin[]> {
  const { plugins = [] } = ((await importDefault(file, inputs)) ?? {}) as { plugins?: object };
  return Array.isArray(plugins) ? plugins.filter(Boolean) : Object.entries(plugins).filter(([, options]) => options);
}

function createPlugin(entry: PostcssPlugin, siteDir: string, file: string | undefined): unknown {
  const [named, options] = Array.isArray(entry) ? entry : [entry];
  const loaded = typeof named === 'string' ? requireFromSite(siteDir, [named], findPlace(file, named)) : named;
  const plugin = loaded.default ?? loaded;
  return typeof options === 'object' && typeof plugin === 'function' ? plugin(options) : plugin;
}

/** The files that a glob matches, and their folders, which change when a file is added. */
function listMatches(dir: string, glob: string, below = ''): string[] {
  const matches = picomatch(glob);
  const entries = existsSync(dir) ? readdirSync(join(dir, below), { withFileTypes: true }) : [];
  const found = entries.flatMap((entry) => {
    const path = below + entry.name;
    if (!entry.isDirectory()) return matches(path) ? join(dir, path) : [];
    return glob.includes('/') && !/^(\.|node_modules$)/.test(entry.name) ? listMatches(dir, glob, `${path}/`) : [];
  });
  return [join(dir, below), ...found];
}

/** The files that a plugin says it has read, as Tailwind does of those that it scans for classes. */
function listInputs({ type, file, dir, glob = '**/*' }: Message): string[] {
  if (type === 'dependency' && file) return [file];
  return type === 'dir-dependency' && dir ? listMatches(dir, glob) : [];
}

/**
 * Undefined for a site without plugins. `inputs` gets the files that could change that. A kept theme brings its own
 * PostCSS, and Tailwind's reset then stays as it is, since it is lowered only for the sake of our theme.
 */
export async function loadPostcss(
  config: PostcssConfig,
  inputs: Set<string>,
  loadKept?: () => Postcss,
): Promise<RunPostcss | undefined> {
  const { siteDir, postcssPlugins = [] } = config;
  const candidates = config.postcssConfig ? postcssCandidates(siteDir) : [];
  const configFile = candidates.find((file) => existsSync(file));
  const configInputs: string[] = [];
  const inFile = configFile ? await readPlugins(configFile, configInputs) : [];
  for (const file of [...candidates, ...configInputs]) inputs.add(file);
  if (inFile.length + postcssPlugins.length === 0) return undefined;

  const place = configFile ? { file: configFile, line: 1 } : findPlace(config.file, 'postcssPlugins');
  const start = (): ReturnType<Postcss> =>
    (loadKept?.() ?? requireFromSite<Postcss>(siteDir, ['postcss'], place))([
      ...inFile.map((entry) => createPlugin(entry, siteDir, configFile)),
      ...postcssPlugins.map((entry) => createPlugin(entry, siteDir, config.file)),
      ...(loadKept ? [] : [lowerTailwind3Reset]),
    ]);
  const processor = guardCall(start, (thrown) =>
    error(place, `A PostCSS plugin could not start: ${summarizeError(thrown)}`),
  );

  return async (text, file) => {
    try {
      const { css, messages } = await processor.process(text, { from: file, map: false });
      return { css: loadKept ? css : lowerTailwind4Reset(css), inputs: messages.flatMap(listInputs) };
    } catch (thrown) {
      const { reason = errorMessage(thrown), file: at = file, line } = thrown as Record<string, never>;
      // After Sass, the lines are no longer the file's.
      fail({ file: at, line: at.endsWith('.css') ? line : undefined }, `PostCSS: ${reason}`);
    }
  };
}
