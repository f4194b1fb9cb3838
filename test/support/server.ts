import { request } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { start } from './site.ts';

export const PATIENT = { timeout: 60_000, interval: 20 };

/** Starts `ssg dev` or `ssg serve` on a free port. It is stopped when the test ends. */
export async function startServer(command, cwd, args = ['--port', '0']) {
  const server = start([command, ...args], { cwd });
  onTestFinished(() => void server.child.kill());
  await expect.poll(server.output, PATIENT).toMatch(/http:\/\//);
  const { origin, hostname, port } = new URL(/http:\/\/\S+/.exec(server.output())[0]);

  /** Unlike `fetch`, this sends the path and the headers as they are given. */
  const ask = (path, options = {}) =>
    new Promise((resolve, reject) => {
      const sent = request({ hostname, port, path, ...options }, async (response) => {
        resolve({
          status: response.statusCode,
          headers: response.headers,
          body: Buffer.concat(await response.toArray()).toString(),
        });
      });
      sent.on('error', reject).end();
    });
  return { ...server, origin, port, ask };
}
