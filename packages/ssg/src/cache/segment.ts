/**
 * One build adds one file to the cache: a head, the blobs in whatever order the threads made them, and an index with a
 * line for each result. The head says where the index is, and is written last. After that the file never changes.
 */
import { closeSync, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { fingerprint } from '../hash.ts';
import { readBlob, type StoredBlob } from './blob.ts';

/** The file that is being written. Threads reserve their places in it through `end`, which they share. */
export interface Appender {
  fd: number;
  end: BigInt64Array;
}

export interface Segment {
  file: string;
  fd: number;
  size: number;
  index: Buffer;
}

const HEAD_LENGTH = 256;

export function startSegment(file: string): Appender {
  const end = new BigInt64Array(new SharedArrayBuffer(8)).fill(BigInt(HEAD_LENGTH));
  return { fd: openSync(file, 'wx+'), end };
}

export function appendBlob({ fd, end }: Appender, bytes: Uint8Array): StoredBlob {
  const { length } = bytes;
  const start = Number(Atomics.add(end, 0, BigInt(length)));
  if (length > 0 && writeSync(fd, bytes, 0, length, start) < length) throw new Error('The disk is full.');
  return { digest: fingerprint(bytes), fd, start, length, isNew: true };
}

export function finishSegment(appender: Appender, buildId: string, index: string): void {
  const { digest, start, length } = appendBlob(appender, Buffer.from(index));
  writeSync(appender.fd, JSON.stringify([buildId, digest, start, length]).padEnd(HEAD_LENGTH), 0);
}

/** Throws for a file that is unfinished, damaged, or from another build of the generator. */
export function openSegment(file: string, buildId: string): Segment {
  const fd = openSync(file, 'r');
  try {
    const head = Buffer.alloc(HEAD_LENGTH);
    readSync(fd, head, 0, HEAD_LENGTH, 0);
    const [madeBy, digest, start, length] = JSON.parse(head.toString());
    if (madeBy !== buildId) throw new Error('It is outdated.');
    return { file, fd, size: fstatSync(fd).size, index: readBlob({ digest, fd, start, length }) };
  } catch (thrown) {
    closeSync(fd);
    throw thrown;
  }
}
