import { existsSync, mkdirSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isCopy } from '../bundle/assets.ts';
import type { Config } from '../config/types.ts';
import type { Diagnostic } from '../diagnostic.ts';
import type { BuiltFile } from '../files/joined.ts';
import { OUTPUT_MARKER } from '../input/file-kinds.ts';
import { isLocked, lock } from './lock.ts';
import { createWriteQueue } from './queue.ts';
import { identify, isSameFolder, isUntouched, type OutputRecord, recordOutput } from './record.ts';
import { chooseWorkDir, finishSwap, swapIn } from './swap.ts';
import { type Batch, failWriting } from './write.ts';

/** What `ssg serve` needs to know of a build. */
type Addressing = Pick<Config, 'baseUrl' | 'trailingSlash'>;

/** A build that is being written. Until `commit`, the output folder is not touched. */
export interface Stage {
  write(path: string, file: BuiltFile): void;
  /** After this, `dir` has all files but those that the previous output has too. */
  flush(): Promise<void>;
  dir: string;
  /** Swaps the new output in, and warns of what is left of the old. */
  commit(site: Addressing): Promise<{ diagnostics: Diagnostic[]; record?: OutputRecord }>;
  close(): Promise<void>;
}

interface StageOptions {
  previous?: OutputRecord;
  writeInThread(batch: Batch): Promise<void>;
  onWait?(): void;
}

/** Large files, which no plugin edits in one locale's folder alone. */
const MEDIA = /\.(png|jpe?g|gif|webp|avif|mp[34]|webm|mov|pdf|zip|woff2?|ttf)$/i;

/** Locks and clears the work folder, and gives the function that leaves it. What then stays, the next build clears. */
async function enterWorkDir(outDir: string, workDir: string, onWait: () => void): Promise<() => Promise<void>> {
  const failed = (thrown: unknown): never => failWriting(outDir, 'the output', thrown);
  const unlock = await lock(workDir, onWait).catch(failed);
  async function leave(): Promise<void> {
    await finishSwap(outDir, workDir).catch(() => {});
    unlock();
    // The folder stays while another build waits in it.
    await rmdir(workDir).catch(() => {});
  }
  await finishSwap(outDir, workDir).catch((thrown) => leave().then(() => failed(thrown)));
  return leave;
}

/** Mends what a killed build left, before anything else can fail. A build that is still running is left alone. */
export async function recover(outDir: string): Promise<void> {
  const workDir = chooseWorkDir(outDir);
  if (existsSync(workDir) && !isLocked(workDir)) await (await enterWorkDir(outDir, workDir, () => {}))();
}

/** The folder in which the next output is written. */
export const locateStage = (outDir: string): string => join(chooseWorkDir(outDir), 'new');

function printMarker({ baseUrl, trailingSlash }: Addressing): string {
  const slash = trailingSlash === true ? '' : `trailingSlash: ${trailingSlash}\n`;
  return `ssg wrote this folder, and replaces it with each build.\nbaseUrl: ${baseUrl}\n${slash}`;
}

export async function openStage(outDir: string, { previous, writeInThread, onWait }: StageOptions): Promise<Stage> {
  const workDir = chooseWorkDir(outDir);
  const stageDir = locateStage(outDir);
  const leave = await enterWorkDir(outDir, workDir, () => onWait?.());
  const queue = createWriteQueue({ stageDir, outDir }, writeInThread);

  const before = new Map(
    previous && dirname(workDir) !== outDir && isSameFolder(outDir, previous) ? previous.files : [],
  );
  const after = new Map<string, string>();
  // An edit renames the folder of a search index, but leaves most of its files as they were.
  const hashedBefore = new Map([...before].flatMap(([path, id]) => (path.includes('/assets/') ? [[id, path]] : [])));
  /** The files that the previous output has, with their paths in it. */
  const known: { path: string; file: BuiltFile; from: string }[] = [];
  /** Each locale has the static files. This holds where each was first put. */
  const copies = new Map<string, string>();

  function writeAnew(path: string, file: BuiltFile): void {
    const source = isCopy(file) && MEDIA.test(path) ? file.copyOf : undefined;
    queue.add({ path, file, twin: source && copies.get(source) });
    if (source && !copies.has(source)) copies.set(source, stageDir + path);
  }

  function write(path: string, file: BuiltFile): void {
    const identity = identify(file);
    after.set(path, identity);
    const from = before.get(path) === identity ? path : hashedBefore.get(identity);
    if (from) {
      known.push({ path, file, from });
      queue.makeRoom(path);
    } else writeAnew(path, file);
  }

  /** The previous output is checked only now, as it may have been edited during the build. */
  function linkKnownFiles(): void {
    const isIntact = previous && known.length > 0 && isUntouched(outDir, previous);
    for (const { path, file, from } of known) {
      if (isIntact) queue.add({ path, file, twin: outDir + from });
      else writeAnew(path, file);
    }
  }

  return {
    dir: stageDir,
    write,
    flush: queue.flush,
    async commit(site) {
      write(`/${OUTPUT_MARKER}`, printMarker(site));
      linkKnownFiles();
      await queue.flush();
      try {
        mkdirSync(stageDir, { recursive: true });
        const diagnostics = await swapIn(outDir, workDir);
        return { diagnostics, record: await recordOutput(outDir, after).catch(() => undefined) };
      } catch (thrown) {
        return failWriting(outDir, 'the output', thrown);
      }
    },
    async close() {
      // Pages that were under way when the build failed still arrive.
      await queue.stop();
      await leave();
    },
  };
}
