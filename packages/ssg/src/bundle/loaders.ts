/** Imports of things that are not code. Each gives the same value on the server and in the browser. */
import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import type { Config } from '../config/load.ts';
import { readText } from '../config/text.ts';
import { decodeUrl, hrefOf, isExternal, splitUrl } from '../config/url.ts';
import { assetPath, type OutputFiles } from './assets.ts';

const ASSET =
  /\.(png|jpe?g|gif|webp|avif|ico|bmp|pdf|zip|csv|txt|docx?|xlsx?|mp[34]|webm|mov|wav|ogg|m4a|woff2?|ttf|otf|eot|PNG|JPE?G)$/;
const WEBPACK_LOADER = /^!*(raw|file|url)-loader!|\?(raw|url)$/;

/** As in Docusaurus, an SVG is a component. It also turns into its URL where a string is wanted. */
function svgModule(svg: string, href: string): string {
  const [, attributes = '', content = ''] = /<svg\b([^>]*)>([\s\S]*)<\/svg>/.exec(svg) ?? [];
  const pairs = [...attributes.matchAll(/([\w:-]+)\s*=\s*(["'])(.*?)\2/gs)].filter(([, name]) => name !== 'style');
  const reactName = (name = ''): string =>
    name === 'class'
      ? 'className'
      : name.replace(/(?<!^data|^aria)[:-](\w)/g, (_, letter: string) => letter.toUpperCase());
  const props = {
    ...Object.fromEntries(pairs.map(([, name, , value]) => [reactName(name), value])),
    dangerouslySetInnerHTML: { __html: content },
  };
  return `import { createElement, memo } from 'react';
    const Svg = memo(({ title, ...props }) => createElement('svg', { ...${JSON.stringify(props)}, 'aria-label': title, ...props }));
    export default Object.assign(Svg, { toString: () => ${JSON.stringify(href)} });`;
}

export function loaders(
  { baseUrl, staticDirectories }: Pick<Config, 'baseUrl' | 'staticDirectories'>,
  files: OutputFiles,
  inputs: Set<string>,
): Plugin {
  const publish = (file: string): string => {
    const path = assetPath(file);
    inputs.add(file);
    files.set(path, { copyOf: file });
    return hrefOf(baseUrl, path);
  };
  const valueModule = (value: string): { contents: string } => ({
    contents: `export default ${JSON.stringify(value)};`,
  });

  return {
    name: 'loaders',
    setup(build) {
      build.onResolve({ filter: WEBPACK_LOADER }, async ({ path, kind, resolveDir }) => {
        const found = await build.resolve(path.replace(WEBPACK_LOADER, ''), { kind, resolveDir });
        const namespace = WEBPACK_LOADER.exec(path)?.[0].includes('raw') ? 'raw' : 'url';
        return found.errors.length > 0
          ? { errors: [{ text: `Could not resolve "${path}"` }] }
          : { path: found.path, namespace };
      });
      build.onLoad({ filter: /./, namespace: 'raw' }, ({ path }) => {
        inputs.add(path);
        return valueModule(readText(path));
      });
      build.onLoad({ filter: /./, namespace: 'url' }, ({ path }) => valueModule(publish(path)));
      build.onLoad({ filter: ASSET, namespace: 'file' }, ({ path }) => valueModule(publish(path)));
      build.onLoad({ filter: /\.svg$/, namespace: 'file' }, ({ path }) => ({
        contents: svgModule(readText(path), publish(path)),
        resolveDir: dirname(path),
      }));

      // Go's expressions have no lookahead; this skips `data:` URLs, of which the theme has many.
      build.onResolve(
        { filter: /^[^:]*\.(png|jpe?g|gif|webp|avif|ico|svg|woff2?|ttf|otf|eot|cur)([?#].*)?$/i },
        ({ path: url, kind, resolveDir }) => {
          if (kind !== 'url-token' || isExternal(url)) return undefined;
          const { path, query, hash } = splitUrl(url);
          const name = decodeUrl(path);
          const candidates = path.startsWith('/')
            ? staticDirectories.map((dir) => join(dir, name.replace(/^\/static\b/, '')))
            : [resolve(resolveDir, name)];
          const file = candidates.find((candidate) => existsSync(candidate));
          if (file) return { path: publish(file) + query + hash, external: true };
          return path.startsWith('/') ? { path: url, external: true } : undefined;
        },
      );
    },
  };
}
