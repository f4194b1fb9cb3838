import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { digest } from '../hash.ts';

const HEARTBEAT_MS = 2000;
/** A lock from another machine or container, or whose process id was given out again, can only be judged by its age. */
const STALE_MS = 60_000;
const HOST = digest(hostname(), 8);
const heldHere = new Set<string>();
let count = 0;

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process that nobody has waited for still answers.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function isAlive(file: string, name: string): boolean {
  const [, host, pid] = name.split('-');
  const age = Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (host === HOST && Number(pid) === process.pid) return heldHere.has(file);
  return age < STALE_MS && (host !== HOST || isRunning(Number(pid)));
}

function lockNames(workDir: string): string[] {
  try {
    return readdirSync(workDir).filter((name) => name.startsWith('lock-'));
  } catch {
    return [];
  }
}

export const isLocked = (workDir: string): boolean =>
  lockNames(workDir).some((name) => isAlive(join(workDir, name), name));

/** Puts down a lock file of its own, and keeps it if no living one is there too. So no lock is ever taken over. */
function tryLock(workDir: string, file: string): boolean {
  try {
    mkdirSync(workDir, { recursive: true });
    writeFileSync(file, '');
  } catch (thrown) {
    // The build that just ended removed the folder in between.
    if ((thrown as NodeJS.ErrnoException).code === 'ENOENT' && statSync(join(workDir, '..'), { throwIfNoEntry: false }))
      return false;
    throw thrown;
  }
  const others = lockNames(workDir).filter((name) => join(workDir, name) !== file);
  const isFree = !others.some((name) => isAlive(join(workDir, name), name));
  for (const unwanted of isFree ? others.map((name) => join(workDir, name)) : [file]) rmSync(unwanted, { force: true });
  return isFree;
}

/** Waits until no other build works in the folder. Gives the function that releases the lock. */
export async function lock(workDir: string, onWait: () => void): Promise<() => void> {
  const file = join(workDir, `lock-${HOST}-${process.pid}-${count++}`);
  for (let tries = 0; !tryLock(workDir, file); tries++) {
    if (tries === 1) onWait();
    await sleep(50 + Math.random() * 150);
  }
  heldHere.add(file);
  const heartbeat = setInterval(() => {
    if (statSync(file, { throwIfNoEntry: false })) utimesSync(file, new Date(), new Date());
  }, HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    heldHere.delete(file);
    rmSync(file, { force: true });
  };
}
