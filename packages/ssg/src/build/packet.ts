/**
 * A job's result as one run of bytes, which is how it crosses threads and how the cache holds it. The main thread
 * reads the small `summary`, and passes the `blobs` on to a file or another job without decoding them.
 */
import { digest } from '../hash.ts';

export interface Packet<Summary> {
  summary: Summary;
  blobs: Buffer[];
  /** A digest of the key and all the rest. */
  seal: string;
}

const SEAL_LENGTH = 32;

/** The seal, a line of JSON, and the blobs. */
export function pack(key: string, summary: unknown, blobs: string[]): Buffer {
  const sizes = blobs.map((blob) => Buffer.byteLength(blob));
  const header = `${JSON.stringify({ key, sizes, summary })}\n`;
  // Not from Node's pool, so that it can be handed to another thread.
  const bytes = Buffer.allocUnsafeSlow(
    sizes.reduce((sum, size) => sum + size, SEAL_LENGTH + Buffer.byteLength(header)),
  );
  let position = SEAL_LENGTH;
  for (const text of [header, ...blobs]) position += bytes.write(text, position);
  bytes.write(digest(bytes.subarray(SEAL_LENGTH), SEAL_LENGTH));
  return bytes;
}

export function isIntact(bytes: Buffer, key: string): boolean {
  const start = `${digest(bytes.subarray(SEAL_LENGTH), SEAL_LENGTH)}{"key":"${key}"`;
  return bytes.toString('latin1', 0, start.length) === start;
}

export function unpack<Summary>(bytes: Buffer): Packet<Summary> {
  let position = bytes.indexOf('\n', SEAL_LENGTH) + 1;
  const { sizes, summary }: { sizes: number[]; summary: Summary } = JSON.parse(
    bytes.toString('utf8', SEAL_LENGTH, position),
  );
  const blobs = sizes.map((size) => {
    position += size;
    return bytes.subarray(position - size, position);
  });
  return { summary, blobs, seal: bytes.toString('latin1', 0, SEAL_LENGTH) };
}

export const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
