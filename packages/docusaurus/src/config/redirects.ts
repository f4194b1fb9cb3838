/** The options of the client-redirects plugin. */
import { leaveOut } from './conform.ts';
import { asList, asRecord, type Conversion, type Unchecked } from './conversion.ts';

/** Gives the old addresses of a page. */
function combine(
  { createRedirects, fromExtensions, toExtensions }: Unchecked,
  trailingSlash: unknown,
): (path: string) => unknown[] {
  const listEndings = (extensions: unknown): string[] => asList(extensions).map((extension) => `.${extension}`);
  // Without trailing slashes, the page's own file answers to `.html`.
  const added = listEndings(fromExtensions).filter((ending) => trailingSlash !== false || ending !== '.html');
  return (path) => {
    const bare = path.replace(/\/$/, '');
    return [
      ...(bare && !added.some((ending) => bare.endsWith(ending)) ? added.map((ending) => bare + ending) : []),
      ...listEndings(toExtensions).flatMap((ending) => (bare.endsWith(ending) ? bare.slice(0, -ending.length) : [])),
      ...(typeof createRedirects === 'function' ? asList(createRedirects(path)) : []),
    ];
  };
}

/** Docusaurus leaves a relative target to the browser, which starts at the old address, and does not check it. */
function anchorRelative(redirect: unknown, trailingSlash: unknown): unknown[] {
  const { from, to } = asRecord(redirect);
  if (typeof to !== 'string' || to.startsWith('/') || URL.canParse(to)) return [redirect];
  return asList(from).map((old) => {
    const page = String(old).replace(/\/?$/, trailingSlash === false ? '' : '/');
    const { pathname, search, hash } = new URL(to, new URL(page, 'https://site'));
    return { from: old, to: `pathname://${pathname}${search}${hash}` };
  });
}

export function convertRedirects(instances: Unchecked[], trailingSlash: unknown, conversion: Conversion): Unchecked {
  for (const { id, redirects, createRedirects, fromExtensions, toExtensions, ...rest } of instances) {
    leaveOut(['client-redirects'], rest, conversion);
  }
  const creators = instances
    .filter((options) => options.createRedirects || options.fromExtensions || options.toExtensions)
    .map((options) => combine(options, trailingSlash));
  return {
    redirects: instances
      .flatMap((options) => asList(options.redirects))
      .flatMap((one) => anchorRelative(one, trailingSlash)),
    createRedirects: creators.length > 0 ? (path: string) => creators.flatMap((create) => create(path)) : undefined,
    redirectVersionRoots: false,
  };
}
