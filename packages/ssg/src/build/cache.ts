import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { distDir } from '../generator.ts';
import { digest } from '../hash.ts';
import { isIntact } from './packet.ts';

/** Packets by key. It never fails: whatever is damaged, outdated or out of reach is a miss. */
export interface Cache {
  /** The key for these inputs and this build of the generator. */
  makeKey(...inputs: string[]): string;
  /** `name` stays the same from one state of a page to the next. In memory, only the latest is kept. */
  read(key: string, name: string): Buffer | undefined;
  write(key: string, name: string, packet: Buffer): void;
  /** Keeps what was used since the cache was opened, and as many of the newest other entries. */
  prune(): void;
}

/** `memory` reads the disk, and keeps what is new for as long as the process runs. */
export type CacheMode = 'on' | 'read-only' | 'memory' | 'off';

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
  const stored = new Set(mode === 'off' ? [] : quietly(() => readdirSync(folder)));
  const used = new Set<string>();
  const inMemory = new Map<string, { key: string; packet: Buffer }>();

  return {
    makeKey: (...inputs) => digest([buildId, ...inputs].join('\0'), 32),
    read(key, name) {
      const recent = inMemory.get(name);
      if (recent?.key === key) return recent.packet;
      if (!stored.has(key)) return undefined;
      used.add(key);
      const packet = quietly(() => readFileSync(`${folder}/${key}`));
      return packet && isIntact(packet, key) ? packet : undefined;
    },
    write(key, name, packet) {
      if (mode === 'memory') inMemory.set(name, { key, packet });
      if (mode !== 'on') return;
      quietly(() => {
        if (stored.size === 0) mkdirSync(folder, { recursive: true });
        writeFileSync(`${folder}/${key}`, packet);
        stored.add(key);
        used.add(key);
      });
    },
    prune() {
      const spare = [...stored].filter((key) => !used.has(key));
      const allowed = Math.max(used.size, MIN_SPARE_ENTRIES);
      if (mode !== 'on' || spare.length <= allowed) return;
      quietly(() => {
        const newestFirst = spare
          .map((key) => ({ file: join(folder, key), time: statSync(join(folder, key)).mtimeMs }))
          .sort((a, b) => b.time - a.time);
        for (const { file } of newestFirst.slice(allowed)) rmSync(file, { recursive: true });
      });
    },
  };
}
