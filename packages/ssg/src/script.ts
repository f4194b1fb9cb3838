import { createRequire } from 'node:module';
import { compileFunction, runInNewContext } from 'node:vm';

/** Runs a CommonJS bundle from memory and gives its exports. Unlike an import, it can be collected afterwards. */
export function runScript(code: string, filename: string, shared?: unknown): unknown {
  const module = { exports: {} };
  compileFunction(code, ['module', 'exports', 'require', 'ssgShared'], { filename })(
    module,
    module.exports,
    createRequire(import.meta.url),
    shared,
  );
  return module.exports;
}

/** Stops the owner's code if it never returns. */
export function withTimeLimit(seconds: number, action: () => void): void {
  try {
    runInNewContext('action()', { action }, { timeout: seconds * 1000, displayErrors: false });
  } catch (thrown) {
    if ((thrown as { code?: string } | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw thrown;
    throw new Error(`it took longer than the limit of ${seconds} s, which "limits.pageSeconds" sets.`);
  }
}
