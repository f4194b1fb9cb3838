import { hash } from 'node:crypto';

/** A hexadecimal digest: short by default, for file names. */
export const hashOf = (content: string | Uint8Array, length = 10): string => hash('sha256', content).slice(0, length);
