/** The bulk of a job's result. The main thread only hands the reference on, to another job or to a file. */
import { readSync } from 'node:fs';
import { type Diagnostic, fail } from '../diagnostic.ts';
import { digest } from '../hash.ts';

/** A run of bytes in a file of the cache. All threads share the descriptor. */
export interface StoredBlob {
  digest: string;
  fd: number;
  start: number;
  length: number;
}

export type BlobRef = StoredBlob | { digest: string; bytes: Uint8Array };

export const digestBlob = (bytes: Uint8Array): string => digest(bytes, 32);

export const holdBlob = (bytes: Uint8Array): BlobRef => ({ digest: digestBlob(bytes), bytes });

const DAMAGE = 'The cache is damaged.';

/** Damage shows only when a blob is read, in the middle of a build, which then starts again without the cache. */
export const isDamage = ({ message }: Diagnostic): boolean => message === DAMAGE;

export function readBlob(blob: BlobRef): Buffer {
  if ('bytes' in blob) return Buffer.from(blob.bytes.buffer, blob.bytes.byteOffset, blob.bytes.length);
  const bytes = Buffer.allocUnsafeSlow(blob.length);
  try {
    readSync(blob.fd, bytes, 0, blob.length, blob.start);
  } catch {
    fail({}, DAMAGE);
  }
  return digestBlob(bytes) === blob.digest ? bytes : fail({}, DAMAGE);
}
