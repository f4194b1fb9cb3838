import { exitProcess } from '../input/strays.ts';

/** Ctrl+C is how a server is meant to end, so it is no failure. A server has nothing to save. */
export function exitOnSignal(): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => exitProcess(0));
}
