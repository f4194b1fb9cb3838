import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** The resident memory of a process and all below it, in bytes. It reads /proc, so it is 0 on other systems. */
export function memoryOf(pid) {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) * 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    return children.reduce((sum, child) => sum + memoryOf(child), own);
  } catch {
    return 0;
  }
}

/** The CPU seconds of this process's children that have ended. It is 0 without /proc. */
function countChildSeconds() {
  if (!existsSync('/proc/self/stat')) return 0;
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

/** The part of a process's processor time so far that its main thread has used. It reads /proc too. */
function readMainShare(pid) {
  const ticks = (file) => {
    const [user, system] = readFileSync(file, 'utf8').split(') ')[1].split(' ').slice(11, 13);
    return Number(user) + Number(system);
  };
  try {
    return ticks(`/proc/${pid}/task/${pid}/stat`) / ticks(`/proc/${pid}/stat`);
  } catch {
    return undefined;
  }
}

/** Runs a program as a whole process, and gives its wall and CPU time, its peak memory and what it printed. */
export function measure([program, ...args], cwd) {
  const env = { ...process.env, SSG_TIMINGS: '1', NO_COLOR: '1', ASTRO_TELEMETRY_DISABLED: '1' };
  const started = performance.now();
  const cpuBefore = countChildSeconds();
  const child = spawn(program, args, { cwd, env });
  let peak = 0;
  let mainShare = 0;
  let output = '';
  const sampler = setInterval(() => {
    peak = Math.max(peak, memoryOf(child.pid));
    mainShare = readMainShare(child.pid) ?? mainShare;
  }, 40);
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  return new Promise((resolve, reject) => {
    child.on('close', (code) => {
      clearInterval(sampler);
      if (code === 0)
        resolve({
          seconds: (performance.now() - started) / 1000,
          cpuSeconds: countChildSeconds() - cpuBefore,
          megabytes: peak / 2 ** 20,
          mainShare,
          output,
        });
      else reject(new Error(`${args.join(' ')} failed:\n${output}`));
    });
  });
}

export const median = (values, key = (value) => value) =>
  values.toSorted((a, b) => key(a) - key(b))[values.length >> 1];
