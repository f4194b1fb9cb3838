import { fileURLToPath, pathToFileURL } from 'node:url';
import { fail, messageOf } from '../diagnostic.ts';
import { isObject, type Json, objectOf, stringify } from './json.ts';
import { nameOf } from './models.ts';
import type { Sources } from './sources.ts';

export interface Download {
  name: string;
  content: string;
}

export function downloadName({ file, files }: Sources): string {
  const isJson = files.size > 1 || /^\s*\{/.test(files.get(file)?.text ?? '');
  return isJson ? 'openapi.json' : 'openapi.yaml';
}

/** A plain reference to a value, from the description's first file. It names the file by its URL. */
function referenceTo(sources: Sources, value: unknown): string | undefined {
  const origin = isObject(value) && sources.origins.get(value);
  return origin ? `${pathToFileURL(origin.file)}#${encodeURI(origin.pointer).replaceAll('#', '%23')}` : undefined;
}

/** The bundler knows `$ref` only, so what a discriminator names in another file is made a component. */
function hoistMappings(sources: Sources): void {
  const components = objectOf(sources.root.components);
  const schemas = objectOf(components.schemas);
  for (const [mapping, targets] of sources.mappings) {
    for (const [key, target] of targets) {
      const origin = isObject(target) && sources.origins.get(target);
      if (!origin) continue;
      mapping[key] = `#${origin.pointer}`;
      if (origin.file === sources.file) continue;
      let name = nameOf(origin).replace(/[^\w.-]/g, '_');
      while (name in schemas && sources.targets.get(objectOf(schemas[name])) !== target) name += '_';
      const reference: Json = { $ref: referenceTo(sources, target) };
      sources.targets.set(reference, target);
      sources.root.components = Object.assign(components, { schemas: Object.assign(schemas, { [name]: reference }) });
      mapping[key] = `#/components/schemas/${name}`;
    }
  }
}

/** The description as typed or, if it spans files, as one. Bundling rewrites the sources, so it comes last. */
export async function downloadOf(sources: Sources): Promise<Download> {
  const { file, files, root } = sources;
  const name = downloadName(sources);
  if (files.size === 1) return { name, content: files.get(file)?.text ?? '' };

  // References may be spelled in ways that only our reading forgives.
  for (const [node, target] of sources.targets)
    node.$ref = referenceTo(sources, target) ?? String(node.$ref).replaceAll('\\', '/');
  hoistMappings(sources);
  const { $RefParser } = await import('@apidevtools/json-schema-ref-parser');
  const dataOf = ({ url }: { url: string }): unknown =>
    files.get(url.startsWith('file:') ? fileURLToPath(url) : decodeURIComponent(url))?.data;
  try {
    const bundled = await $RefParser.bundle(pathToFileURL(file).href, root, {
      // Everything was read already: the bundler gets neither the network nor the disk.
      resolve: { http: false, file: { canRead: true, read: () => '' } },
      parse: { loaded: { order: 0, allowEmpty: true, canParse: true, parse: dataOf } },
    });
    return { name, content: `${stringify(bundled)}\n` };
  } catch (thrown) {
    fail({ file }, `The description's files cannot be joined for the download: ${messageOf(thrown)}`);
  }
}
