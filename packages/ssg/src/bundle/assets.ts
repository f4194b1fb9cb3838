import { parse } from 'node:path';
import { digest, digestFile } from '../hash.ts';

/** A file of the output: its content, or where to copy it from. */
export type OutputFile = string | Uint8Array | { copyOf: string };

export const isCopy = (file: string | object | undefined): file is { copyOf: string } =>
  typeof file === 'object' && 'copyOf' in file;

/** By path in the output folder, with a leading slash. */
export type OutputFiles = Map<string, OutputFile>;

/** Where an image, font or download goes. The name changes with the content, so it can be cached for good. */
export function assetPath(file: string): string {
  const { name, ext } = parse(file.normalize());
  const safeName = name
    .replace(/[^\p{L}\p{N}._-]+/gu, '-')
    .slice(0, 60)
    .toWellFormed();
  return `/assets/files/${safeName}-${digestFile(file).slice(0, 10)}${ext}`;
}

/** Data that pages fetch, under a name that changes with it. */
export function createJsonAsset(name: string, data: unknown): { path: string; json: string } {
  const json = JSON.stringify(data);
  return { path: `/assets/${name}-${digest(json)}.json`, json };
}
