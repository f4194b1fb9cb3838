import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { distDir } from '../generator.ts';
import { digest } from '../hash.ts';

/** Texts by key. It never fails: whatever is damaged, outdated or out of reach is a miss. */
export interface Cache {
  read(key: string): string | undefined;
  write(key: string, text: string): void;
  /** Keeps what was used since the cache was opened, and as many of the newest other entries. */
  prune(): void;
}

export type CacheMode = 'on' | 'read-only' | 'off';

const SEAL_LENGTH = 32;
const MIN_SPARE_ENTRIES = 100;

function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function openCache(dir: string, mode: CacheMode): Cache {
  const folder = join(dir, 'node_modules/.cache/ssg');
  const buildId = readFileSync(join(distDir, 'build-id'), 'utf8');
  /** Ties an entry to its key, its bytes and this build of the generator. */
  const sealOf = (key: string, text: string): string => digest(buildId + key + text, SEAL_LENGTH);
  const used = new Set<string>();
  let hasFolder = false;

  return {
    read(key) {
      if (mode === 'off') return undefined;
      used.add(key);
      const file = join(folder, key);
      const entry = quietly(() => statSync(file, { throwIfNoEntry: false }) && readFileSync(file, 'utf8'));
      const text = entry?.slice(SEAL_LENGTH);
      return text && entry?.startsWith(sealOf(key, text)) ? text : undefined;
    },
    write(key, text) {
      if (mode !== 'on') return;
      quietly(() => {
        if (!hasFolder) mkdirSync(folder, { recursive: true });
        hasFolder = true;
        writeFileSync(join(folder, key), sealOf(key, text) + text);
      });
    },
    prune() {
      if (mode !== 'on') return;
      quietly(() => {
        const spare = readdirSync(folder)
          .filter((key) => !used.has(key))
          .map((key) => ({ file: join(folder, key), time: statSync(join(folder, key)).mtimeMs }))
          .sort((a, b) => b.time - a.time);
        for (const { file } of spare.slice(Math.max(used.size, MIN_SPARE_ENTRIES))) rmSync(file, { recursive: true });
      });
    },
  };
}
